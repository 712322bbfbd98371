//! Vectors and lengths: checked on the way in, and converted both ways.

use defilade_gameplay::body::Body;
use defilade_gameplay::space::DVec3;
use defilade_proto::v1::{self, Refusal, Vec3};
use defilade_world::Coordinates;

use super::{choice, invalid};

/// The largest coordinate, length or speed, in metres. Up to here, squares and sums stay precise
/// enough.
pub(crate) const FURTHEST_M: f64 = 1e7;

/// A session's axes and unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Space(pub(crate) Coordinates);

impl Space {
    pub(crate) fn read(field: &str, number: i32, default: Coordinates) -> Result<Self, Refusal> {
        Ok(Self(coordinates_in(choice(field, number)?).unwrap_or(default)))
    }

    pub(crate) fn name(self) -> v1::Coordinates {
        coordinates_out(self.0)
    }

    /// A point or a velocity.
    pub(crate) fn point_in(self, field: &str, point: Vec3) -> Result<DVec3, Refusal> {
        Ok(self.0.point_in(self.checked(field, point)?))
    }

    pub(crate) fn optional_point_in(
        self,
        field: &str,
        point: Option<Vec3>,
    ) -> Result<Option<DVec3>, Refusal> {
        point.map(|point| self.point_in(field, point)).transpose()
    }

    pub(crate) fn required_point_in(
        self,
        field: &str,
        point: Option<Vec3>,
    ) -> Result<DVec3, Refusal> {
        self.point_in(field, point.ok_or_else(|| invalid(field, "", "it must be given"))?)
    }

    /// A vector without a unit, of any length.
    pub(crate) fn vector_in(self, field: &str, vector: Vec3) -> Result<DVec3, Refusal> {
        Ok(self.0.direction_in(self.checked(field, vector)?))
    }

    /// A unit vector.
    pub(crate) fn direction_in(self, field: &str, direction: Vec3) -> Result<DVec3, Refusal> {
        let unit = self.vector_in(field, direction)?.try_normalize();
        unit.ok_or_else(|| invalid(field, shown(direction), "a direction must not be zero"))
    }

    /// Reads a length that is above 0, and at most `most_m`.
    pub(crate) fn bounded_size_in(
        self,
        field: &str,
        size: f64,
        most_m: f64,
    ) -> Result<f64, Refusal> {
        let rule = || format!("it must be above 0, and at most {}", self.length(most_m));
        let size_m = self.0.length_in(size);
        (size_m > 0.0 && size_m <= most_m)
            .then_some(size_m)
            .ok_or_else(|| invalid(field, size, rule()))
    }

    /// Reads a length that is from 0 to `most_m`.
    pub(crate) fn distance_in(self, field: &str, size: f64, most_m: f64) -> Result<f64, Refusal> {
        let rule = || format!("it must be from 0 to {}", self.length(most_m));
        let size_m = self.0.length_in(size);
        (0.0..=most_m)
            .contains(&size_m)
            .then_some(size_m)
            .ok_or_else(|| invalid(field, size, rule()))
    }

    /// Reads the velocity of a push.
    pub(crate) fn push_in(self, push: &v1::Push) -> Result<DVec3, Refusal> {
        let velocity = self.required_point_in("velocity", push.velocity)?;
        self.distance_in("velocity", self.length(velocity.length()), Body::FASTEST_PUSH_M_S)?;
        Ok(velocity)
    }

    /// A length above zero.
    pub(crate) fn size_in(self, field: &str, size: f64) -> Result<f64, Refusal> {
        let most = self.0.length_out(FURTHEST_M);
        if size > 0.0 && size <= most {
            return Ok(self.0.length_in(size));
        }
        Err(invalid(field, size, format!("it must be above 0 and at most {most:e}")))
    }

    fn checked(self, field: &str, vector: Vec3) -> Result<DVec3, Refusal> {
        let (raw, most) = (DVec3::from_array(vector.into()), self.0.length_out(FURTHEST_M));
        if raw.abs().cmple(DVec3::splat(most)).all() {
            return Ok(raw);
        }
        Err(invalid(field, shown(vector), format!("each part must be finite and within {most:e}")))
    }

    /// A point or a velocity.
    pub(crate) fn point(self, point: DVec3) -> Option<Vec3> {
        Some(self.0.point_out(point).to_array().into())
    }

    pub(crate) fn direction(self, direction: DVec3) -> Option<Vec3> {
        Some(self.0.direction_out(direction).to_array().into())
    }

    /// A length or a speed.
    pub(crate) fn length(self, length_m: f64) -> f64 {
        self.0.length_out(length_m)
    }
}

/// The convention that a message names, unless it leaves it unspecified.
pub fn coordinates_in(wire: v1::Coordinates) -> Option<Coordinates> {
    Coordinates::ALL.iter().copied().find(|&known| coordinates_out(known) == wire)
}

/// A convention as a message names it.
pub fn coordinates_out(coordinates: Coordinates) -> v1::Coordinates {
    match coordinates {
        Coordinates::Unreal => v1::Coordinates::Unreal,
        Coordinates::Unity => v1::Coordinates::Unity,
        Coordinates::Godot => v1::Coordinates::Godot,
        Coordinates::ZUp => v1::Coordinates::ZUp,
    }
}

fn shown(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{x:?}, {y:?}, {z:?}]")
}
