//! A bot without a node. It fights where it stands, or walks to get a view of its target.

use serde::{Deserialize, Serialize};

use super::gunnery::Gunnery;
use super::perception::{Part, Perception};
use super::route::{Route, Step, Way};
use super::situation::Situation;
use super::vantage::{Scout, Scouted};
use crate::presence::ActorId;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, UP};

/// How long it waits for a target that has ducked out of sight.
const PATIENCE_S: f64 = 1.0;

/// How long it looks around at the end of a walk.
const PAUSE_S: f64 = 0.3;

/// It walks on for this long after a target comes into sight, to be clear of the corner.
const CLEARING_S: f64 = 0.1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Roam {
    stage: Stage,
    /// The last place that was expected to give a view of the target did not.
    was_let_down: bool,
    /// How many hunts in a row have found nobody. Each new hunt goes for a different enemy.
    vain_hunts: usize,
    /// How many walks toward the target have ended without a sight of it.
    vain_chases: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Standing { until_s: f64 },
    Scouting(Scout),
    Walking(Errand, Route),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Standing { until_s: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Errand {
    /// To a place with a view of the target.
    Vantage(DVec3),
    /// To where the target was last known to be.
    Chase,
    /// To an enemy that it has not seen.
    Hunt(ActorId),
}

/// The results of one tick's probes for a roaming bot.
#[derive(Default)]
pub(super) struct Reconnaissance {
    scouted: Option<Scouted>,
    way: Option<Way>,
}

impl Errand {
    /// Where to walk. It is `None` once there is no longer a reason to go.
    fn goal(self, gunnery: &Gunnery, now: &Situation) -> Option<DVec3> {
        match (self, gunnery.target) {
            (Self::Vantage(place), Some(_)) => Some(place),
            (Self::Chase, Some(target)) => Some(target.threat.position),
            (Self::Hunt(id), None) => {
                now.actor(id).filter(|it| it.alive).map(|it| it.body.position)
            }
            _ => None,
        }
    }
}

impl Roam {
    pub(super) fn route(&self) -> Option<&Route> {
        if let Stage::Walking(_, route) = &self.stage { Some(route) } else { None }
    }

    pub(super) fn reconnoitre(
        &self,
        gunnery: &Gunnery,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Reconnaissance, Pending> {
        let mut found = Reconnaissance::default();
        match &self.stage {
            Stage::Standing { .. } => {}
            Stage::Scouting(scout) => {
                let head = gunnery.target.and_then(|target| {
                    Some(
                        target.threat.position
                            + UP * Part::Head.height_m(&now.actor(target.id)?.body),
                    )
                });
                found.scouted = head.map_or(Ok(None), |it| scout.try_circle(it, now, probes))?;
            }
            Stage::Walking(errand, route) => {
                let goal = errand.goal(gunnery, now);
                found.way = goal.map_or(Ok(None), |goal| route.replan(goal, now, probes))?;
            }
        }
        Ok(found)
    }

    /// Decides where to be, and returns the move input.
    pub(super) fn advance(
        &mut self,
        found: Reconnaissance,
        perception: &mut Perception,
        gunnery: &Gunnery,
        now: &Situation,
    ) -> DVec3 {
        let standing = |wait_s: f64| Stage::Standing { until_s: now.now_s + wait_s };
        let clearing_s = if self.route().is_some() { CLEARING_S } else { 0.0 };
        if gunnery.sighted_s.is_some_and(|since_s| now.is_past(since_s + clearing_s)) {
            *self = Self { stage: standing(PATIENCE_S), ..Self::default() };
        }
        self.stage = match &mut self.stage {
            Stage::Standing { until_s } if !now.is_past(*until_s) => return DVec3::ZERO,
            Stage::Standing { .. } => self.set_out(perception, gunnery, now),
            Stage::Scouting(_) if gunnery.target.is_none() => standing(0.0),
            Stage::Scouting(scout) => match found.scouted {
                None => return DVec3::ZERO,
                Some(Scouted(Some((place, way)))) => {
                    Stage::Walking(Errand::Vantage(place), Route::along(way, now))
                }
                Some(Scouted(None)) => {
                    scout.widened(now).map_or_else(|| chase(now), Stage::Scouting)
                }
            },
            Stage::Walking(errand, _) if errand.goal(gunnery, now).is_none() => standing(0.0),
            Stage::Walking(errand, route) => {
                found.way.into_iter().for_each(|way| route.follow(way, now));
                if let Step::On(movement) = route.step(now) {
                    return movement;
                }
                self.was_let_down = matches!(errand, Errand::Vantage(_));
                match (errand, gunnery.target) {
                    (Errand::Chase, Some(target)) => {
                        perception.forget(target.id);
                        self.vain_chases = self.vain_chases.wrapping_add(1);
                    }
                    (Errand::Hunt(_), _) => self.vain_hunts = self.vain_hunts.wrapping_add(1),
                    _ => {}
                }
                standing(PAUSE_S)
            }
        };
        DVec3::ZERO
    }

    fn set_out(&self, perception: &Perception, gunnery: &Gunnery, now: &Situation) -> Stage {
        if gunnery.target.is_some() {
            let scout = Scout::start(self.vain_chases);
            return if self.was_let_down { chase(now) } else { Stage::Scouting(scout) };
        }
        let quarry = now.settings.hunt.then(|| perception.quarry(f64::INFINITY, now));
        match quarry.filter(|quarry| !quarry.is_empty()) {
            Some(quarry) => {
                let errand = Errand::Hunt(quarry[self.vain_hunts % quarry.len()].id);
                Stage::Walking(errand, Route::unplanned(now))
            }
            None => Stage::default(),
        }
    }
}

fn chase(now: &Situation) -> Stage {
    Stage::Walking(Errand::Chase, Route::unplanned(now))
}
