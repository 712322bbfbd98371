//! The flight of a projectile. Its path is swept, so it tunnels through nothing at any speed.

use super::arsenal::Arsenal;
use super::blast::{BlastScene, LIFT_M, ago_s};
use super::event::{Emit, FlightEnd, WeaponEvent};
use super::history::Scene;
use super::hit::HitSource;
use super::projectile::Projectile;
use super::round::{Impact, Struck};
use super::settings::ModeSettings;
use crate::hitbox::Volume;
use crate::presence::Presence;
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::space::UP;
use crate::time::{TimeSpan, reached};

/// A flight is swept as straight chords of at most this duration. In Earth's gravity they stray 3
/// mm from the arc.
pub(super) const CHORD_S: f64 = 0.05;

/// The most flight time that one tick catches up on.
const MOST_CATCH_UP_S: f64 = 1.5;

const LIFETIME_S: f64 = 60.0;

/// Whether a projectile is still flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    /// It flies on in the next tick.
    InAir,
    /// It hit something, burst, or reached the end of its range or its lifetime.
    Ended,
}

/// A straight stretch of a flight.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    pub(super) cast: Cast,
    /// The moments of the level at its start and at its end.
    span: TimeSpan,
}

impl Chord {
    /// The first wall on the chord, and the time at which the wall was there. The level is tested
    /// at both the start and the end time, or a moving wall could skip over the projectile.
    fn wall(&self, now_s: f64, probes: &mut dyn Probes) -> Result<Option<(Hit, f64)>, Pending> {
        let TimeSpan { start_s, end_s } = self.span;
        let mut hit_at = |time_s: f64| {
            Ok(probes.cast_past(self.cast, ago_s(time_s, now_s))?.map(|hit| (hit, time_s)))
        };
        let at_end = hit_at(end_s);
        let at_start = if reached(start_s, end_s) { Ok(None) } else { hit_at(start_s) };
        let hits = at_end?.into_iter().chain(at_start?);
        Ok(hits.min_by(|a, b| a.0.distance_m.total_cmp(&b.0.distance_m)))
    }

    /// An actor's shape when the projectile passes it.
    fn volume_of<'a>(&self, actor: &'a Presence, scene: Scene<'a>) -> Option<Volume<'a>> {
        let (Cast { origin, direction, length_m, .. }, TimeSpan { start_s, end_s }) =
            (self.cast, self.span);
        let ahead_m = (scene.history.volume_at(actor, end_s)?.feet - origin).dot(direction);
        let share = if length_m > 0.0 { (ahead_m / length_m).clamp(0.0, 1.0) } else { 1.0 };
        scene.history.volume_at(actor, start_s + (end_s - start_s) * share)
    }
}

impl Projectile {
    /// Asks for the casts of [`Self::fly`], so that they share an earlier round.
    pub fn ask_ahead(&self, now_s: f64, arsenal: &Arsenal, probes: &mut dyn Probes) {
        let (mut ahead, mode) = (self.clone(), arsenal.mode(self.mode));
        while self.fuse.is_none_or(|fuse| fuse.resting_on.is_none())
            && let Some(chord) = ahead.advance(self.goal_s(now_s), CHORD_S, mode)
        {
            let _asked = ahead.first_wall(&chord, now_s, probes);
        }
    }

