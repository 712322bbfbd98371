//! The position and rotation of a shape.

use glam::{DMat3, DQuat, DVec3};
use serde::{Deserialize, Serialize};

/// Where a shape's origin is, and how the shape is turned about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// In metres.
    pub position: DVec3,
    /// A unit quaternion.
    pub rotation: DQuat,
}

impl Pose {
    /// An unturned pose.
    pub fn at(position: DVec3) -> Self {
        Self { position, rotation: DQuat::IDENTITY }
    }

    /// The pose whose forward axis points along `forward`, with its up axis as near to `up` as that
    /// allows. `None` if either is zero or not finite, or if they are parallel.
    pub fn looking(position: DVec3, forward: DVec3, up: DVec3) -> Option<Self> {
        let forward = forward.try_normalize()?;
        let right = forward.cross(up.try_normalize()?);
        let right = (right.length() > 1e-6).then(|| right.normalize())?;
        let axes = DMat3::from_cols(right, forward, right.cross(forward));
        Some(Self { position, rotation: DQuat::from_mat3(&axes).normalize() })
    }

    /// Where a point that is fixed to a shape goes when the shape moves from this pose to `to`.
    pub(crate) fn carry(&self, point: DVec3, to: &Self) -> DVec3 {
        let shifted = point + (to.position - self.position);
        if self.rotation == to.rotation {
            return shifted;
        }
        to.position + to.rotation * (self.rotation.inverse() * (point - self.position))
    }
}
