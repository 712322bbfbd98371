//! The controls that a player or a bot gives an actor.

use serde::{Deserialize, Serialize};

use crate::body::{Body, BodySettings};
use crate::space::{DVec3, FORWARD, Side, flat, heading};

/// A move input shorter than this is stick noise, and points nowhere.
const DEAD_ZONE: f64 = 0.1;

/// An actor's controls in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// Horizontal, and at most 1 long.
    pub movement: DVec3,
    /// Where the camera points.
    pub view: View,
    /// Where the camera is, if not at the eyes.
    pub camera: Option<DVec3>,
    /// The shoulder that the camera looks over.
    pub shoulder: Side,
    /// The player has chosen the first-person camera.
    pub first_person: bool,
    /// Takes, upgrades or leaves sticky cover.
    pub cover: Button,
    /// Jumps or vaults.
    pub jump: Button,
    /// The primary trigger.
    pub fire: Button,
    /// The secondary trigger.
    pub alt_fire: Button,
    /// Fills the magazine.
    pub reload: Button,
    /// Takes the pickup that is prompted, or revives.
    pub interact: Button,
    /// Aims a throw while it is held, and throws when it is let go.
    #[serde(default)]
    pub throw: Button,
    /// Strikes a blow.
    #[serde(default)]
    pub melee: Button,
    /// Held to crouch.
    pub crouch: bool,
    /// Held to sprint.
    pub sprint: bool,
    /// Held to aim.
    pub aim: bool,
    /// How far along its aim a player who sees the others late sees a target, or 0 if it sees none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen_target_m: Option<f64>,
}

/// Where a camera points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum View {
    /// Along a unit vector.
    Along(DVec3),
    /// At a point, wherever the camera goes.
    At(DVec3),
    /// The camera is fixed, and this point is under the cursor.
    Cursor(DVec3),
}

/// A weapon's two ways to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// Under the `fire` button.
    Primary,
    /// Under the `alt_fire` button.
    Secondary,
}

impl Trigger {
    /// The primary, then the secondary.
    pub const BOTH: [Self; 2] = [Self::Primary, Self::Secondary];
}

/// A button that acts on a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    /// It is down now.
    pub held: bool,
    /// How often it went down since the last tick.
    pub presses: u32,
}

/// The ray under the crosshair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where it starts.
    pub position: DVec3,
    /// A unit vector.
    pub forward: DVec3,
    /// The horizontal unit vector that the player means by "ahead".
    pub heading: DVec3,
}

impl Camera {
    /// The point of the ray that is level with the body. Aiming starts there, so that it ignores
    /// whatever lies between a third-person camera and its actor.
    pub fn beyond(&self, body: &Body) -> DVec3 {
        let ahead_m = flat(body.position - self.position).dot(self.heading);
        let closing = self.forward.dot(self.heading);
        let head_m = (body.at_height(body.height_m()) - self.position).dot(self.forward);
        let skipped_m = if closing > 0.1 { (ahead_m / closing).min(head_m) } else { head_m };
        self.position + self.forward * skipped_m.max(0.0)
    }
}

impl Default for Input {
    fn default() -> Self {
        Self::looking(FORWARD)
    }
}

impl Input {
    /// Nothing held, and the camera along the unit vector `look`.
    pub fn looking(look: DVec3) -> Self {
        Self {
            movement: DVec3::ZERO,
            view: View::Along(look),
            camera: None,
            shoulder: Side::Right,
            first_person: false,
            cover: Button::default(),
            jump: Button::default(),
            fire: Button::default(),
            alt_fire: Button::default(),
            reload: Button::default(),
            interact: Button::default(),
            throw: Button::default(),
            melee: Button::default(),
            crouch: false,
            sprint: false,
            aim: false,
            seen_target_m: None,
        }
    }

    /// The button that is one of the triggers.
    pub fn trigger(&self, trigger: Trigger) -> Button {
        match trigger {
            Trigger::Primary => self.fire,
            Trigger::Secondary => self.alt_fire,
        }
    }

    /// The camera of an actor with this input.
    pub fn camera(&self, body: &Body, settings: &BodySettings) -> Camera {
        let position = self.camera.unwrap_or_else(|| body.eyes(settings));
        let forward = match self.view {
            View::Along(look) => look,
            View::At(point) | View::Cursor(point) => (point - position).normalize_or(body.facing),
        };
        Camera { position, forward, heading: self.heading(body) }
    }

    /// The horizontal unit vector that the player means by "ahead".
    pub fn heading(&self, body: &Body) -> DVec3 {
        let ahead = match self.view {
            View::Along(look) => look,
            View::At(point) => point - self.camera.unwrap_or(body.position),
            View::Cursor(point) => point - body.position,
        };
        heading(ahead).unwrap_or(body.facing)
    }
}

/// The direction of a move input as a unit vector, or `None` inside the dead zone.
pub(crate) fn intent(movement: DVec3) -> Option<DVec3> {
    (movement.length() >= DEAD_ZONE).then(|| movement.normalize())
}

impl Button {
    /// Sets whether the button is down, with `presses` counted since it was last set. Going down
    /// counts as a press even if none was counted.
    pub fn update(&mut self, held: bool, presses: u32) {
        let went_down = u32::from(held && !self.held);
        *self = Self { held, presses: self.presses.saturating_add(presses.max(went_down)) };
    }

    /// It went down since the last tick.
    pub fn pressed(self) -> bool {
        self.presses > 0
    }
}
