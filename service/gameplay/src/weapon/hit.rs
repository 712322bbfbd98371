//! Finding what a pellet hits first, and reporting the hit.

use super::arsenal::Arsenal;
use super::event::{Emit, WeaponEvent};
use super::id::ModeId;
use super::round::{Impact, Struck};
use crate::hitbox::Volume;
use crate::presence::{DamageFilter, Presence};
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
    /// The first thing that a cast hits: `wall`, or an actor that can be hurt.
    pub(super) fn first_on(
        &self,
        cast: Cast,
        wall: Option<Hit>,
        everyone: &[Presence],
    ) -> Option<Impact> {
        self.first_among(cast, wall, everyone, Presence::volume)
    }

    /// As [`Self::first_on`], with each actor in the shape that `volume_of` gives it.
    pub(super) fn first_among<'a>(
        &self,
        cast: Cast,
        wall: Option<Hit>,
        everyone: &'a [Presence],
        volume_of: impl Fn(&'a Presence) -> Volume<'a>,
    ) -> Option<Impact> {
        let mut first = wall.map(|wall| Impact::on_wall(&cast, wall));
        for other in everyone.iter().filter(|other| self.can_hurt(other)) {
            if let Some(surface_hit) = volume_of(other).hit(&cast)
                && first.is_none_or(|first| surface_hit.distance_m < first.distance_m)
            {
                let (point, normal, distance_m) =
                    (surface_hit.point, surface_hit.normal, surface_hit.distance_m);
                let struck = Struck::Actor(other.id, surface_hit.zone);
                first = Some(Impact { struck, point, normal, distance_m });
            }
        }
        first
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
        emit(WeaponEvent::Hit { mode, shot_id, impact: self, predicted });
        if let Struck::Actor(target, zone) = self.struck {
            let amount = arsenal.mode(mode).damage_at(self.distance_m, zone);
            emit(WeaponEvent::Hurt { weapon: mode.weapon, target, amount, zone: Some(zone) });
        }
    }
}
