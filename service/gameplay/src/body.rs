//! An actor's capsule: where it is, and how it is told to move.

use serde::{Deserialize, Serialize};

use crate::saved::{InvalidState, ensure};
use crate::setting::settings;
use crate::space::{DVec3, FORWARD, UP};

settings! {
    /// The size of a body, and how it moves.
    pub struct BodySettings {
        /// The capsule's radius.
        radius_m: f64 = "radius_cm", 30.0, 1.0..=200.0;
        /// The capsule's height when standing.
        standing_height_m: f64 = "standing_height_cm", 172.0, 10.0..=1000.0;
        /// The capsule's height when crouched.
        crouched_height_m: f64 = "crouched_height_cm", 120.0, 10.0..=1000.0;
        /// How far under the top of the capsule the eyes are.
        eye_drop_m: f64 = "eye_drop_cm", 12.0, 0.0..=100.0;
        /// The speed of a full move input.
        run_speed_m_s: f64 = "run_speed_cm_s", 500.0, 0.0..=5000.0;
        /// The speed of a full move input when sprinting.
        sprint_speed_m_s: f64 = "sprint_speed_cm_s", 700.0, 0.0..=5000.0;
        /// The speed of a full move input when crouched.
        crouch_speed_m_s: f64 = "crouch_speed_cm_s", 200.0, 0.0..=5000.0;
        /// The speed of a full move input along cover.
        cover_speed_m_s: f64 = "cover_speed_cm_s", 200.0, 0.0..=5000.0;
        /// How hard the body accelerates and brakes. Cover plans its stops with this, so for a body
        /// that the engine moves, keep it at or under what that body can brake.
        acceleration_m_s2: f64 = "acceleration_cm_s2", 2000.0, 100.0..=100_000.0;
        /// The highest step that the body walks up or down.
        step_height_m: f64 = "step_height_cm", 35.0, 0.0..=200.0;
        /// The steepest slope that the body walks up.
        max_slope_deg: f64 = "max_slope_deg", 45.0, 0.0..=80.0;
        /// How fast a hosted body gains speed when it falls.
        gravity_m_s2: f64 = "gravity_cm_s2", 980.0, 0.0..=10_000.0;
        /// The upward speed with which a hosted body jumps.
        jump_speed_m_s: f64 = "jump_speed_cm_s", 420.0, 0.0..=5000.0;
    }
}

impl BodySettings {
    /// The capsule that these settings describe.
    pub fn capsule(&self) -> Capsule {
        Capsule {
            radius_m: self.radius_m,
            standing_height_m: self.standing_height_m,
            crouched_height_m: self.crouched_height_m,
        }
    }
}

/// Whether a body stands or crouches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    /// At its full height.
    Standing,
    /// At its crouched height.
    Crouched,
}

impl Posture {
    /// Crouched if the condition holds, and otherwise standing.
    pub fn crouched_if(condition: bool) -> Self {
        if condition { Self::Crouched } else { Self::Standing }
    }
}

/// The size of an upright capsule in both postures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capsule {
    /// The radius.
    pub radius_m: f64,
    /// From the feet to the top when standing.
    pub standing_height_m: f64,
    /// From the feet to the top when crouched.
    pub crouched_height_m: f64,
}

impl Capsule {
    /// From the feet to the top in a posture. It is never less than the diameter.
    pub fn height_m(&self, posture: Posture) -> f64 {
        let height_m = match posture {
            Posture::Standing => self.standing_height_m,
            Posture::Crouched => self.crouched_height_m,
        };
        height_m.max(2.0 * self.radius_m)
    }

    pub(crate) fn validate(&self, field: &str) -> Result<(), InvalidState> {
        let sizes_m = [self.radius_m, self.standing_height_m, self.crouched_height_m];
        let fits = sizes_m.iter().all(|size_m| (0.001..=100.0).contains(size_m));
        ensure(fits, field, "its sizes must be from 1 mm to 100 m")
    }
}

/// Where a body is and what it does, as the engine reported it or the hosted capsule left it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The lowest point of the capsule.
    pub position: DVec3,
    /// In metres a second, relative to what the body stands on.
    pub velocity: DVec3,
    /// For a hosted body in the air, the horizontal velocity of the ground that it left. It steers
    /// relative to that, so a jump on a train lands on the train.
    #[serde(default)]
    pub launch_velocity: DVec3,
    /// A horizontal unit vector.
    pub facing: DVec3,
    /// The body stands on something.
    pub grounded: bool,
    /// The posture that the body really has, whatever it was asked to take.
    pub crouched: bool,
    /// The body's size.
    pub capsule: Capsule,
}

impl Body {
    /// The fastest that pushes can make a body.
    pub const FASTEST_PUSH_M_S: f64 = 100.0;

    /// A body that stands still.
    pub fn standing(position: DVec3, capsule: Capsule) -> Self {
        Self {
            position,
            velocity: DVec3::ZERO,
            launch_velocity: DVec3::ZERO,
            facing: FORWARD,
            grounded: true,
            crouched: false,
            capsule,
        }
    }

    /// The posture that the body has now.
    pub fn posture(&self) -> Posture {
        Posture::crouched_if(self.crouched)
    }

    /// From the feet to the top, in the present posture.
    pub fn height_m(&self) -> f64 {
        self.capsule.height_m(self.posture())
    }

    /// The point of the capsule's axis at a height above the feet.
    pub fn at_height(&self, height_m: f64) -> DVec3 {
        self.position + UP * height_m
    }

    /// Where the eyes are, in the present posture.
    pub fn eyes(&self, settings: &BodySettings) -> DVec3 {
        self.at_height(self.height_m() - settings.eye_drop_m)
    }
}

/// How the rules want a body to move next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drive {
    /// In metres a second, relative to what the body stands on. Horizontal, unless `guided`.
    pub velocity: DVec3,
    /// The horizontal unit vector that the body is to face after the move.
    pub facing: DVec3,
    /// Crouch; or else stand, where there is room.
    pub crouch: bool,
    /// Leave the ground, if on it.
    pub jump: bool,
    /// Take `velocity` at once and ignore gravity, as in a vault. Walls still stop the body.
    pub guided: bool,
}
