//! From a row of polygons to the corners of a path.

use glam::DVec3;

use super::graph::Link;
use super::tile::CELL_M;
use super::{Navmesh, Spot};

/// Voxels may take this much from the edge of the ground, where a walker can still stand.
const FRINGE_M: f64 = 2.0 * CELL_M;

impl Navmesh {
    /// The corners of a path after `from`. It ends at `to`, or else as near to it as one can walk.
    /// It is empty if there is no ground near `from`.
    pub fn path(&self, from: DVec3, to: DVec3) -> Vec<DVec3> {
        let Some(start) = self.nearest(from) else { return Vec::new() };
        let Some(goal) = self.graph.nearest_on(start.island, to) else { return Vec::new() };
        let is_beside =
            |spot: Spot, point: DVec3| (spot.point - point).truncate().length() <= FRINGE_M;
        let spots = if self.graph.is_straight(start, goal) {
            vec![goal]
        } else {
            let (links, end) = self.graph.search(start, goal);
            self.cut_short(start, &pull_taut(start, &links, end))
        };
        let way_in = (!is_beside(start, from)).then_some(start);
        let mut corners: Vec<_> = way_in.iter().chain(&spots).map(|spot| spot.point).collect();
        if let Some(last) = corners.last_mut()
            && *last == goal.point
            && is_beside(goal, to)
            && (goal.point.z - to.z).abs() <= self.walker.step_m + FRINGE_M
        {
            *last = to;
        }
        corners.dedup();
        corners
    }

    /// Drops the corners that only the choice of polygons has caused.
    fn cut_short(&self, start: Spot, corners: &[Spot]) -> Vec<Spot> {
        let mut kept = Vec::with_capacity(corners.len());
        for pair in corners.windows(2) {
            if !self.graph.is_straight(kept.last().copied().unwrap_or(start), pair[1]) {
                kept.push(pair[0]);
            }
        }
        kept.extend(corners.last());
        kept
    }
}

/// The corners of the shortest way through `links`, found with a funnel. The last is `end`.
fn pull_taut(start: Spot, links: &[&Link], end: Spot) -> Vec<Spot> {
    const EVEN_M2: f64 = 1e-9;
    let last = Link { to: end.polygon, left: end.point, right: end.point };
    let link = |at: usize| links.get(at).copied().unwrap_or(&last);
    let (mut corners, mut apex) = (Vec::new(), start.point);
    // The funnel's left and right side: a point, and the link that it is an end of.
    let mut sides = [(apex, 0); 2];
    let mut at = 0;
    while at <= links.len() {
        let Link { left, right, .. } = *link(at);
        // An edge that the apex is on does not narrow the way.
        let is_passed = (left - apex).cross(right - apex).z.abs() <= EVEN_M2
            && (left - apex).truncate().dot((right - apex).truncate()) <= EVEN_M2;
        for (side, point, outward) in [(0, left, 1.0), (1, right, -1.0)] {
            let outside = |of: DVec3| (of - apex).cross(point - apex).z * outward;
            if is_passed || outside(sides[side].0) > EVEN_M2 {
                continue;
            }
            let (other, other_at) = sides[1 - side];
            if outside(other) >= -EVEN_M2 {
                sides[side] = (point, at);
            } else {
                corners.push(Spot { point: other, polygon: link(other_at).to, ..start });
                (apex, sides, at) = (other, [(other, other_at); 2], other_at);
                break;
            }
        }
        at += 1;
    }
    corners.push(end);
    corners
}
