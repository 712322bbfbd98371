//! What actors know of one another: who is where, on which side, and what a shot can hit of them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::body::Body;
use crate::probe::Cast;
use crate::space::DVec3;
use crate::weapon::{HitBox, Volume};

/// Names an actor for as long as its session lasts. It is never used twice.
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
    /// The body is as it was at the tick's start, since the engine moves it after the tick.
    pub before_move: bool,
    /// What shots hit in place of the capsule, relative to the feet.
    pub hit_boxes: Option<Arc<[HitBox]>>,
    /// It can be hurt.
    pub alive: bool,
    /// How often it has teleported or respawned.
    pub jumps: u32,
}

impl Presence {
    /// Whether these two fight each other.
    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.id != other.id && (self.team.is_none() || self.team != other.team)
    }

    /// What shots can hit of it now.
    pub fn volume(&self) -> Volume<'_> {
        Volume {
            feet: self.body.position,
            radius_m: self.body.capsule.radius_m,
            height_m: self.body.height_m(),
            boxes: self.hit_boxes.as_deref().map(|boxes| (boxes, boxes, 0.0)),
        }
    }

    /// Whether a ray's line goes through a sphere around it. Hit boxes can reach out of the capsule.
    fn is_near(&self, ray: &Cast) -> bool {
        let half_m = self.body.height_m() / 2.0;
        let reach_m =
            if self.hit_boxes.is_some() { self.body.capsule.standing_height_m } else { half_m };
        let offset = self.body.at_height(half_m) - ray.origin;
        let along_m = offset.dot(ray.direction);
        offset.length_squared() - along_m * along_m <= reach_m * reach_m
    }
}

/// Those whom one actor's shots can hurt.
#[derive(Clone, Copy)]
pub struct Targets<'a> {
    /// The actor.
    pub me: &'a Presence,
    /// All actors.
    pub everyone: &'a [Presence],
    /// Its shots hurt its own team too.
    pub friendly_fire: bool,
}

impl Targets<'_> {
    /// How far along a ray the first of them is.
    pub(crate) fn first_on_m(&self, ray: &Cast) -> Option<f64> {
        let can_hurt = |other: &Presence| {
            other.alive
                && other.id != self.me.id
                && (self.friendly_fire || self.me.is_enemy_of(other))
        };
        let near = self.everyone.iter().filter(|other| other.is_near(ray) && can_hurt(other));
        near.filter_map(|other| Some(other.volume().hit(ray)?.distance_m)).reduce(f64::min)
    }
}
