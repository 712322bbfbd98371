//! Turns a corridor of polygons into the corners of a path.

use glam::DVec3;

use super::graph::Link;
use super::tile::CELL_M;
use super::{Navmesh, Spot};

/// Voxelization can shrink the ground by this much, so a walker may stand this far outside the
/// navmesh.
const FRINGE_M: f64 = 2.0 * CELL_M;

/// An area or a squared length below this is treated as zero.
const EPSILON_M2: f64 = 1e-9;

/// The most passes that shorten a path by rerouting it around polygon corners. The path is walkable
/// after any number of passes.
const MAX_SHORTENINGS: usize = 16;

/// The most polygons that are looked at round one corner.
const MAX_FAN: usize = 16;

/// Where a taut path turns: at the left (0) or the right (1) end of one of its links.
struct Bend {
    point: DVec3,
    link: usize,
    side: usize,
}

impl Navmesh {
    /// The corners of a path after `from`. It ends at `to`, or else as near to it as one can walk.
    /// It is empty if there is no ground near `from`.
    pub fn path(&self, from: DVec3, to: DVec3) -> Vec<DVec3> {
        let Some(start) = self.nearest(from) else { return Vec::new() };
        let Some(goal) = self.graph.nearest_on(start.island, to) else { return Vec::new() };
        let is_beside =
            |spot: Spot, point: DVec3| (spot.point - point).truncate().length() <= FRINGE_M;
        let mut corners = Vec::from_iter((!is_beside(start, from)).then_some(start.point));
        if self.graph.is_straight(start, goal) {
            corners.push(goal.point);
        } else {
            let (links, end) = self.graph.search(start, goal);
            corners.extend(self.shorten(start, links, end));
        }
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

    /// The corners of the shortest way that passes each obstacle on the same side as `links` do.
    fn shorten<'a>(&'a self, start: Spot, mut links: Vec<&'a Link>, end: DVec3) -> Vec<DVec3> {
        let mut bends = pull_taut(start.point, &links, end);
        for _ in 0..MAX_SHORTENINGS {
            // From the back, so that the earlier bends keep their places in `links`.
            let mut untouched = usize::MAX;
            for bend in bends.iter().rev() {
                if bend.link < untouched
                    && let Some(first) = self.pass_on_other_side(start, &mut links, bend)
                {
                    untouched = first;
                }
            }
            if untouched == usize::MAX {
                break;
            }
            drop_loops(start, &mut links);
            bends = pull_taut(start.point, &links, end);
        }
        bends.iter().map(|bend| bend.point).chain([end]).collect()
    }

    /// A bend that has ground on all sides is caused only by the choice of polygons, not by an
    /// obstacle. This reroutes `links` around its other side, and returns the index of the first
    /// new link.
    fn pass_on_other_side<'a>(
        &'a self,
        start: Spot,
        links: &mut Vec<&'a Link>,
        bend: &Bend,
    ) -> Option<usize> {
        let ends_there = |link: &Link, side: usize| {
            ([link.left, link.right][side] - bend.point).truncate().length_squared() < EPSILON_M2
        };
        let turns = |link: &&&Link| ends_there(link, bend.side);
        let first = bend.link - links[..bend.link].iter().rev().take_while(turns).count();
        let last = bend.link + links[bend.link + 1..].iter().take_while(turns).count();
        let mut polygon = first.checked_sub(1).map_or(start.polygon, |before| links[before].to);
        let mut round = Vec::new();
        while polygon != links[last].to {
            let mut onward = self.graph.links_of(polygon).map(|(_, link)| link);
            let link =
                onward.find(|link| round.len() < MAX_FAN && ends_there(link, 1 - bend.side))?;
            round.push(link);
            polygon = link.to;
        }
        links.splice(first..=last, round);
        Some(first)
    }
}

/// Removes each part of the corridor that returns to a polygon it has already visited.
fn drop_loops(start: Spot, links: &mut Vec<&Link>) {
    for link in std::mem::take(links) {
        match links.iter().rposition(|earlier| earlier.to == link.to) {
            Some(at) => links.truncate(at + 1),
            None if link.to == start.polygon => links.clear(),
            None => links.push(link),
        }
    }
}

/// The bends of the shortest way through `links`, found with a funnel.
fn pull_taut(start: DVec3, links: &[&Link], end: DVec3) -> Vec<Bend> {
    let (mut bends, mut apex) = (Vec::new(), start);
    // The funnel's left and right side: a point, and the link that it is an end of.
    let mut sides = [(apex, 0); 2];
    let mut at = 0;
    while at <= links.len() {
        let (left, right) = links.get(at).map_or((end, end), |link| (link.left, link.right));
        // An edge that the apex is on does not narrow the way.
        let is_passed = (left - apex).cross(right - apex).z.abs() <= EPSILON_M2
            && (left - apex).truncate().dot((right - apex).truncate()) <= EPSILON_M2;
        for (side, point, outward) in [(0, left, 1.0), (1, right, -1.0)] {
            let outside = |of: DVec3| (of - apex).cross(point - apex).z * outward;
            if is_passed || outside(sides[side].0) > EPSILON_M2 {
                continue;
            }
            let (other, other_at) = sides[1 - side];
            if outside(other) >= -EPSILON_M2 {
                sides[side] = (point, at);
            } else {
                bends.push(Bend { point: other, link: other_at, side: 1 - side });
                (apex, sides, at) = (other, [(other, other_at); 2], other_at);
                break;
            }
        }
        at += 1;
    }
    bends
}
