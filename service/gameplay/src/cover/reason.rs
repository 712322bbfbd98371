//! Why cover was refused or lost.

use serde::{Deserialize, Serialize};

use crate::sense::Obstacle;

/// A measured value and the limit that it broke, which explain a refusal.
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
    /// The wall is too far away. The figure is its distance, in metres.
    TooFar(Figures),
    /// The wall is too low. The figure is its height, in metres.
    TooLow(Figures),
    /// Soft cover at this wall, or under this engage rule, needs a crouch.
    NeedsCrouch,
    /// Soft cover is on cooldown. The figure is the time since cover was left, in seconds.
    Cooldown(Figures),
    /// A switch in the tuning is off.
    Disabled,
    /// The state manager forbids it.
    NotPermitted,
    /// There is no wall, or it is gone.
    NoWall,
    /// The wall leans too much. The figure is its angle from upright, in degrees.
    TooSlanted(Figures),
    /// The object is marked as no cover.
    MarkedNoCover,
    /// The move input does not point at the wall directly enough. The figure is a cosine.
    NotTowardWall(Figures),
    /// The tuning forbids this kind of cover in first person.
    FirstPerson,
    /// The actor is off the ground.
    Airborne,
    /// The actor pulled away from the wall. The figure is for how long, in seconds.
    PulledAway(Figures),
    /// The cover button was tapped. The figure is how long it was down, in seconds.
    Tapped(Figures),
    /// The actor walked past the end of the wall.
    WallEnded,
    /// The bend or the corner is too sharp. The figure is its angle, in degrees.
    TooSharp(Figures),
    /// The wall behind a corner is too short. The figure is its depth, in metres.
    TooNarrow(Figures),
    /// The actor aimed, and aiming from cover is off.
    Aimed,
    /// The actor was teleported.
    Teleported,
    /// The actor left for a run to other cover.
    RunStarted,
    /// The button was released during a run.
    RunReleased,
    /// The run took too long. The figure is its duration, in seconds.
    RunTimedOut(Figures),
    /// Something keeps the body from where it has to go.
    Blocked,
    /// The actor vaulted over the wall.
    Vaulted,
    /// The wall is too high to vault or to fire blind over. The figure is its height, in metres.
    TooHigh(Figures),
    /// There is no room to pass over the wall.
    NoRoomToPass,
    /// There is no room or no floor behind the wall.
    NoRoomToLand,
    /// The floor drops by more than a step.
    Ledge,
    /// The owning client reported that it left.
    Reported,
    /// The reported wall does not match the level. The figure is the angle between them, in
    /// degrees.
    ReportMismatch(Figures),
    /// It is a railing or the like. The figure is the share of it that is solid.
    MostlyOpen(Figures),
    /// No path leads to the wall.
    NoPath,
    /// Another actor is in cover there.
    Occupied,
}

impl From<Obstacle> for Reason {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Blocked => Self::Blocked,
            Obstacle::Ledge => Self::Ledge,
        }
    }
}
