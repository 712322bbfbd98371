//! Converts between the engines' axes and units and the internal frame.

use defilade_gameplay::setting::Choice;
use glam::DVec3;
use serde::{Deserialize, Serialize};

/// A convention for axes and units. "In" is to the inner frame, and "out" is from it. Up stays up,
/// forward stays forward, and right stays right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Coordinates {
    /// Centimetres; X forward, Y right, Z up.
    Unreal,
    /// Metres; X right, Y up, Z forward.
    Unity,
    /// Metres; X right, Y up, Z back. glTF files use these units and this up axis.
    Godot,
    /// Metres; X right, Y forward, Z up. The same as the inner frame.
    ZUp,
}

impl Choice for Coordinates {
    const ALL: &'static [Self] = Self::ALL;
    const NAMES: &'static [&'static str] = &["unreal", "unity", "godot", "z_up"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Coordinates {
    /// Every convention.
    pub const ALL: &[Self] = &[Self::Unreal, Self::Unity, Self::Godot, Self::ZUp];

    /// A point or a velocity, in the inner frame.
    pub fn point_in(self, point: DVec3) -> DVec3 {
        let turned = self.direction_in(point);
        if self == Self::Unreal { turned / self.units_per_metre() } else { turned }
    }

    /// A point or a velocity of the inner frame, in this convention.
    pub fn point_out(self, point: DVec3) -> DVec3 {
        self.direction_out(point * self.units_per_metre())
    }

    /// A direction in the inner frame. Its length stays the same.
    pub fn direction_in(self, direction: DVec3) -> DVec3 {
        let DVec3 { x, y, z } = direction;
        match self {
            Self::Unreal => DVec3::new(y, x, z),
            Self::Unity => DVec3::new(x, z, y),
            Self::Godot => DVec3::new(x, 0.0 - z, y),
            Self::ZUp => direction,
        }
    }

    /// A direction of the inner frame, in this convention. Its length stays the same.
    pub fn direction_out(self, direction: DVec3) -> DVec3 {
        let DVec3 { x, y, z } = direction;
        let turned = match self {
            Self::Unreal => DVec3::new(y, x, z),
            Self::Unity => DVec3::new(x, z, y),
            Self::Godot => DVec3::new(x, z, -y),
            Self::ZUp => direction,
        };
        // Adding zero turns -0.0 into 0.0, which prints plainly and takes no room on the wire.
        turned + 0.0
    }

    /// A length or a speed, in metres.
    pub fn length_in(self, length: f64) -> f64 {
        length / self.units_per_metre()
    }

    /// A length or a speed in metres, in this convention's unit.
    pub fn length_out(self, length_m: f64) -> f64 {
        length_m * self.units_per_metre() + 0.0
    }

    fn units_per_metre(self) -> f64 {
        if self == Self::Unreal { 100.0 } else { 1.0 }
    }
}
