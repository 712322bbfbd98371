//! Finding what a pellet hits first, and reporting the hit.

use super::arsenal::Arsenal;
use super::event::{Emit, WeaponEvent};
use super::id::ModeId;
use super::round::{Impact, Struck};
use crate::hitbox::{SurfaceHit, Volume, Zone};
use crate::presence::{ActorId, Crowd, DamageFilter, Presence};
use crate::probe::{Cast, Hit};

/// The round that caused a hit.
#[derive(Clone, Copy)]
pub(super) struct HitSource {
    pub(super) mode: ModeId,
    pub(super) shot_id: u64,
    /// Whether the shooter's client has traced this pellet too, and so has shown the hit already.
    pub(super) predicted: bool,
}

impl DamageFilter {
    /// The first thing that a ray hits: `wall`, or an actor that can be hurt.
    pub(super) fn first_on(
        &self,
        ray: Cast,
        wall: Option<Hit>,
        everyone: &Crowd,
    ) -> Option<Impact> {
        let open = Cast { length_m: wall.map_or(ray.length_m, |wall| wall.distance_m), ..ray };
        let first = everyone.first_on(&open, |other| self.can_hurt(other));
        let before_wall = first.filter(|(hit, _)| wall.is_none() || hit.distance_m < open.length_m);
        before_wall
            .map(|(hit, other)| hit.on(other.id))
            .or(wall.map(|it| Impact::on_wall(&ray, it)))
    }

    /// As [`Self::first_on`], for any cast, with each actor in the shape that `volume_of` gives it, if any.
    pub(super) fn first_among<'a>(
        &self,
        cast: Cast,
        wall: Option<Hit>,
        everyone: &'a [Presence],
        volume_of: impl Fn(&'a Presence) -> Option<Volume<'a>>,
    ) -> Option<Impact> {
        let mut first = wall.map(|wall| Impact::on_wall(&cast, wall));
        for other in everyone.iter().filter(|other| self.can_hurt(other)) {
            if let Some(surface_hit) = volume_of(other).and_then(|volume| volume.hit(&cast))
                && first.is_none_or(|first| surface_hit.distance_m < first.distance_m)
            {
                first = Some(surface_hit.on(other.id));
            }
        }
        first
    }
}

impl SurfaceHit {
    pub(super) fn on(self, target: ActorId) -> Impact {
        let Self { point, normal, distance_m, zone } = self;
        Impact { struck: Struck::Actor(target, zone), point, normal, distance_m }
    }
}

impl Impact {
    pub(super) fn on_wall(cast: &Cast, wall: Hit) -> Self {
        let (point, normal) = match wall.started_inside {
            true => (cast.origin, -cast.direction),
            false => (wall.point, wall.normal),
        };
        Self { struck: Struck::Level(wall.object), point, normal, distance_m: wall.distance_m }
    }

    /// Emits the events of the hit, and of the damage that it does.
    pub(super) fn report(self, source: HitSource, arsenal: &Arsenal, emit: Emit) {
        let HitSource { mode, shot_id, predicted } = source;
        let zone = if let Struck::Actor(_, zone) = self.struck { zone } else { Zone::Body };
        let damage = arsenal.mode(mode).damage_at(self.distance_m, zone);
        emit(WeaponEvent::Hit { mode, shot_id, impact: self, damage, predicted });
        // A harmless grenade only bumps into its target.
        let is_bump = damage == 0.0 && arsenal.mode(mode).fuse_s > 0.0;
        if let (Struck::Actor(target, _), false) = (self.struck, is_bump) {
            let (weapon, zone) = (Some(mode.weapon), Some(zone));
            emit(WeaponEvent::Hurt { weapon, target, amount: damage, zone });
        }
    }
}
