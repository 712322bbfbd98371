//! What a bot knows in one tick without any probes.

use super::battlefield::{Battlefield, Mark, Marks, Role};
use super::order::Area;
use super::ranges::Ranges;
use super::settings::AiSettings;
use crate::body::{BodySettings, Posture};
use crate::cover::{CoverOutput, CoverSettings};
use crate::presence::{ActorId, Crowd, Presence};
use crate::random::{ActorRng, RandomStream};
use crate::sense::Tolerances;
use crate::space::{DVec3, UP};
use crate::time::reached;
use crate::weapon::{Carried, CombatSettings, ModeSettings, Weapon};

/// Those in a squad work together within this distance of each other.
const SQUAD_M: f64 = 40.0;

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
    /// Whom its shots and blasts hurt.
    pub combat_settings: &'a CombatSettings,
    /// What there is to notice of the fight.
    pub battlefield: &'a Battlefield,
    /// What its cover did in the last tick.
    pub cover: &'a CoverOutput,
    /// The weapon in its hand. It is `None` if it has none, or if the engine handles its weapons.
    pub weapon: Option<(Carried, &'a Weapon)>,
    /// The grenade that it has to throw.
    pub grenade: Option<&'a ModeSettings>,
    /// The blow that it can strike.
    pub melee: Option<&'a ModeSettings>,
    /// How near it must be to revive a team-mate.
    pub revive_reach_m: f64,
    /// Its health, in points.
    pub health: f64,
    /// The state manager lets it walk, and nothing else holds it in its place.
    pub may_walk: bool,
    /// The state manager lets it sprint.
    pub may_sprint: bool,
    /// It can take cover, and so vault it.
    pub may_vault: bool,
    /// Its random numbers.
    pub rng: ActorRng,

    /// The distances at which it fights. A bot fills in this field and those below it for itself.
    pub ranges: Ranges,
    /// The ground that it has to keep to.
    pub area: Option<Area>,
    /// It holds a cover node.
    pub holds_node: bool,
    /// Near misses spoil its aim, and keep it down.
    pub is_suppressed: bool,
    /// It fires at a hidden target, and stays where it is.
    pub gives_covering_fire: bool,
    /// Whom its squad fires at.
    pub squad_target: Option<ActorId>,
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

    /// Where it puts the camera to take the cover just ahead, so that the button cannot start a run
    /// to another wall.
    pub(super) fn waist(&self) -> DVec3 {
        self.me.body.at_height(self.me.body.capsule.crouched_height_m / 2.0)
    }

    /// Whether the weapon in its hand can still fire. One that the engine keeps is taken to.
    pub(super) fn has_ammo(&self) -> bool {
        self.weapon.is_none_or(|(carried, weapon)| {
            weapon.main_mode().is_some_and(|mode| carried.ammo >= mode.ammo_cost)
        })
    }

    pub(super) fn may_be_at(&self, place: DVec3) -> bool {
        self.area.is_none_or(|area| area.contains(place))
    }

    pub(super) fn actor(&self, id: ActorId) -> Option<&'a Presence> {
        Presence::find(self.everyone, id)
    }

    /// The number of its team on the battlefield.
    pub(super) fn team(&self) -> Option<usize> {
        self.battlefield.teams.get(self.everyone.index_of(self.me.id)?).copied()
    }

    /// The marks of its team-mates within a distance.
    pub(super) fn mates<T>(
        &self,
        marks: &'a Marks<T>,
        reach_m: f64,
    ) -> impl Iterator<Item = &'a Mark<T>> + use<'a, T> {
        let (me, team, feet) = (self.me.id, self.team(), self.feet());
        let band = marks.band(reach_m, feet).iter();
        band.filter(move |it| (Some(it.team) == team) & it.is_within(reach_m, feet) & (it.id != me))
    }

    /// The others of its squad who are up, if it is in one.
    pub(super) fn squad(&self) -> impl Iterator<Item = (ActorId, Role)> + use<'a> {
        let members = self.settings.squad.then(|| self.mates(&self.battlefield.roles, SQUAD_M));
        members.into_iter().flatten().map(|it| (it.id, it.what))
    }

    /// The other living actors who may be within `reach_m` of a place, in no particular order.
    pub(super) fn others_around(
        &self,
        place: DVec3,
        reach_m: f64,
    ) -> impl Iterator<Item = &'a Presence> + use<'a> {
        let me = self.me.id;
        self.everyone.around(place, reach_m).filter(move |other| other.id != me)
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
