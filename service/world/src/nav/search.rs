//! Finds the corridor of polygons that a path leads through.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, DVec3};

use super::Spot;
use super::graph::{Graph, Link};

/// After crossing this many edges, a search gives up and ends at the edge nearest to its goal.
const MAX_CROSSINGS: usize = 16_384;

/// A line that passes this near to an edge crosses it.
const TOUCH_M: f64 = 1e-6;

/// One route across an edge: a node of the A* search.
struct Crossing {
    link: usize,
    funnel: Funnel,
    before: Option<usize>,
}

/// The last corner of a route, and the wedge that can be reached from it in a straight line.
#[derive(Clone, Copy)]
struct Funnel {
    turn: DVec3,
    /// From the start to `turn`.
    walked_m: f64,
    left: DVec3,
    right: DVec3,
}

impl Funnel {
    fn at(turn: DVec3, walked_m: f64) -> Self {
        Self { turn, walked_m, left: turn, right: turn }
    }

    fn is_left(&self, point: DVec3) -> bool {
        (self.left - self.turn).cross(point - self.turn).z > TOUCH_M
    }

    fn is_right(&self, point: DVec3) -> bool {
        (self.right - self.turn).cross(point - self.turn).z < -TOUCH_M
    }

    /// Turns at a side of the wedge, if all between `left` and `right` is beyond that side.
    fn toward(self, left: DVec3, right: DVec3) -> Self {
        let turn = match (self.is_left(right), self.is_right(left)) {
            (true, _) => self.left,
            (_, true) => self.right,
            _ => return self,
        };
        Self::at(turn, self.walked_m + self.turn.distance(turn))
    }

    fn through(self, link: &Link) -> Self {
        let funnel = self.toward(link.left, link.right);
        let left = if funnel.is_left(link.left) { funnel.left } else { link.left };
        let right = if funnel.is_right(link.right) { funnel.right } else { link.right };
        Self { left, right, ..funnel }
    }

    /// The A* estimate: the length of the whole route to `goal` over `link`, assuming no obstacle
    /// after it.
    fn least_m(self, link: &Link, goal: DVec3) -> f64 {
        let point = best_crossing(link, self.turn, goal);
        let funnel = self.toward(point, point);
        let point =
            if funnel.turn == self.turn { point } else { best_crossing(link, funnel.turn, goal) };
        funnel.walked_m + funnel.turn.distance(point) + point.distance(goal)
    }
}

impl Graph {
    /// The links from `start` to `goal`, which is on the same island, and where they end.
    ///
    /// This is A* over edges. A route is measured from corner to corner, because measuring through
    /// the midpoints of wide edges would be wrong by metres.
    pub(super) fn search(&self, start: Spot, goal: Spot) -> (Vec<&Link>, DVec3) {
        let mut crossings = Vec::<Crossing>::with_capacity(128);
        let mut open = BinaryHeap::with_capacity(128);
        let mut is_crossed = vec![false; self.links.len()];
        let (mut polygon, mut came_from) = (start.polygon, start.polygon);
        let (mut funnel, mut latest) = (Funnel::at(start.point, 0.0), None);
        for _ in 0..MAX_CROSSINGS {
            if polygon == goal.polygon {
                return (self.links_to(latest, &crossings), goal.point);
            }
            for (link, edge) in self.links_of(polygon) {
                if !is_crossed[link] && edge.to != came_from {
                    let funnel = funnel.through(edge);
                    // Positive floats sort in the same order as their bits.
                    open.push((
                        Reverse(funnel.least_m(edge, goal.point).to_bits()),
                        crossings.len(),
                    ));
                    crossings.push(Crossing { link, funnel, before: latest });
                }
            }
            let mut waiting = std::iter::from_fn(|| open.pop()).map(|(_, at)| at);
            let Some(at) = waiting.find(|at| !is_crossed[crossings[*at].link]) else { break };
            let beyond = |at: usize| self.links[crossings[at].link].to;
            is_crossed[crossings[at].link] = true;
            came_from = crossings[at].before.map_or(start.polygon, beyond);
            (polygon, funnel, latest) = (beyond(at), crossings[at].funnel, Some(at));
        }
        let end = |at: usize| {
            best_crossing(&self.links[crossings[at].link], crossings[at].funnel.turn, goal.point)
        };
        let left_m = |at: &usize| end(*at).distance(goal.point);
        let nearest = (0..crossings.len()).min_by(|a, b| left_m(a).total_cmp(&left_m(b)));
        (self.links_to(nearest, &crossings), nearest.map_or(start.point, end))
    }

    /// Whether the straight way between two spots stays on the ground.
    pub(super) fn is_straight(&self, from: Spot, to: Spot) -> bool {
        let (start, way) = (from.point.truncate(), (to.point - from.point).truncate());
        let (along, length_m) = (way.normalize_or(DVec2::X), way.length());
        let is_crossed = |link: &Link| {
            let [left, right] = [link.left, link.right].map(|end| {
                let offset = end.truncate() - start;
                DVec2::new(along.dot(offset), along.perp_dot(offset))
            });
            if left.y < -TOUCH_M || right.y > TOUCH_M {
                return false;
            }
            let (least_m, most_m) = if left.y - right.y <= 2.0 * TOUCH_M {
                (left.x.min(right.x), left.x.max(right.x))
            } else {
                let at_m =
                    left.x + (right.x - left.x) * (left.y / (left.y - right.y)).clamp(0.0, 1.0);
                (at_m, at_m)
            };
            most_m >= -TOUCH_M && least_m <= length_m + TOUCH_M
        };
        // Through a corner, the line touches several polygons; any of them may lead on.
        let mut reached = Vec::with_capacity(32);
        reached.push(from.polygon);
        let mut next = 0;
        while let Some(&polygon) = reached.get(next) {
            if polygon == to.polygon {
                return true;
            }
            for (_, link) in self.links_of(polygon) {
                if is_crossed(link) && !reached.iter().rev().any(|known| *known == link.to) {
                    reached.push(link.to);
                }
            }
            next += 1;
        }
        false
    }

    fn links_to(&self, last: Option<usize>, crossings: &[Crossing]) -> Vec<&Link> {
        let backward = std::iter::successors(last, |at| crossings[*at].before);
        let mut links: Vec<_> = backward.map(|at| &self.links[crossings[at].link]).collect();
        links.reverse();
        links
    }
}

/// The point of an edge by which the way from `from` to `goal` is shortest, seen from above.
fn best_crossing(link: &Link, from: DVec3, goal: DVec3) -> DVec3 {
    let (left, edge) = (link.left.truncate(), (link.right - link.left).truncate());
    let [(from_at, from_off), (goal_at, goal_off)] = [from, goal]
        .map(DVec3::truncate)
        .map(|point| (edge.dot(point - left), edge.perp_dot(point - left).abs()));
    let at = from_at + (goal_at - from_at) * from_off / (from_off + goal_off).max(1e-12);
    link.left.lerp(link.right, (at / edge.length_squared()).clamp(0.0, 1.0))
}
