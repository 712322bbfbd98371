//! Rounds that take their time. A flight is swept, so it passes through nothing at any speed.

use super::definition::{Arsenal, ModeId};
use super::event::{Emit, Impact, Round, Struck, WeaponEvent};
use super::settings::ModeSettings;
use super::shot::Allegiance;
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP};
use crate::time::reached;

/// An arc is swept in chords of at most this long, which stray 3 mm from it in Earth's gravity.
const CHORD_S: f64 = 0.05;

/// The most flight that one tick catches up on.
const MOST_CATCH_UP_S: f64 = 1.5;

const LIFETIME_S: f64 = 60.0;

/// A blast starts this far off the surface, so that the surface does not block all of it.
const BLAST_LIFT_M: f64 = 0.02;

/// A pellet in flight. It outlives its shooter.
#[derive(Clone, Debug, PartialEq)]
pub struct Projectile {
    /// What fired it.
    pub mode: ModeId,
    /// Its round.
    pub shot_id: u64,
    /// Its place in that round.
    pub pellet: u32,
    /// Where it is at `time_s`.
    pub position: DVec3,
    /// In metres a second.
    pub velocity: DVec3,
    /// How fast it gains speed downward.
    pub gravity_m_s2: f64,
    /// The session time up to which it has flown.
    pub time_s: f64,
    launched_s: f64,
    flown_m: f64,
    side: Allegiance,
}

impl Projectile {
    pub(super) fn new(
        round: &Round,
        pellet: u32,
        direction: DVec3,
        mode: &ModeSettings,
        side: Allegiance,
    ) -> Self {
        Self {
            mode: round.mode,
            shot_id: round.shot_id,
            pellet,
            position: round.line.origin,
            velocity: direction * mode.projectile_speed_m_s,
            gravity_m_s2: mode.projectile_gravity_m_s2,
            time_s: round.time_s,
            launched_s: round.time_s,
            flown_m: 0.0,
            side,
        }
    }

    /// Who fired it.
    pub fn shooter(&self) -> ActorId {
        self.side.shooter
    }

    /// Asks for the casts of [`Self::fly`], so that they share an earlier round.
    pub fn ask_ahead(&self, now_s: f64, arsenal: &Arsenal, probes: &mut dyn Probes) {
        let mut ahead = self.clone();
        while let Some(chord) = ahead.advance(self.goal_s(now_s), arsenal.mode(self.mode)) {
            probes.ask_ahead(chord);
        }
    }

    /// Flies on until `now_s`, and says whether it is still in the air. If a probe is pending,
    /// nothing changes and nothing is emitted.
    pub fn fly(
        &mut self,
        now_s: f64,
        arsenal: &Arsenal,
        everyone: &[Presence],
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<bool, Pending> {
        if !probes.answers_at_once() {
            self.ask_ahead(now_s, arsenal, probes);
        }
        let (mode, mut next) = (arsenal.mode(self.mode), self.clone());
        while let Some(chord) = next.advance(self.goal_s(now_s), mode) {
            let Some(hit) = self.side.first_on(chord, probes.cast(chord)?, everyone) else {
                continue;
            };
            let impact =
                Impact { distance_m: next.flown_m - chord.length_m + hit.distance_m, ..hit };
            let splashed = self.splash(&impact, mode, everyone, probes)?;
            let projectile = Self { position: impact.point, ..next };
            emit(WeaponEvent::Landed { projectile, struck: Some(impact.struck) });
            impact.report((self.mode, self.shot_id), false, arsenal, emit);
            splashed.into_iter().for_each(emit);
            return Ok(false);
        }
        *self = next;
        let is_spent = self.flown_m >= mode.range_m || now_s - self.launched_s >= LIFETIME_S;
        if is_spent {
            emit(WeaponEvent::Landed { projectile: self.clone(), struck: None });
        }
        Ok(!is_spent)
    }

    fn goal_s(&self, now_s: f64) -> f64 {
        now_s.min(self.time_s + MOST_CATCH_UP_S)
    }

    /// Moves along the next chord toward `goal_s`, whatever is in the way, and returns that chord.
    fn advance(&mut self, goal_s: f64, mode: &ModeSettings) -> Option<Cast> {
        if reached(self.time_s, goal_s) || self.flown_m >= mode.range_m {
            return None;
        }
        let longest_s = if self.gravity_m_s2 > 0.0 { CHORD_S } else { f64::INFINITY };
        let dt = (goal_s - self.time_s).min(longest_s);
        let fall = UP * (-self.gravity_m_s2 * dt);
        let end = self.position + (self.velocity + fall / 2.0) * dt;
        let whole = Cast::line(Purpose::Bullet, self.position, end);
        let length_m = whole.length_m.min(mode.range_m - self.flown_m);
        self.flown_m =
            if length_m < whole.length_m { mode.range_m } else { self.flown_m + length_m };
        (self.position, self.velocity) = (whole.at(length_m), self.velocity + fall);
        self.time_s += dt;
        Some(Cast { length_m, ..whole }.with_radius(mode.projectile_radius_m))
    }

    /// The damage to those whose nearest point, middle or head the blast can reach.
    fn splash(
        &self,
        impact: &Impact,
        mode: &ModeSettings,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let centre = impact.point + impact.normal * BLAST_LIFT_M;
        let is_exposed = |other: &&Presence| {
            mode.splash_radius_m > 0.0
                && self.side.can_hurt(other)
                && !matches!(impact.struck, Struck::Actor(hit, _) if hit == other.id)
        };
        let (mut events, mut answered) = (Vec::new(), Ok(()));
        for other in everyone.iter().filter(is_exposed) {
            let nearest = other.volume().nearest_to(centre);
            let Some(nearest) = nearest.filter(|near| near.distance_m < mode.splash_radius_m)
            else {
                continue;
            };
            let (body, height_m) = (&other.body, other.body.height_m());
            let head = body.at_height(height_m - body.capsule.radius_m);
            let points = [nearest.point, body.at_height(height_m / 2.0), head];
            match probes.cast_all(points.map(|to| Cast::line(Purpose::Bullet, centre, to))) {
                Ok([Some(_), Some(_), Some(_)]) => {}
                Ok(_) => events.push(WeaponEvent::Hurt {
                    weapon: self.mode.weapon,
                    target: other.id,
                    amount: mode.splash_damage * (1.0 - nearest.distance_m / mode.splash_radius_m),
                    zone: None,
                }),
                Err(pending) => answered = Err(pending),
            }
        }
        answered.map(|()| events)
    }
}
