//! The flight of a projectile. Its path is swept, so it tunnels through nothing at any speed.

use super::arsenal::Arsenal;
use super::event::{Emit, WeaponEvent};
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
const CHORD_S: f64 = 0.05;

/// The most flight time that one tick catches up on.
const MOST_CATCH_UP_S: f64 = 1.5;

const LIFETIME_S: f64 = 60.0;

/// A blast starts this far off the surface, so that the surface does not block all of it.
const BLAST_LIFT_M: f64 = 0.02;

/// Whether a projectile is still flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    /// It flies on in the next tick.
    InAir,
    /// It hit something, or reached the end of its range or its lifetime.
    Ended,
}

/// A straight stretch of a flight.
#[derive(Clone, Copy)]
struct Chord {
    cast: Cast,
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
    fn volume_of<'a>(&self, actor: &'a Presence, scene: Scene<'a>) -> Volume<'a> {
        let (Cast { origin, direction, length_m, .. }, TimeSpan { start_s, end_s }) =
            (self.cast, self.span);
        let ahead_m = (scene.history.volume_at(actor, end_s).feet - origin).dot(direction);
        let share = if length_m > 0.0 { (ahead_m / length_m).clamp(0.0, 1.0) } else { 1.0 };
        scene.history.volume_at(actor, start_s + (end_s - start_s) * share)
    }
}

impl Projectile {
    /// Asks for the casts of [`Self::fly`], so that they share an earlier round.
    pub fn ask_ahead(&self, now_s: f64, arsenal: &Arsenal, probes: &mut dyn Probes) {
        let mut ahead = self.clone();
        while let Some(chord) = ahead.advance(self.goal_s(now_s), arsenal.mode(self.mode)) {
            let _asked = ahead.first_wall(&chord, now_s, probes);
        }
    }

    /// Flies on until `now_s`. If a probe is pending, nothing changes and nothing is emitted.
    pub fn fly(
        &mut self,
        now_s: f64,
        arsenal: &Arsenal,
        scene: Scene,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<Flight, Pending> {
        let (mode, mut next) = (arsenal.mode(self.mode), self.clone());
        while let Some(chord) = next.advance(self.goal_s(now_s), mode) {
            let wall = next.first_wall(&chord, now_s, probes);
            let wall = wall.inspect_err(|_| next.ask_ahead(now_s, arsenal, probes))?;
            let (cast, wall_hit) = (chord.cast, wall.map(|(hit, _)| hit));
            let volume_of = |actor| chord.volume_of(actor, scene);
            let Some(hit) = self.filter.first_among(cast, wall_hit, scene.everyone, volume_of)
            else {
                continue;
            };
            let impact =
                Impact { distance_m: next.flown_m - cast.length_m + hit.distance_m, ..hit };
            let wall = wall.filter(|_| matches!(hit.struck, Struck::Level(_)));
            let landed_s = wall.map_or(chord.span.end_s, |(_, time_s)| time_s);
            let splashed = self.splash(&impact, landed_s, now_s, mode, scene, probes)?;
            let projectile = Self { position: impact.point, ..next };
            emit(WeaponEvent::Landed { projectile, struck: Some(impact.struck) });
            let source = HitSource { mode: self.mode, shot_id: self.shot_id, predicted: false };
            impact.report(source, arsenal, emit);
            splashed.into_iter().for_each(emit);
            return Ok(Flight::Ended);
        }
        *self = next;
        let is_spent = self.flown_m >= mode.range_m || now_s - self.launched_s >= LIFETIME_S;
        if is_spent {
            emit(WeaponEvent::Landed { projectile: self.clone(), struck: None });
        }
        Ok(if is_spent { Flight::Ended } else { Flight::InAir })
    }

    /// The wall that stops it on the chord that it has just flown. Until it is clear of its
    /// shooter's cover, only its centre is stopped, so that a wide rocket passes where a bullet would.
    fn first_wall(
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

    fn goal_s(&self, now_s: f64) -> f64 {
        now_s.min(self.time_s + MOST_CATCH_UP_S)
    }

    /// Moves along the next chord toward `goal_s`, whatever is in the way, and returns that chord.
    fn advance(&mut self, goal_s: f64, mode: &ModeSettings) -> Option<Chord> {
        if reached(self.time_s, goal_s) || self.flown_m >= mode.range_m {
            return None;
        }
        let dt = (goal_s - self.time_s).min(CHORD_S);
        let fall = UP * (-self.gravity_m_s2 * dt);
        let end = self.position + (self.velocity + fall / 2.0) * dt;
        let whole = Cast::line(Purpose::Bullet, self.position, end);
        let length_m = whole.length_m.min(mode.range_m - self.flown_m);
        self.flown_m =
            if length_m < whole.length_m { mode.range_m } else { self.flown_m + length_m };
        (self.position, self.velocity) = (whole.at(length_m), self.velocity + fall);
        self.time_s += dt;
        let span = TimeSpan { start_s: self.placed_s, end_s: self.placed_s.max(self.time_s) };
        self.placed_s = span.end_s;
        Some(Chord { cast: Cast { length_m, ..whole }.with_radius(mode.projectile_radius_m), span })
    }

    /// The splash damage at `landed_s`. An actor is hurt if the blast has a clear line to its
    /// nearest point, its middle or its head.
    fn splash(
        &self,
        impact: &Impact,
        landed_s: f64,
        now_s: f64,
        mode: &ModeSettings,
        scene: Scene,
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let centre = impact.point + impact.normal * BLAST_LIFT_M;
        let is_exposed = |other: &&Presence| {
            mode.splash_radius_m > 0.0
                && self.filter.can_hurt(other)
                && !matches!(impact.struck, Struck::Actor(hit, _) if hit == other.id)
        };
        let (mut events, mut answered) = (Vec::new(), Ok(()));
        for other in scene.everyone.iter().filter(is_exposed) {
            let body = scene.history.volume_at(other, landed_s);
            let nearest = body.nearest_to(centre);
            let Some(nearest) = nearest.filter(|near| near.distance_m < mode.splash_radius_m)
            else {
                continue;
            };
            let [middle, head] = [body.height_m / 2.0, body.height_m - body.radius_m]
                .map(|height_m| body.feet + UP * height_m);
            let lines =
                [nearest.point, middle, head].map(|to| Cast::line(Purpose::Bullet, centre, to));
            match lines.map(|line| probes.cast_past(line, ago_s(landed_s, now_s))) {
                [Err(pending), ..] | [_, Err(pending), _] | [.., Err(pending)] => {
                    answered = Err(pending)
                }
                [Ok(Some(_)), Ok(Some(_)), Ok(Some(_))] => {}
                _ => events.push(WeaponEvent::Hurt {
                    weapon: self.mode.weapon,
                    target: other.id,
                    amount: mode.splash_damage * (1.0 - nearest.distance_m / mode.splash_radius_m),
                    zone: None,
                }),
            }
        }
        answered.map(|()| events)
    }
}

/// How long ago `time_s` was. A difference that is only rounding counts as zero.
fn ago_s(time_s: f64, now_s: f64) -> f64 {
    if reached(time_s, now_s) { 0.0 } else { now_s - time_s }
}
