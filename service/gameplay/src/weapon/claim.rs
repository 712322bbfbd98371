//! A claim: a round that a client says it has fired. `claim_check` decides whether it counts.

use serde::{Deserialize, Serialize};

use super::id::WeaponId;
use crate::input::Trigger;
use crate::presence::ActorId;
use crate::space::DVec3;

/// A round that a client fired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    /// Its number among the shooter's rounds; the next one if it has none.
    pub shot_id: Option<u64>,
    /// The weapon; whichever was in hand if it names none.
    pub weapon: Option<WeaponId>,
    /// Which of its modes.
    pub trigger: Trigger,
    /// When it was fired, in session time.
    pub fired_s: f64,
    /// The moment at which the shooter saw the others.
    pub seen_s: f64,
    /// The end of the tick in which it arrived. Its age is measured here, so that waiting for
    /// probes does not make it too old.
    pub received_s: f64,
    /// Where it left.
    pub origin: DVec3,
    /// At least one.
    pub pellets: Vec<Pellet>,
}

/// One pellet of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pellet {
    /// A unit vector.
    pub direction: DVec3,
    /// Whom the client saw it hit.
    pub target: Option<ActorId>,
}
