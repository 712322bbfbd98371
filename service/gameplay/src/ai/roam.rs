//! A bot without a node. It fights where it stands, or walks to get a view of its target.

use serde::{Deserialize, Serialize};

use super::avoidance::GOLDEN_ANGLE_DEG;
use super::path::Path;
use super::perception::Perception;
use super::route::{Route, Step};
use super::sight::Enemies;
use super::situation::BotSituation;
use super::targeting::Targeting;
use super::vantage::{CircleResult, VantageSearch};
use crate::presence::ActorId;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, turned};

/// How long it waits for a target that has ducked out of sight.
const PATIENCE_S: f64 = 1.0;

/// How long it looks around at the end of a walk.
const PAUSE_S: f64 = 0.3;

/// It walks on for this long after a target comes into sight, to be clear of the corner.
const CLEARING_S: f64 = 0.1;

/// A hunting bot that has got as near as it can in vain walks off this far, and tries from there.
const WANDER_M: f64 = 8.0;

/// Having found no way nearer to a target that it sees, it fights from where it is for this long.
const STAND_OFF_S: f64 = 6.0;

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
    #[serde(default)]
    stands_off_until_s: f64,
    /// Its last walk toward an enemy has ended without a sight of it.
    #[serde(default)]
    is_at_a_loss: bool,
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
    /// To any other place, from which it can try again.
    Wander(DVec3),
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
            _ if now.gives_covering_fire => None,
            (Self::Vantage(place), Some(_)) => Some(place).filter(|it| now.may_be_at(*it)),
            _ if now.area.is_some() => None,
            (Self::Wander(place), _) => Some(place),
            (Self::Chase, Some(target)) => Some(target.threat.position),
            (Self::Hunt(id), None) => {
                now.actor(id).filter(|it| it.can_fight()).map(|it| it.body.position)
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

    pub(super) fn cannot_close(&self, now: &BotSituation) -> bool {
        !now.is_past(self.stands_off_until_s)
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
                let head = targeting.target.map(|target| target.threat.aim_point(now));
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
        if self.is_content(targeting, now) {
            let stands_off_until_s = self.stands_off_until_s;
            *self = Self { phase: standing(PATIENCE_S), stands_off_until_s, ..Self::default() };
        }
        self.phase = match &mut self.phase {
            RoamPhase::Standing { until_s } if !now.is_past(*until_s) => return DVec3::ZERO,
            RoamPhase::Standing { .. } => self.choose_next_phase(perception, targeting, now),
            RoamPhase::Scouting(_) if targeting.target.is_none() || !now.may_walk => standing(0.0),
            RoamPhase::Scouting(vantage_search) => match sensed.circle_result {
                None => return DVec3::ZERO,
                Some(CircleResult(Some((place, path)))) => {
                    RoamPhase::Walking(WalkPurpose::Vantage(place), Route::along(path, now))
                }
                Some(CircleResult(None)) => {
                    let widened = vantage_search.widened(now).map(RoamPhase::Scouting);
                    widened.or_else(|| chase(targeting, now)).unwrap_or_else(|| {
                        self.failed_chases = self.failed_chases.wrapping_add(1);
                        standing(PATIENCE_S)
                    })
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
                let is_exposed = targeting.target.is_some_and(|it| it.exposed.is_some());
                self.is_at_a_loss =
                    matches!(purpose, WalkPurpose::Chase | WalkPurpose::Hunt(_)) && !is_exposed;
                match (purpose, targeting.target) {
                    (WalkPurpose::Chase, _) if is_exposed => {
                        self.stands_off_until_s = now.now_s + STAND_OFF_S;
                    }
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

    /// Whether it has a good shot from where it is.
    fn is_content(&self, targeting: &Targeting, now: &BotSituation) -> bool {
        let Some((target, since_s)) = targeting.target.zip(targeting.sighted_s) else {
            return false;
        };
        let distance_m = target.distance_m(now);
        let has_gone_far_enough = match self.phase {
            RoamPhase::Walking(
                WalkPurpose::Chase | WalkPurpose::Hunt(_) | WalkPurpose::Wander(_),
                _,
            ) => now.is_past(since_s + CLEARING_S) && distance_m <= now.ranges.wanted_m,
            RoamPhase::Walking(WalkPurpose::Vantage(_), _) => {
                now.is_past(since_s + CLEARING_S)
                    && now.ranges.near_m == 0.0
                    && !now.combat_settings.friendly_fire
            }
            _ => true,
        };
        targeting.has_shot() && distance_m >= now.ranges.near_m && has_gone_far_enough
    }

    fn choose_next_phase(
        &self,
        perception: &Perception,
        targeting: &Targeting,
        now: &BotSituation,
    ) -> RoamPhase {
        let is_armed = now.has_ammo() || now.melee.is_some();
        if !is_armed || !now.may_walk || now.gives_covering_fire {
            return RoamPhase::default();
        }
        let hunts = now.settings.hunt && now.area.is_none();
        if self.is_at_a_loss && hunts {
            let turns = f64::from(self.failed_chases) + self.failed_hunts as f64;
            let place = now.feet() + turned(now.me.heading, GOLDEN_ANGLE_DEG * turns) * WANDER_M;
            return RoamPhase::Walking(WalkPurpose::Wander(place), Route::unplanned(now));
        }
        if let Some(target) = targeting.target {
            let scouting = RoamPhase::Scouting(VantageSearch::start(self.failed_chases));
            return match chase(targeting, now) {
                _ if target.exposed.is_none() && !now.settings.get_line_of_sight_position => {
                    RoamPhase::default()
                }
                Some(chase) if self.last_vantage_failed => chase,
                _ => scouting,
            };
        }
        let enemies = hunts.then(|| Enemies::within(f64::INFINITY, perception, now));
        match enemies.filter(|enemies| enemies.len() > 0) {
            Some(mut enemies) => {
                let place = self.failed_hunts % enemies.len();
                let purpose = WalkPurpose::Hunt(enemies.ranked(place..place + 1)[0].id());
                RoamPhase::Walking(purpose, Route::unplanned(now))
            }
            None => RoamPhase::default(),
        }
    }
}

/// A walk toward the target, if that can help.
fn chase(targeting: &Targeting, now: &BotSituation) -> Option<RoamPhase> {
    let helps = now.area.is_none() && targeting.sighted_s.is_none();
    helps.then(|| RoamPhase::Walking(WalkPurpose::Chase, Route::unplanned(now)))
}
