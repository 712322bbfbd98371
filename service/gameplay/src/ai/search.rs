//! A bot's search for a node, spread over ticks.

use serde::{Deserialize, Serialize};

use super::conditions::{Objection, Seeker};
use super::node::{Node, NodeId};
use super::route::Way;
use super::shelter::Rating;
use super::situation::Situation;
use crate::probe::{Pending, Probes, all_answered};
use crate::random::Chance;

/// How many nodes are examined at once at the start, and in each second after that.
const FIRST_BATCH: f64 = 4.0;
const NODES_PER_S: f64 = 120.0;

/// Once this many have passed, the rest are not examined.
const ENOUGH: usize = 64;

/// The nodes that were examined in one tick, each with its result.
pub(super) type Examined = Vec<(NodeId, Result<Rating, Objection>)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Search {
    /// The nodes still to examine with their straight distances, the nearest last.
    queue: Vec<(NodeId, f64)>,
    passed: Vec<(NodeId, Rating)>,
    /// How many nodes may be examined now.
    allowance: f64,
}

impl Search {
    /// Queues the nodes that pass the conditions without probes, except the one that the actor
    /// holds.
    pub(super) fn start(seeker: &Seeker) -> Self {
        let (now, own) = (seeker.now, seeker.nodes.held_by(seeker.now.me.id));
        let candidates = seeker.nodes.iter().filter_map(|(id, node)| {
            let distance_m = node.position.distance(now.feet());
            let is_near = seeker.too_far(distance_m).is_none();
            let passes = is_near && Some(id) != own && seeker.objection(id, node).is_none();
            passes.then_some((id, distance_m))
        });
        let mut queue: Vec<_> = candidates.collect();
        queue.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
        Self { queue, passed: Vec::new(), allowance: FIRST_BATCH }
    }

    /// Examines the nodes whose turn it is.
    pub(super) fn examine(
        &self,
        seeker: &Seeker,
        probes: &mut dyn Probes,
    ) -> Result<Examined, Pending> {
        all_answered(self.queue.iter().rev().take(self.allowance as usize).map(|(id, _)| {
            let node = seeker.nodes.get(*id);
            Ok((*id, node.map_or(Ok(Err(Objection::CoverGone)), |it| seeker.examine(it, probes))?))
        }))
    }

    /// Stores the results of [`Self::examine`].
    pub(super) fn advance(&mut self, examined: Examined, now: &Situation) {
        self.queue.truncate(self.queue.len() - examined.len());
        self.allowance += NODES_PER_S * now.dt - examined.len() as f64;
        self.passed.extend(examined.into_iter().filter_map(|(id, it)| Some((id, it.ok()?))));
    }

    /// Whether examining further nodes is pointless, or none is left.
    pub(super) fn is_finished(&self, now: &Situation) -> bool {
        // No path is shorter than the straight line. So once a fully protected node has a path
        // shorter than the distance to the next node in the queue, none of the rest can beat it.
        let is_beaten = |distance_m: f64| {
            let mut flawless = self.passed.iter().filter(|(_, rating)| rating.is_flawless());
            flawless.any(|(_, best)| best.path_m() + now.settings.near_equal_m < distance_m)
        };
        self.passed.len() >= ENOUGH
            || self.queue.last().is_none_or(|(_, next_m)| is_beaten(*next_m))
    }

    /// Picks at random among the best nodes that still pass, preferring those with a view.
    pub(super) fn pick(mut self, seeker: &Seeker, occasion: u64) -> Option<(NodeId, Node, Way)> {
        self.passed.retain(|(id, _)| {
            seeker.nodes.get(*id).is_some_and(|node| seeker.objection(*id, node).is_none())
        });
        self.passed.sort_by(|a, b| a.1.rank(&b.1));
        let best = &self.passed.first()?.1;
        let longest_m = best.path_m() + seeker.now.settings.near_equal_m;
        let protection = best.protection;
        self.passed.retain(|(_, it)| it.protection == protection && it.path_m() <= longest_m);
        if self.passed.iter().any(|(_, it)| it.has_view) {
            self.passed.retain(|(_, it)| it.has_view);
        }
        let roll = seeker.now.dice.roll(Chance::Node, occasion, 0);
        let (id, rating) = self.passed.swap_remove((roll * self.passed.len() as f64) as usize);
        Some((id, *seeker.nodes.get(id)?, rating.way))
    }
}
