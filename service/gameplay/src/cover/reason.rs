//! Why cover was refused or lost.

use serde::{Deserialize, Serialize};

/// What was measured, and what it was held against.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// What was measured.
    pub value: f64,
    /// The limit that it broke.
    pub limit: f64,
}

pub(super) fn figures(value: f64, limit: f64) -> Figures {
    Figures { value, limit }
}

/// Why cover, a run, a corner or a vault was refused or lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The wall's distance, in metres.
    TooFar(Figures),
    /// The wall's height, in metres.
    TooLow(Figures),
    /// Soft cover at this wall, or under this engage rule, needs a crouch.
    NeedsCrouch,
    /// The time since sticky cover was left, in seconds.
    Cooldown(Figures),
    /// A switch in the tuning is off.
    Disabled,
    /// The state manager forbids it.
    NotPermitted,
    /// There is no wall, or it is gone.
    NoWall,
    /// The wall's lean, in degrees.
    TooSlanted(Figures),
    /// The object is marked as no cover.
    MarkedNoCover,
    /// How directly the move input points at the wall, as a cosine.
    NotTowardWall(Figures),
    /// The tuning forbids this kind of cover in first person.
    FirstPerson,
    /// The actor is off the ground.
    Airborne,
    /// How long the actor pulled away, in seconds.
    PulledAway(Figures),
    /// How long the cover button was down, in seconds.
    Tapped(Figures),
    /// The actor walked past the end of the wall.
    WallEnded,
    /// The bend or the corner, in degrees.
    TooSharp(Figures),
    /// The depth of the wall around a corner, in metres.
    TooNarrow(Figures),
    /// The actor aimed, and aiming from cover is off.
    Aimed,
    /// The actor was teleported.
    Teleported,
    /// The actor left for a run to other cover.
    RunStarted,
    /// The button was released during a run.
    RunReleased,
    /// How long the run took, in seconds.
    RunTimedOut(Figures),
    /// Something keeps the body from where it has to go.
    Blocked,
    /// The actor vaulted over the wall.
    Vaulted,
    /// The wall's height, in metres, is too much for a vault.
    TooHigh(Figures),
    /// There is no room to pass over the wall.
    NoRoomToPass,
    /// There is no room or no floor behind the wall.
    NoRoomToLand,
    /// The floor drops by more than a step.
    Ledge,
    /// The owning client reported that it left.
    Reported,
    /// How far the reported wall is turned from the one that is there, in degrees.
    ReportMismatch(Figures),
}
