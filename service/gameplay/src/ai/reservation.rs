//! A node that a bot has reserved: walking there, and deciding when to give it up.

use serde::{Deserialize, Serialize};

use super::attack_cycle::AttackCycle;
use super::conditions::{NodeEvaluator, NodeRejection};
use super::event::Release;
use super::node::{Node, NodeId};
use super::path::{Path, is_within};
use super::perception::Perception;
use super::rating::NodeCover;
use super::route::{Route, Step};
use super::situation::BotSituation;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;

/// The node's cover and its conditions are checked this often.
const CHECK_INTERVAL_S: f64 = 0.3;

/// A bot that has been moved this far off its node walks back by a path.
const STRAYED_M: f64 = 2.0;

/// A node may lie slightly inside its wall. It counts as reached if the bot stalls this close to
/// it.
const BUMPED_M: f64 = 0.35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Reservation {
    pub(super) id: NodeId,
    pub(super) node: Node,
    /// Whether the host chose the node. If so, the bot keeps it whatever the threats and its view.
    pub(super) is_ordered: bool,
    /// The cover in front of the node, as of the last check.
    #[serde(rename = "shelter")]
    pub(super) node_cover: Option<NodeCover>,
    inspect_s: f64,
    #[serde(rename = "stage")]
    pub(super) phase: ReservationPhase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ReservationPhase {
    Approaching(Route),
    #[serde(rename = "Posted")]
    AtNode(AttackCycle),
}

/// The results of one tick's probes for a bot that holds a node.
#[derive(Default)]
pub(super) struct NodeCheck {
    node_cover: Option<Option<NodeCover>>,
    path: Option<Path>,
}

impl NodeCheck {
    pub(super) fn has_checked_cover(&self) -> bool {
        self.node_cover.is_some()
    }
}

impl Reservation {
    /// `path` is the path that the bot's own search found. It is `None` if the host chose the node.
    pub(super) fn new(id: NodeId, node: Node, path: Option<Path>, now: &BotSituation) -> Self {
        let is_ordered = path.is_none();
        let route = path.map_or_else(|| Route::unplanned(now), |path| Route::along(path, now));
        let phase = ReservationPhase::Approaching(route);
        Self { id, node, is_ordered, node_cover: None, inspect_s: 0.0, phase }
    }

    pub(super) fn sense(
        &self,
        perception: &Perception,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<NodeCheck, Pending> {
        let is_due = now.is_past(self.inspect_s);
        let node_cover =
            is_due.then(|| NodeCover::of(&self.node, perception.threats(), now, probes));
        let path = match &self.phase {
            ReservationPhase::Approaching(route) => {
                let goal = self.node.position;
                route.replan(goal, now, probes)?.map(|path| path.onto(goal, now))
            }
            ReservationPhase::AtNode(_) => None,
        };
        Ok(NodeCheck { node_cover: node_cover.transpose()?, path })
    }

    /// Stores the results of the probes. Fails with the reason if the node has to be given up.
    pub(super) fn store_results(
        &mut self,
        sensed: NodeCheck,
        now: &BotSituation,
    ) -> Result<(), Release> {
        if let Some(node_cover) = sensed.node_cover {
            self.node_cover = Some(node_cover.ok_or(Release::CoverGone)?);
            self.inspect_s = now.next_due_s(CHECK_INTERVAL_S);
        }
        let own = now.settings.get_line_of_sight_position;
        let needs_view = self.node.get_line_of_sight_position.unwrap_or(own)
            && !self.is_ordered
            && !now.gives_covering_fire;
        match (&mut self.phase, sensed.path) {
            (_, Some(path)) if !path.arrives && path.leaps.is_empty() => {
                return Err(Release::Unreachable);
            }
            (ReservationPhase::Approaching(route), Some(path)) => route.follow(path, now),
            (ReservationPhase::AtNode(cycle), _)
                if needs_view && cycle.is_view_blocked(self.node_cover) =>
            {
                return Err(Release::ViewBlocked);
            }
            _ => {}
        }
        Ok(())
    }

    /// Fails with the reason if the threats have made the node unsafe or unnecessary.
    pub(super) fn check_threats(&self, evaluator: &NodeEvaluator) -> Result<(), Release> {
        match evaluator.safety_objection(&self.node) {
            _ if self.is_ordered => Ok(()),
            _ if !evaluator.now.may_be_at(self.node.position) => Err(Release::Moved),
            None if evaluator.threats.is_empty() => Err(Release::NoThreat),
            None => Ok(()),
            Some(NodeRejection::OutsideAngleLimit(_)) => Err(Release::Flanked),
            Some(_) => Err(Release::ThreatTooClose),
        }
    }

    /// The move input toward the node, which is zero once the bot is there. `stay` seeds the random
    /// durations of the attack cycle that starts on arrival.
    pub(super) fn walk(&mut self, stay: u64, now: &BotSituation) -> Result<DVec3, Release> {
        let is_near = |reach_m| is_within(reach_m, now.feet(), self.node.position);
        match &mut self.phase {
            ReservationPhase::AtNode(_) if is_near(STRAYED_M) => {}
            ReservationPhase::AtNode(_) => {
                self.phase = ReservationPhase::Approaching(Route::unplanned(now))
            }
            ReservationPhase::Approaching(route) => {
                let step = route.step(now);
                if step == Step::Arrived || (route.has_stalled() && is_near(BUMPED_M)) {
                    self.phase = ReservationPhase::AtNode(AttackCycle::new(&self.node, stay, now));
                } else if let Step::On(movement) = step {
                    return Ok(movement);
                } else {
                    return Err(Release::Unreachable);
                }
            }
        }
        Ok(DVec3::ZERO)
    }
}
