//! The polygons that a path leads through.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, DVec3};

use super::Spot;
use super::graph::{Graph, Link};

/// A search that has crossed so many edges settles for the one nearest to its goal.
const MAX_CROSSINGS: usize = 16_384;

/// A line that passes this near to an edge crosses it.
const TOUCH_M: f64 = 1e-6;

/// One way to get over an edge.
struct Crossing {
    link: usize,
    point: DVec3,
    walked_m: f64,
    before: Option<usize>,
}

impl Graph {
    /// The links from `start` to `goal`, which is on the same island, and where they end.
    ///
    /// This is A* over edges. Each is crossed where the way from the last crossing to the goal is
    /// shortest, because the middle of a wide edge would misjudge a way by metres.
    pub(super) fn search(&self, start: Spot, goal: Spot) -> (Vec<&Link>, Spot) {
        let mut crossings = Vec::<Crossing>::with_capacity(128);
        let mut open = BinaryHeap::with_capacity(128);
        let mut is_crossed = vec![false; self.links.len()];
        let mut nearest = (start.point.distance(goal.point), None);
        let (mut here, mut latest, mut walked_m) = (start, None, 0.0);
        let mut came_from = start.polygon;
        for _ in 0..MAX_CROSSINGS {
            if here.polygon == goal.polygon {
                return (self.links_to(latest, &crossings), goal);
            }
            for (link, edge) in self.links_of(here.polygon) {
                if !is_crossed[link] && edge.to != came_from {
                    let point = best_crossing(edge, here.point.truncate(), goal.point.truncate());
                    let walked_m = walked_m + here.point.distance(point);
                    let left_m = point.distance(goal.point);
                    if left_m < nearest.0 {
                        nearest = (left_m, Some(crossings.len()));
                    }
                    // The bits of positive numbers have their order.
                    open.push((Reverse((walked_m + left_m).to_bits()), crossings.len()));
                    crossings.push(Crossing { link, point, walked_m, before: latest });
                }
            }
            let mut waiting = std::iter::from_fn(|| open.pop()).map(|(_, at)| at);
            let Some(at) = waiting.find(|at| !is_crossed[crossings[*at].link]) else { break };
            let beyond = |at: usize| self.links[crossings[at].link].to;
            is_crossed[crossings[at].link] = true;
            came_from = crossings[at].before.map_or(start.polygon, beyond);
            here = Spot { point: crossings[at].point, polygon: beyond(at), ..start };
            (latest, walked_m) = (Some(at), crossings[at].walked_m);
        }
        let end = nearest.1.map_or(start, |at| Spot {
            point: crossings[at].point,
            polygon: self.links[crossings[at].link].to,
            ..start
        });
        (self.links_to(nearest.1, &crossings), end)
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
fn best_crossing(link: &Link, from: DVec2, goal: DVec2) -> DVec3 {
    let (left, edge) = (link.left.truncate(), (link.right - link.left).truncate());
    let [(from_at, from_off), (goal_at, goal_off)] =
        [from, goal].map(|point| (edge.dot(point - left), edge.perp_dot(point - left).abs()));
    let at = from_at + (goal_at - from_at) * from_off / (from_off + goal_off).max(1e-12);
    link.left.lerp(link.right, (at / edge.length_squared()).clamp(0.0, 1.0))
}
