//! A bot that holds a node: getting there, and giving it up.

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

/// A node that lies a little inside its wall is reached when the wall stops the bot this near.
const BUMPED_M: f64 = 0.35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tenure {
    pub(super) id: NodeId,
    pub(super) node: Node,
    /// The host chose the node, so the bot keeps it while it knows of no threat.
    pub(super) is_ordered: bool,
    /// As of the last inspection.
    pub(super) shelter: Option<Shelter>,
    inspect_s: f64,
    pub(super) stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    Approaching(Route),
    Posted(Post),
}

/// What the probes of one tick said.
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
    /// A node that the bot found a way to, or else that the host chose.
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

    /// Takes in an inspection, and says if the node will no longer do.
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

    /// Says if the threats have made the node useless.
    pub(super) fn check_threats(&self, seeker: &Seeker) -> Result<(), Release> {
        match seeker.danger(&self.node) {
            None if seeker.threats.is_empty() && !self.is_ordered => Err(Release::NoThreat),
            None => Ok(()),
            Some(Objection::OutsideAngleLimit(_)) => Err(Release::Flanked),
            Some(_) => Err(Release::ThreatTooClose),
        }
    }

    /// The move input toward the node, until the bot is there. `stay` numbers its time there.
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
