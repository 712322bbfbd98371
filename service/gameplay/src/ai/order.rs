//! What a host can tell a bot to do.

use serde::{Deserialize, Serialize};

use super::errand::Outcome;
use super::situation::BotSituation;
use crate::presence::ActorId;
use crate::saved;
use crate::space::{DVec3, flat};

/// The most points of a patrol.
pub const MOST_PATROL_POINTS: usize = 64;

/// A place this far above or below the middle of an area is in it, whatever its radius.
const STOREY_M: f64 = 1.0;

/// An order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// Go to a place.
    MoveTo(DVec3),
    /// Stay in an area.
    Hold(Area),
    /// Stay near an actor.
    Follow(ActorId),
    /// Go from point to point, and round again.
    Patrol {
        /// At least one.
        #[serde(deserialize_with = "saved::list::<MOST_PATROL_POINTS, _, _, _>")]
        points: Vec<DVec3>,
        /// The index of the one that it goes to.
        next: usize,
    },
    /// Close in on an actor, and fight it.
    Assault(ActorId),
}

/// Why an order has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderEnd {
    /// The bot has arrived, or the actor that the order names is down or gone.
    Done,
    /// No path leads there.
    Unreachable,
    /// The host gave another order, or none.
    Replaced,
}

/// The ground that a bot keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Its middle.
    pub centre: DVec3,
    /// How far it reaches from there.
    pub radius_m: f64,
}

impl Area {
    pub(super) fn contains(&self, point: DVec3) -> bool {
        let offset = point - self.centre;
        flat(offset).length() <= self.radius_m && offset.z.abs() <= self.radius_m.max(STOREY_M)
    }

    pub(super) fn widened(self, by_m: f64) -> Self {
        Self { radius_m: self.radius_m + by_m, ..self }
    }
}

impl Order {
    /// Whether the actor that it names is down or gone.
    pub(super) fn has_lapsed(&self, now: &BotSituation) -> bool {
        match *self {
            Self::Follow(leader) => now.actor(leader).is_none_or(|it| !it.alive),
            Self::Assault(quarry) => now.actor(quarry).is_none_or(|it| !it.can_fight()),
            _ => false,
        }
    }

    /// Goes on after a trip that was made for it. Returns why it ends, if it does.
    pub(super) fn after_trip(&mut self, outcome: Outcome) -> Option<OrderEnd> {
        match (self, outcome) {
            (_, Outcome::Unreachable) => return Some(OrderEnd::Unreachable),
            (Self::MoveTo(_), Outcome::Arrived) => return Some(OrderEnd::Done),
            (Self::Patrol { points, next }, Outcome::Arrived) => {
                *next = next.wrapping_add(1) % points.len().max(1);
            }
            _ => {}
        }
        None
    }
}
