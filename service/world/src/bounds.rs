//! Axis-aligned bounding boxes.

use glam::{DAffine3, DVec3};
use parry3d::bounding_volume::Aabb;

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) min: DVec3,
    pub(crate) max: DVec3,
}

impl Bounds {
    /// A box that contains and intersects nothing.
    pub(crate) const EMPTY: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    pub(crate) fn of(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all.with(Self { min: point, max: point }))
    }

    pub(crate) fn about(center: DVec3, half_size: DVec3) -> Self {
        Self { min: center - half_size, max: center + half_size }
    }

    pub(crate) fn center(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    pub(crate) fn half_size(&self) -> DVec3 {
        (self.max - self.min) * 0.5
    }

    /// The largest absolute value of any coordinate in the box.
    pub(crate) fn magnitude(&self) -> f64 {
        self.min.abs().max(self.max.abs()).max_element()
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn grown(self, margin: DVec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// All that the box passes over when it moves by `shift`.
    pub(crate) fn swept(self, shift: DVec3) -> Self {
        self.with(self.moved(shift))
    }

    pub(crate) fn moved(self, shift: DVec3) -> Self {
        Self { min: self.min + shift, max: self.max + shift }
    }

    pub(crate) fn transformed(&self, transform: &DAffine3) -> Self {
        let half_size = transform.matrix3.abs() * self.half_size();
        Self::about(transform.transform_point3(self.center()), half_size)
    }

    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether the gap to another box is less than `reach_m`.
    #[inline]
    pub(crate) fn is_nearer_than(&self, reach_m: f64, other: &Self) -> bool {
        let gap = (self.min - other.max).max(other.min - self.max).max(DVec3::ZERO);
        gap.length_squared() < reach_m * reach_m
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    pub(crate) fn corners(self) -> impl Iterator<Item = DVec3> {
        (0..8).map(move |corner: u8| {
            let high = [1, 2, 4].map(|axis| corner & axis != 0);
            DVec3::select(high.into(), self.max, self.min)
        })
    }

    /// The box in parry's `f32`, a little larger so that rounding loses nothing.
    pub(crate) fn to_aabb(self) -> Aabb {
        let Self { min, max } = self.grown(DVec3::splat(1e-3 + self.magnitude() * 1e-6));
        Aabb::new(min.as_vec3(), max.as_vec3())
    }
}
