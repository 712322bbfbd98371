//! What a bot knows in one tick without any probes.

use super::settings::AiSettings;
use crate::body::{BodySettings, Posture};
use crate::cover::{CoverOutput, CoverSettings};
use crate::presence::{ActorId, Crowd, Presence};
use crate::random::{ActorRng, RandomStream};
use crate::sense::Tolerances;
use crate::space::{DVec3, UP};
use crate::time::reached;
use crate::weapon::{Carried, Weapon};

/// An actor at the start of a tick, and the others around it.
#[derive(Clone, Copy)]
pub struct BotSituation<'a> {
    /// The session time at the tick's end.
    pub now_s: f64,
    /// The time that the tick covers.
    pub dt: f64,
    /// The actor.
    pub me: &'a Presence,
    /// All actors, in the order of their ids.
    pub everyone: &'a Crowd,
    /// How it behaves as a bot.
    pub settings: &'a AiSettings,
    /// How its body moves.
    pub body_settings: &'a BodySettings,
    /// How it takes cover.
    pub cover_settings: &'a CoverSettings,
    /// Whether its shots hurt its own team.
    pub friendly_fire: bool,
    /// What its cover did in the last tick.
    pub cover: &'a CoverOutput,
    /// The weapon in its hand. It is `None` if it has none, or if the engine handles its weapons.
    pub weapon: Option<(Carried, &'a Weapon)>,
    /// Its health, in points.
    pub health: f64,
    /// The state manager lets it walk.
    pub may_walk: bool,
    /// Its random numbers.
    pub rng: ActorRng,
}

impl<'a> BotSituation<'a> {
    pub(super) fn feet(&self) -> DVec3 {
        self.me.body.position
    }

    pub(super) fn radius_m(&self) -> f64 {
        self.me.body.capsule.radius_m
    }

    /// What it takes for cover.
    pub(super) fn tolerances(&self) -> Tolerances {
        self.cover_settings.tolerances(self.me.body.capsule, self.body_settings)
    }

    /// Where the muzzle would be with the feet at `feet`.
    pub(super) fn muzzle_at(&self, feet: DVec3, posture: Posture) -> DVec3 {
        feet + UP * self.cover_settings.muzzle_height_m(posture)
    }

    pub(super) fn muzzle(&self) -> DVec3 {
        self.muzzle_at(self.feet(), self.me.body.posture())
    }

    /// The range of its weapon.
    pub(super) fn range_m(&self) -> f64 {
        let mode = self.weapon.and_then(|(_, weapon)| weapon.main_mode());
        mode.map_or(f64::INFINITY, |mode| mode.range_m)
    }

    pub(super) fn actor(&self, id: ActorId) -> Option<&'a Presence> {
        Presence::find(self.everyone, id)
    }

    /// The other living actors.
    pub(super) fn others(&self) -> impl Iterator<Item = &'a Presence> + use<'a> {
        let me = self.me.id;
        self.everyone.iter().filter(move |other| other.is_up() && other.id != me)
    }

    /// The other living actors who may be within `reach_m` of a place, in no particular order.
    pub(super) fn others_around(
        &self,
        place: DVec3,
        reach_m: f64,
    ) -> impl Iterator<Item = &'a Presence> + use<'a> {
        let me = self.me.id;
        self.everyone.around(place, reach_m).filter(move |other| other.alive && other.id != me)
    }

    pub(super) fn is_past(&self, time_s: f64) -> bool {
        reached(self.now_s, time_s)
    }

    /// When a periodic task is next due. Each actor has its own random offset, so that the periodic
    /// work of many bots is spread over ticks.
    pub(super) fn next_due_s(&self, interval_s: f64) -> f64 {
        let phase = self.rng.sample(RandomStream::Schedule, 0, 0);
        ((self.now_s / interval_s - phase + 1e-6).floor() + 1.0 + phase) * interval_s
    }
}