    /// Flies on until the present. If a probe is pending, nothing changes and nothing is emitted.
    pub fn fly(
        &mut self,
        arsenal: &Arsenal,
        at: BlastScene,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<Flight, Pending> {
        let flight = match self.fuse {
            Some(fuse) => self.fly_fused(fuse, arsenal, at, probes, emit),
            None => self.fly_to_impact(arsenal, at, probes, emit),
        };
        flight.inspect_err(|_| self.ask_ahead(at.now_s, arsenal, probes))
    }

    fn fly_to_impact(
        &mut self,
        arsenal: &Arsenal,
        at: BlastScene,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<Flight, Pending> {
        let (mode, mut next) = (arsenal.mode(self.mode), self.clone());
        while let Some(chord) = next.advance(self.goal_s(at.now_s), CHORD_S, mode) {
            let Some((hit, hit_s)) = next.first_impact(&chord, at.scene.everyone, at, probes)?
            else {
                continue;
            };
            let spared = if let Struck::Actor(actor, _) = hit.struck { Some(actor) } else { None };
            let blast = self.blast(hit.point + hit.normal * LIFT_M, mode);
            let blasted = blast.map(|blast| blast.go_off(hit_s, spared, at, probes)).transpose()?;
            let distance_m = next.flown_m - chord.cast.length_m + hit.distance_m;
            let projectile = Self { position: hit.point, ..next };
            emit(WeaponEvent::Landed { projectile, end: FlightEnd::Hit(hit.struck) });
            let source = HitSource { mode: self.mode, shot_id: self.shot_id, predicted: false };
            Impact { distance_m, ..hit }.report(source, arsenal, emit);
            blasted.into_iter().flatten().for_each(emit);
            return Ok(Flight::Ended);
        }
        *self = next;
        let is_spent = self.flown_m >= mode.range_m || at.now_s - self.launched_s >= LIFETIME_S;
        if is_spent {
            emit(WeaponEvent::Landed { projectile: self.clone(), end: FlightEnd::Expired });
        }
        Ok(if is_spent { Flight::Ended } else { Flight::InAir })
    }

    /// What it meets first on the chord that it has just flown, and the moment of the level then.
    pub(super) fn first_impact<'a>(
        &mut self,
        chord: &Chord,
        everyone: &'a [Presence],
        at: BlastScene<'a>,
        probes: &mut dyn Probes,
    ) -> Result<Option<(Impact, f64)>, Pending> {
        let wall = self.first_wall(chord, at.now_s, probes)?;
        let volume_of = |actor| chord.volume_of(actor, at.scene);
        let hit = self.filter.first_among(chord.cast, wall.map(|it| it.0), everyone, volume_of);
        Ok(hit.map(|hit| {
            let wall = wall.filter(|_| matches!(hit.struck, Struck::Level(_)));
            (hit, wall.map_or(chord.span.end_s, |(_, time_s)| time_s))
        }))
    }

    /// The wall that stops it on the chord that it has just flown. Until it is clear of its
    /// shooter's cover, only its centre is stopped, so that a wide rocket passes where a bullet would.
    pub(super) fn first_wall(
        &mut self,
        chord: &Chord,
        now_s: f64,
        probes: &mut dyn Probes,
    ) -> Result<Option<(Hit, f64)>, Pending> {
        let Some(own_cover_m) = self.own_cover_m else { return chord.wall(now_s, probes) };
        let Chord { cast, span } = *chord;
        let centre = Chord { cast: cast.with_radius(0.0), span }.wall(now_s, probes);
        let beyond_m = (self.flown_m - own_cover_m).min(cast.length_m);
        if beyond_m <= 0.0 {
            return centre;
        }
        let skipped_m = cast.length_m - beyond_m;
        let beyond = Cast { origin: cast.at(skipped_m), length_m: beyond_m, ..cast };
        let (whole, centre) = (Chord { cast: beyond, span }.wall(now_s, probes)?, centre?);
        // Over very deep cover, such as a roof, it stays thin for as long as it touches that.
        if whole.is_some_and(|(hit, _)| hit.started_inside) {
            return Ok(centre);
        }
        self.own_cover_m = None;
        let whole = whole
            .map(|(hit, time_s)| (Hit { distance_m: skipped_m + hit.distance_m, ..hit }, time_s));
        Ok(centre.into_iter().chain(whole).min_by(|a, b| a.0.distance_m.total_cmp(&b.0.distance_m)))
    }

    pub(super) fn goal_s(&self, now_s: f64) -> f64 {
        self.fuse.map_or(now_s, |fuse| fuse.ends_s.min(now_s)).min(self.time_s + MOST_CATCH_UP_S)
    }

    /// Moves along the next chord toward `goal_s`, whatever is in the way, and returns that chord.
    pub(super) fn advance(
        &mut self,
        goal_s: f64,
        chord_s: f64,
        mode: &ModeSettings,
    ) -> Option<Chord> {
        let range_m = if self.fuse.is_some() { f64::INFINITY } else { mode.range_m };
        if reached(self.time_s, goal_s) || self.flown_m >= range_m {
            return None;
        }
        let dt = (goal_s - self.time_s).min(chord_s);
        let fall = UP * (-self.gravity_m_s2 * dt);
        let end = self.position + (self.velocity + fall / 2.0) * dt;
        let whole = Cast::line(Purpose::Bullet, self.position, end);
        let length_m = whole.length_m.min(range_m - self.flown_m);
        self.flown_m = if length_m < whole.length_m { range_m } else { self.flown_m + length_m };
        (self.position, self.velocity) = (whole.at(length_m), self.velocity + fall);
        self.time_s += dt;
        let span = TimeSpan { start_s: self.placed_s, end_s: self.placed_s.max(self.time_s) };
        self.placed_s = span.end_s;
        Some(Chord { cast: Cast { length_m, ..whole }.with_radius(mode.projectile_radius_m), span })
    }
}
