//! A node that a bot has reserved: walking there, and deciding when to give it up.

use serde::{Deserialize, Serialize};

use super::conditions::{Objection, Seeker};
use super::event::Release;
use super::node::{Node, NodeId};
use super::perception::Perception;
use super::post::Post;
use super::route::{Route, Step, Way, is_within};
use super::shelter::Shelter;
use super::situation::Situation;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;

/// The node's cover and its conditions are checked this often.
const INSPECTION_S: f64 = 0.3;

/// A bot that has been moved this far off its node walks back by a path.
const STRAYED_M: f64 = 2.0;

/// A node may lie slightly inside its wall. It counts as reached if the bot stalls this close to
/// it.
const BUMPED_M: f64 = 0.35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tenure {
    pub(super) id: NodeId,
    pub(super) node: Node,
    /// Whether the host chose the node. If so, the bot keeps it even while it knows of no threat.
    pub(super) is_ordered: bool,
    /// The cover in front of the node, as of the last check.
    pub(super) shelter: Option<Shelter>,
    inspect_s: f64,
    pub(super) stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    Approaching(Route),
    Posted(Post),
}

/// The results of one tick's probes for a bot that holds a node.
#[derive(Default)]
pub(super) struct Inspection {
    shelter: Option<Option<Shelter>>,
    way: Option<Way>,
}

impl Inspection {
    pub(super) fn was_made(&self) -> bool {
        self.shelter.is_some()
    }
}

impl Tenure {
    /// `path` is the path that the bot's own search found. It is `None` if the host chose the node.
    pub(super) fn new(id: NodeId, node: Node, way: Option<Way>, now: &Situation) -> Self {
        let is_ordered = way.is_none();
        let route = way.map_or_else(|| Route::unplanned(now), |way| Route::along(way, now));
        let stage = Stage::Approaching(route);
        Self { id, node, is_ordered, shelter: None, inspect_s: 0.0, stage }
    }

    pub(super) fn inspect(
        &self,
        perception: &Perception,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Inspection, Pending> {
        let is_due = now.is_past(self.inspect_s);
        let shelter = is_due.then(|| Shelter::of(&self.node, perception.threats(), now, probes));
        let way = match &self.stage {
            Stage::Approaching(route) => {
                let goal = self.node.position;
                route.replan(goal, now, probes)?.map(|way| way.onto(goal, now))
            }
            Stage::Posted(_) => None,
        };
        Ok(Inspection { shelter: shelter.transpose()?, way })
    }

    /// Stores the results of the probes. Fails with the reason if the node has to be given up.
    pub(super) fn take_in(&mut self, found: Inspection, now: &Situation) -> Result<(), Release> {
        if let Some(shelter) = found.shelter {
            self.shelter = Some(shelter.ok_or(Release::CoverGone)?);
            self.inspect_s = now.next_beat_s(INSPECTION_S);
        }
        let own = now.settings.get_line_of_sight_position;
        let needs_view = self.node.get_line_of_sight_position.unwrap_or(own);
        match (&mut self.stage, found.way) {
            (_, Some(way)) if !way.arrives => return Err(Release::Unreachable),
            (Stage::Approaching(route), Some(way)) => route.follow(way, now),
            (Stage::Posted(post), _) if needs_view && post.is_view_blocked(self.shelter) => {
                return Err(Release::ViewBlocked);
            }
            _ => {}
        }
        Ok(())
    }

    /// Fails with the reason if the threats have made the node unsafe or unnecessary.
    pub(super) fn check_threats(&self, seeker: &Seeker) -> Result<(), Release> {
        match seeker.danger(&self.node) {
            None if seeker.threats.is_empty() && !self.is_ordered => Err(Release::NoThreat),
            None => Ok(()),
            Some(Objection::OutsideAngleLimit(_)) => Err(Release::Flanked),
            Some(_) => Err(Release::ThreatTooClose),
        }
    }

    /// The move input toward the node, which is zero once the bot is there. `stay` seeds the random
    /// durations of the attack cycle that starts on arrival.
    pub(super) fn walk(&mut self, stay: u64, now: &Situation) -> Result<DVec3, Release> {
        let is_near = |reach_m| is_within(reach_m, now.feet(), self.node.position);
        match &mut self.stage {
            Stage::Posted(_) if is_near(STRAYED_M) => {}
            Stage::Posted(_) => self.stage = Stage::Approaching(Route::unplanned(now)),
            Stage::Approaching(route) => {
                let step = route.step(now);
                if step == Step::Arrived || (route.has_stalled() && is_near(BUMPED_M)) {
                    self.stage = Stage::Posted(Post::new(&self.node, stay, now));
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
