//! What actors know of one another: position, team, and the shape that shots can hit.

mod crowd;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::crowd::band;
pub use self::crowd::{Crowd, Targets};
use crate::body::Body;
use crate::hitbox::{BlendedBoxes, HitBox, Volume};
use crate::space::DVec3;

/// Identifies an actor for as long as its session lasts. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ActorId(pub u32);

/// An actor as the others see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Presence {
    /// Who it is.
    pub id: ActorId,
    /// An actor without a team is the enemy of all.
    pub team: Option<Arc<str>>,
    /// Where it is.
    pub body: Body,
    /// The horizontal unit vector that it faces along; in cover, that it looks along.
    pub heading: DVec3,
    /// Whether `body` is from the start of the tick, because the engine moves it only afterwards.
    pub before_move: bool,
    /// What shots hit in place of the capsule, relative to the feet.
    pub hit_boxes: Option<Arc<[HitBox]>>,
    /// How far its pose lowers it behind cover.
    pub lower_m: f64,
    /// It is at a wall, so others who slide along that wall stop beside it.
    pub in_cover: bool,
    /// It can be hurt.
    pub alive: bool,
    /// It is alive, but has no health until it is revived.
    pub downed: bool,
    /// It has some health. One whose health the engine keeps may be alive without any.
    pub has_health: bool,
    /// How often it has teleported or respawned.
    pub teleports: u32,
    /// It has not used a weapon since then, so what hits now did not come from where it is.
    pub has_jumped: bool,
    /// How often it has respawned.
    pub respawns: u32,
}

impl Presence {
    /// Finds an actor among `everyone`, which must be sorted by id.
    pub(crate) fn find(everyone: &[Self], id: ActorId) -> Option<&Self> {
        Some(&everyone[Self::index_in(everyone, id)?])
    }

    fn index_in(everyone: &[Self], id: ActorId) -> Option<usize> {
        // Ids are counted up, so this is right until an actor is removed.
        let guess = id.0.checked_sub(everyone.first()?.id.0)? as usize;
        if everyone.get(guess).is_some_and(|it| it.id == id) {
            return Some(guess);
        }
        everyone.binary_search_by_key(&id, |other| other.id).ok()
    }

    /// Whether it is neither dead nor downed.
    pub fn is_up(&self) -> bool {
        self.alive && !self.downed
    }

    /// Whether it is up, and has health. Bots leave any other alone.
    pub fn can_fight(&self) -> bool {
        self.is_up() && self.has_health
    }

    /// Whether these two fight each other.
    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.id != other.id && !is_same_team(&self.team, &other.team)
    }

    pub(crate) fn damage_filter(&self, friendly_fire: bool) -> DamageFilter {
        DamageFilter {
            shooter: self.id,
            spared_team: self.team.clone().filter(|_| !friendly_fire),
            self_damage: false,
        }
    }

    /// From the feet to the top of the head, as it shows.
    pub fn height_m(&self) -> f64 {
        (self.body.height_m() - self.lower_m).max(2.0 * self.body.capsule.radius_m)
    }

    /// What shots can hit of it now.
    pub fn volume(&self) -> Volume<'_> {
        Volume {
            feet: self.body.position,
            radius_m: self.body.capsule.radius_m,
            height_m: self.height_m(),
            boxes: self.hit_boxes.as_deref().map(BlendedBoxes::fixed),
        }
    }
}

/// Team-mates usually share one copy of the name, which saves comparing it.
fn is_same_team(one: &Option<Arc<str>>, other: &Option<Arc<str>>) -> bool {
    one.as_ref()
        .zip(other.as_ref())
        .is_some_and(|(one, other)| Arc::ptr_eq(one, other) || one == other)
}

/// Who fired a shot, and so whom it can hurt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DamageFilter {
    pub(crate) shooter: ActorId,
    spared_team: Option<Arc<str>>,
    /// Its blast can hurt the shooter.
    #[serde(default)]
    self_damage: bool,
}

impl DamageFilter {
    /// For what hurts everyone. No actor has the id 0.
    pub(crate) fn of_nobody() -> Self {
        Self { shooter: ActorId(0), spared_team: None, self_damage: false }
    }

    pub(crate) fn with_self_damage(self, self_damage: bool) -> Self {
        Self { self_damage, ..self }
    }

    pub(crate) fn can_blast(&self, other: &Presence) -> bool {
        self.can_hurt(other) || (self.self_damage && other.alive && other.id == self.shooter)
    }

    pub(crate) fn can_hurt(&self, other: &Presence) -> bool {
        other.alive && other.id != self.shooter && !is_same_team(&self.spared_team, &other.team)
    }
}
