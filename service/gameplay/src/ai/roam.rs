//! A bot without a node. It fights where it stands, or walks to get a view of its target.

use serde::{Deserialize, Serialize};

use super::perception::{Part, Perception};
use super::route::{Path, Route, Step};
use super::situation::BotSituation;
use super::targeting::Targeting;
use super::vantage::{CircleResult, VantageSearch};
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
    #[serde(rename = "stage")]
    phase: RoamPhase,
    /// The last place that was expected to give a view of the target did not.
    #[serde(rename = "was_let_down")]
    last_vantage_failed: bool,
    /// How many hunts in a row have found nobody. Each new hunt goes for a different enemy.
    #[serde(rename = "vain_hunts")]
    failed_hunts: usize,
    /// How many walks toward the target have ended without a sight of it.
    #[serde(rename = "vain_chases")]
    failed_chases: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum RoamPhase {
    Standing { until_s: f64 },
    Scouting(VantageSearch),
    Walking(WalkPurpose, Route),
}

impl Default for RoamPhase {
    fn default() -> Self {
        Self::Standing { until_s: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum WalkPurpose {
    /// To a place with a view of the target.
    Vantage(DVec3),
    /// To where the target was last known to be.
    Chase,
    /// To an enemy that it has not seen.
    Hunt(ActorId),
}

/// The results of one tick's probes for a roaming bot.
#[derive(Default)]
pub(super) struct RoamSenses {
    circle_result: Option<CircleResult>,
    path: Option<Path>,
}

impl WalkPurpose {
    /// Where to walk. It is `None` once there is no longer a reason to go.
    fn goal(self, targeting: &Targeting, now: &BotSituation) -> Option<DVec3> {
        match (self, targeting.target) {
            (Self::Vantage(place), Some(_)) => Some(place),
            (Self::Chase, Some(target)) => Some(target.threat.position),
            (Self::Hunt(id), None) => {
                now.actor(id).filter(|it| it.is_up()).map(|it| it.body.position)
            }
            _ => None,
        }
    }
}

impl Roam {
    pub(super) fn route_mut(&mut self) -> Option<&mut Route> {
        if let RoamPhase::Walking(_, route) = &mut self.phase { Some(route) } else { None }
    }

    pub(super) fn route(&self) -> Option<&Route> {
        if let RoamPhase::Walking(_, route) = &self.phase { Some(route) } else { None }
    }

    pub(super) fn sense(
        &self,
        targeting: &Targeting,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<RoamSenses, Pending> {
        let mut sensed = RoamSenses::default();
        match &self.phase {
            RoamPhase::Standing { .. } => {}
            RoamPhase::Scouting(vantage_search) => {
                let head = targeting.target.and_then(|target| {
                    Some(
                        target.threat.position
                            + UP * Part::Head.height_m(&now.actor(target.id)?.body),
                    )
                });
                sensed.circle_result =
                    head.map_or(Ok(None), |it| vantage_search.try_circle(it, now, probes))?;
            }
            RoamPhase::Walking(purpose, route) => {
                let goal = purpose.goal(targeting, now);
                sensed.path = goal.map_or(Ok(None), |goal| route.replan(goal, now, probes))?;
            }
        }
        Ok(sensed)
    }

    /// Decides where to be, and returns the move input.
    pub(super) fn advance(
        &mut self,
        sensed: RoamSenses,
        perception: &mut Perception,
        targeting: &Targeting,
        now: &BotSituation,
    ) -> DVec3 {
        let standing = |wait_s: f64| RoamPhase::Standing { until_s: now.now_s + wait_s };
        let clearing_s = if self.route().is_some() { CLEARING_S } else { 0.0 };
        if targeting.sighted_s.is_some_and(|since_s| now.is_past(since_s + clearing_s)) {
            *self = Self { phase: standing(PATIENCE_S), ..Self::default() };
        }
        self.phase = match &mut self.phase {
            RoamPhase::Standing { until_s } if !now.is_past(*until_s) => return DVec3::ZERO,
            RoamPhase::Standing { .. } => self.choose_next_phase(perception, targeting, now),
            RoamPhase::Scouting(_) if targeting.target.is_none() => standing(0.0),
            RoamPhase::Scouting(vantage_search) => match sensed.circle_result {
                None => return DVec3::ZERO,
                Some(CircleResult(Some((place, path)))) => {
                    RoamPhase::Walking(WalkPurpose::Vantage(place), Route::along(path, now))
                }
                Some(CircleResult(None)) => {
                    vantage_search.widened(now).map_or_else(|| chase(now), RoamPhase::Scouting)
                }
            },
            RoamPhase::Walking(purpose, _) if purpose.goal(targeting, now).is_none() => {
                standing(0.0)
            }
            RoamPhase::Walking(purpose, route) => {
                sensed.path.into_iter().for_each(|path| route.follow(path, now));
                if let Step::On(movement) = route.step(now) {
                    return movement;
                }
                self.last_vantage_failed = matches!(purpose, WalkPurpose::Vantage(_));
                match (purpose, targeting.target) {
                    (WalkPurpose::Chase, Some(target)) => {
                        perception.forget(target.id);
                        self.failed_chases = self.failed_chases.wrapping_add(1);
                    }
                    (WalkPurpose::Hunt(_), _) => {
                        self.failed_hunts = self.failed_hunts.wrapping_add(1)
                    }
                    _ => {}
                }
                standing(PAUSE_S)
            }
        };
        DVec3::ZERO
    }

    fn choose_next_phase(
        &self,
        perception: &Perception,
        targeting: &Targeting,
        now: &BotSituation,
    ) -> RoamPhase {
        if targeting.target.is_some() {
            let vantage_search = VantageSearch::start(self.failed_chases);
            return if self.last_vantage_failed {
                chase(now)
            } else {
                RoamPhase::Scouting(vantage_search)
            };
        }
        let enemies = now.settings.hunt.then(|| perception.enemies(f64::INFINITY, now));
        match enemies.filter(|enemies| enemies.len() > 0) {
            Some(mut enemies) => {
                let place = self.failed_hunts % enemies.len();
                let purpose = WalkPurpose::Hunt(enemies.ranked(place..place + 1)[0].1.id);
                RoamPhase::Walking(purpose, Route::unplanned(now))
            }
            None => RoamPhase::default(),
        }
    }
}

fn chase(now: &BotSituation) -> RoamPhase {
    RoamPhase::Walking(WalkPurpose::Chase, Route::unplanned(now))
}
