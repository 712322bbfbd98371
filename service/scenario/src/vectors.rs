//! Vectors to and from the wire, in whatever coordinates they are.

use defilade_sdk::v1::Vec3;
use glam::DVec3;

/// One that is missing is zero.
pub fn vector(wire: Option<Vec3>) -> DVec3 {
    DVec3::from_array(wire.unwrap_or_default().into())
}

/// As a message's field.
pub fn wire(vector: DVec3) -> Option<Vec3> {
    Some(vector.to_array().into())
}
