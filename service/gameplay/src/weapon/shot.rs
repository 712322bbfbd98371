//! Firing simulated rounds: aiming from the muzzle, and tracing the pellets.

use std::f64::consts::TAU;

use super::arsenal::Arsenal;
use super::cadence::Volley;
use super::event::WeaponEvent;
use super::hit::HitSource;
use super::projectile::Projectile;
use super::round::{Line, Round};
use super::settings::{CombatSettings, FireType, ModeSettings};
use crate::input::{Camera, Input, View};
use crate::presence::{DamageFilter, Presence};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::random::{ActorRng, RandomStream};
use crate::space::{DVec3, flat, heading, right_of};
use crate::time::TimeSpan;

/// The camera looks this much further than the weapon reaches, since it is not at the muzzle.
const CAMERA_SLACK_M: f64 = 5.0;

/// An actor with weapons, after the tick's movement.
#[derive(Clone, Copy)]
pub struct Shooter<'a> {
    /// Who it is.
    pub presence: &'a Presence,
    /// Its triggers and its view.
    pub input: &'a Input,
    /// The ray under its crosshair.
    pub camera: Camera,
    /// Its eyes.
    pub eyes: DVec3,
    /// The point of its axis at the muzzle's height.
    pub shoulder: DVec3,
    /// The muzzle, if the engine says where it is.
    pub muzzle: Option<DVec3>,
    /// It aims, and is permitted to.
    pub aiming: bool,
    /// It is permitted to fire.
    pub may_fire: bool,
    /// It is permitted to reload.
    pub may_reload: bool,
    /// The game is paused, or the actor is in the pause menu.
    pub paused: bool,
    /// How its shots count.
    pub settings: &'a CombatSettings,
    /// The kinds of weapon.
    pub arsenal: &'a Arsenal,
    /// Its random numbers.
    pub rng: ActorRng,
    /// The span of session time that its weapons play in this tick.
    pub span: TimeSpan,
}

impl Round {
    /// The unit vector along which one of its pellets leaves. They fall evenly on a disc across the
    /// aim.
    fn pellet_direction(&self, pellet: u32, rng: ActorRng) -> DVec3 {
        let aim = self.line.direction;
        if self.spread_deg == 0.0 {
            return aim;
        }
        let sample = |index| rng.sample(RandomStream::Spread, self.shot_id, 2 * pellet + index);
        let off = libm::tan(self.spread_deg.to_radians()) * sample(0).sqrt();
        let (sin, cos) = libm::sincos(TAU * sample(1));
        let right = heading(aim).map_or(DVec3::X, right_of);
        (aim + (right * cos + right.cross(aim) * sin) * off).normalize()
    }
}

impl Shooter<'_> {
    pub(super) fn damage_filter(&self) -> DamageFilter {
        self.presence.damage_filter(self.settings.friendly_fire)
    }

    pub(super) fn speed_m_s(&self) -> f64 {
        flat(self.presence.body.velocity).length()
    }

    /// The muzzle, pointed as the camera is.
    pub fn line(&self) -> Line {
        Line { origin: self.muzzle.unwrap_or(self.shoulder), direction: self.camera.forward }
    }

    /// The ray under the crosshair, from the shooter on.
    pub(super) fn crosshair(&self, purpose: Purpose, mode: &ModeSettings) -> Cast {
        let origin = self.camera.beyond(&self.presence.body);
        Cast::ray(purpose, origin, self.camera.forward, mode.range_m + CAMERA_SLACK_M)
    }

    /// Fires all rounds of a volley, and returns their events.
    pub(super) fn fire(
        &self,
        volley: &mut Volley,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<Vec<WeaponEvent>, Pending> {
        let (id, mode, kind, filter) = (volley.id, volley.mode, volley.kind, self.damage_filter());
        let line = self.aim(mode, &filter, everyone, probes)?;
        let (mut events, mut answered) = (Vec::new(), Ok(()));
        for due in volley {
            let spread_deg = kind.spread.cone_deg(mode, self.speed_m_s(), due.heat, self.aiming);
            let round = Round {
                shot_id: due.shot_id,
                mode: id,
                time_s: due.time_s,
                line,
                spread_deg,
                rewind_s: 0.0,
            };
            events.push(WeaponEvent::Fired(round));
            for pellet in 0..mode.pellets {
                let direction = round.pellet_direction(pellet, self.rng);
                if mode.fire_type == FireType::Projectile {
                    let projectile = Projectile::new(
                        &round,
                        self.span.end_s,
                        pellet,
                        direction,
                        mode,
                        filter.clone(),
                    );
                    events.push(WeaponEvent::Launched(projectile));
                    continue;
                }
                let ray = Cast::ray(Purpose::Bullet, line.origin, direction, mode.range_m);
                // After a pending pellet the others are still cast, so that they share a round.
                match probes.cast(ray).map(|wall| filter.first_on(ray, wall, everyone)) {
                    Ok(None) => {}
                    Ok(Some(impact)) => {
                        let emit = &mut |event| events.push(event);
                        let source =
                            HitSource { mode: id, shot_id: round.shot_id, predicted: false };
                        impact.report(source, self.arsenal, emit);
                    }
                    Err(pending) => answered = Err(pending),
                }
            }
        }
        answered.map(|()| events)
    }

    /// The line from the muzzle to what the camera aims at.
    fn aim(
        &self,
        mode: &ModeSettings,
        filter: &DamageFilter,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<Line, Pending> {
        let barrel = self.muzzle.map(|muzzle| Cast::line(Purpose::Bullet, self.shoulder, muzzle));
        let obstruction = barrel.map(|barrel| probes.cast(barrel));
        let aim_point = match self.input.view {
            View::Cursor(point) => point,
            _ => {
                let crosshair = self.crosshair(Purpose::Bullet, mode);
                let seen = filter.first_on(crosshair, probes.cast(crosshair)?, everyone);
                crosshair.at(seen.map_or(crosshair.length_m, |seen| seen.distance_m))
            }
        };
        // If the barrel pokes through a wall, the shot goes into that wall and does not start
        // behind it.
        if let (Some(barrel), Some(_)) = (barrel, obstruction.transpose()?.flatten()) {
            return Ok(Line { origin: barrel.origin, direction: barrel.direction });
        }
        let Line { origin, direction: forward } = self.line();
        let is_ahead =
            |way: &DVec3| matches!(self.input.view, View::Cursor(_)) || way.dot(forward) > 0.0;
        let way = (aim_point - origin).try_normalize().filter(is_ahead);
        Ok(Line { origin, direction: way.unwrap_or(forward) })
    }
}
