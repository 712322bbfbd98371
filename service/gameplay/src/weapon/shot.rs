//! From a pulled trigger to what it hits.

use super::definition::{Arsenal, FireType, Trigger, WeaponId};
use super::inventory::{Burst, Inventory};
use crate::body::Body;
use crate::input::{Camera, Input, View};
use crate::presence::{ActorId, Presence};
use crate::probe::{Cast, ObjectId, Pending, Probes, Purpose};
use crate::space::DVec3;

/// The camera looks this much further than the weapon reaches, since it is not at the muzzle.
const CAMERA_SLACK_M: f64 = 5.0;

/// What a pellet hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Struck {
    /// An actor.
    Actor(ActorId),
    /// A piece of the level.
    Level(ObjectId),
}

/// Where a pellet ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// What it hit.
    pub struck: Struck,
    /// Where.
    pub point: DVec3,
    /// The unit normal there.
    pub normal: DVec3,
}

/// Something that an actor's weapon did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WeaponEvent {
    /// It fired a round.
    Fired {
        /// Which weapon.
        weapon: WeaponId,
        /// Which of its modes.
        trigger: Trigger,
        /// The muzzle.
        origin: DVec3,
        /// The unit vector that it was aimed along.
        direction: DVec3,
    },
    /// One of its pellets hit something.
    Hit {
        /// Which weapon.
        weapon: WeaponId,
        /// What it hit, and where.
        impact: Impact,
        /// The health points that it takes from an actor.
        damage: f64,
    },
}

/// An actor who may fire, after the tick's movement.
#[derive(Clone, Copy)]
pub struct Shooter<'a> {
    /// Who it is.
    pub presence: &'a Presence,
    /// Its triggers and its view.
    pub input: &'a Input,
    /// The ray under its crosshair.
    pub camera: Camera,
    /// The point of its axis at the muzzle's height.
    pub shoulder: DVec3,
    /// The muzzle, if the engine says where it is.
    pub muzzle: Option<DVec3>,
    /// Its shots hit its own team.
    pub friendly_fire: bool,
    /// The session times at which the tick starts and ends.
    pub span_s: (f64, f64),
}

impl Inventory {
    /// Fires what the triggers ask for. If a probe is pending, nothing changes and nothing is
    /// emitted.
    pub fn fire(
        &mut self,
        shooter: &Shooter,
        arsenal: &Arsenal,
        everyone: &[Presence],
        probes: &mut dyn Probes,
        emit: &mut dyn FnMut(WeaponEvent),
    ) -> Result<(), Pending> {
        let Some(burst) = self.burst(shooter.input, shooter.span_s, arsenal) else { return Ok(()) };
        let (line, impact) = match burst.mode.fire_type {
            FireType::Hitscan => shooter.hitscan(&burst, everyone, probes)?,
        };
        self.spend(&burst);
        let Burst { weapon, trigger, mode, .. } = burst;
        for _ in 0..burst.rounds {
            emit(WeaponEvent::Fired {
                weapon,
                trigger,
                origin: line.origin,
                direction: line.direction,
            });
            let hit = impact.map(|impact| WeaponEvent::Hit { weapon, impact, damage: mode.damage });
            (0..mode.pellets).filter_map(|_| hit).for_each(&mut *emit);
        }
        Ok(())
    }

    /// Asks for the first probes of this tick's shots, so that they share an earlier round.
    pub fn ask_ahead(&self, shooter: &Shooter, arsenal: &Arsenal, probes: &mut dyn Probes) {
        if let Some(burst) = self.burst(shooter.input, shooter.span_s, arsenal) {
            probes.ask_ahead(shooter.crosshair(&burst));
        }
    }
}

impl Shooter<'_> {
    fn body(&self) -> &Body {
        &self.presence.body
    }

    fn crosshair(&self, burst: &Burst) -> Cast {
        let length_m = burst.mode.range_m + CAMERA_SLACK_M;
        Cast::ray(Purpose::Bullet, self.camera.beyond(self.body()), self.camera.forward, length_m)
    }

    /// The line from the muzzle to what the camera aims at, and where it ends.
    fn hitscan(
        &self,
        burst: &Burst,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<(Cast, Option<Impact>), Pending> {
        let muzzle = self.muzzle.unwrap_or(self.shoulder);
        // A barrel that pokes through a wall does not fire from the far side.
        let barrel = self.muzzle.map(|muzzle| Cast::line(Purpose::Bullet, self.shoulder, muzzle));
        let obstruction = barrel.map(|barrel| self.trace(barrel, &[], probes));
        let aim_point = match self.input.view {
            View::Cursor(point) => point,
            _ => {
                let crosshair = self.crosshair(burst);
                let seen = self.trace(crosshair, everyone, probes)?;
                seen.map_or(crosshair.at(crosshair.length_m), |seen| seen.point)
            }
        };
        let is_ahead = |way: &DVec3| {
            matches!(self.input.view, View::Cursor(_)) || way.dot(self.camera.forward) > 0.0
        };
        let way = (aim_point - muzzle).try_normalize().filter(is_ahead);
        let direction = way.unwrap_or(self.camera.forward);
        let line = Cast::ray(Purpose::Bullet, muzzle, direction, burst.mode.range_m);
        match obstruction.transpose()?.flatten() {
            Some(wall) => Ok((line, Some(wall))),
            None => Ok((line, self.trace(line, everyone, probes)?)),
        }
    }

    /// The first wall, or actor that can be hurt, on a ray.
    fn trace(
        &self,
        ray: Cast,
        everyone: &[Presence],
        probes: &mut dyn Probes,
    ) -> Result<Option<Impact>, Pending> {
        let wall = probes.cast(ray)?;
        let mut nearest_m = wall.map_or(ray.length_m, |wall| wall.distance_m);
        let mut impact = wall.map(|wall| Impact {
            struck: Struck::Level(wall.object),
            point: ray.at(wall.distance_m),
            normal: if wall.started_inside { -ray.direction } else { wall.normal },
        });
        let can_hurt = |other: &&Presence| {
            other.alive
                && other.id != self.presence.id
                && (self.friendly_fire || self.presence.is_enemy_of(other))
        };
        for other in everyone.iter().filter(can_hurt) {
            if let Some((distance_m, normal)) = other.body.ray_hit(ray.origin, ray.direction)
                && distance_m < nearest_m
            {
                nearest_m = distance_m;
                let (struck, point) = (Struck::Actor(other.id), ray.at(distance_m));
                impact = Some(Impact { struck, point, normal });
            }
        }
        Ok(impact)
    }
}
