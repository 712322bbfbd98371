//! A ray, in the frame of whatever it is tested against.

use glam::DVec3;

/// Distances along a ray count in lengths of `direction`. A cast's unit direction is transformed into
/// an object's frame without being normalized, so those distances stay in metres.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub(crate) origin: DVec3,
    pub(crate) direction: DVec3,
}
