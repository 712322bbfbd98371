//! The frame of the rules: metres, right-handed, X right, Y forward, Z up.

use serde::{Deserialize, Serialize};

pub use glam::DVec3;

/// Straight up.
pub const UP: DVec3 = DVec3::Z;

/// Where an unturned actor or shape faces.
pub const FORWARD: DVec3 = DVec3::Y;

/// The horizontal part of a vector.
pub fn flat(vector: DVec3) -> DVec3 {
    vector.with_z(0.0)
}

/// The horizontal unit vector that `vector` points along, unless it is vertical or zero.
pub fn heading(vector: DVec3) -> Option<DVec3> {
    let flat = flat(vector);
    (flat.length_squared() > 1e-12).then(|| flat.normalize())
}

/// The right hand of someone who faces along the horizontal `facing`.
pub fn right_of(facing: DVec3) -> DVec3 {
    DVec3::new(facing.y, -facing.x, 0.0)
}

/// `direction` turned about the up axis. A positive angle turns to the right.
pub fn turned(direction: DVec3, yaw_deg: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(yaw_deg.to_radians());
    (flat(direction) * cos + right_of(direction) * sin).with_z(direction.z)
}

/// The turn, from -180 to 180 degrees, that takes the heading of `from` to that of `to`.
pub fn yaw_between_deg(from: DVec3, to: DVec3) -> f64 {
    libm::atan2(right_of(from).dot(to), flat(from).dot(to)).to_degrees()
}

/// The cosine of an angle in degrees, equal on every machine.
pub fn cos_deg(angle_deg: f64) -> f64 {
    libm::cos(angle_deg.to_radians())
}

/// The share of a gap that closes in `dt` when it shrinks by `rate` times its size each second.
/// Two short ticks close as much as one long one.
pub fn easing(rate_per_s: f64, dt: f64) -> f64 {
    1.0 - libm::exp(-rate_per_s * dt)
}

/// Left or right. At a wall, they are those of someone who faces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The left.
    Left,
    /// The right.
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side of an offset that counts to the right.
    pub fn of(offset: f64) -> Self {
        if offset < 0.0 { Self::Left } else { Self::Right }
    }

    /// -1 for the left, 1 for the right.
    pub fn sign(self) -> f64 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    /// The other side.
    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }
}
