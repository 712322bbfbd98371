//! Spheres and upright capsules against one convex piece of the level.

use glam::DVec3;

use crate::bounds::Bounds;
use crate::placement::Placement;
use crate::solid::Solid;
use crate::triangle::Triangle;

/// A sweep that would penetrate a piece by no more than this is not stopped by it. That lets a
/// capsule slide along a surface that it touches, without catching on the seams.
const GRAZE_M: f64 = 1e-6;

/// A capsule overlaps a piece if it is deeper in it than this. Anything less counts as touching.
pub(crate) const OVERLAP_M: f64 = 1e-5;

/// Points nearer to each other than this give no direction.
const COINCIDENT_M: f64 = 1e-8;

/// All points within a radius of an upright line: a capsule, or a sphere if the line has no length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Capsule {
    /// The lower end of the line.
    pub(crate) low: DVec3,
    pub(crate) axis_m: f64,
    pub(crate) radius_m: f64,
}

impl Capsule {
    pub(crate) fn high(&self) -> DVec3 {
        self.low + DVec3::Z * self.axis_m
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds { min: self.low - self.radius_m, max: self.high() + self.radius_m }
    }

    pub(crate) fn axis_bounds(&self) -> Bounds {
        Bounds { min: self.low, max: self.high() }
    }

    pub(crate) fn moved(self, shift: DVec3) -> Self {
        Self { low: self.low + shift, ..self }
    }
}

/// The nearest approach between a piece and a capsule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// On the piece.
    pub(crate) point: DVec3,
    /// The unit vector along which the capsule separates from the piece fastest.
    pub(crate) normal: DVec3,
    /// Negative when they overlap.
    pub(crate) gap_m: f64,
}

/// A convex part of an object, in the world's frame.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece<'a> {
    Triangle(Triangle),
    Solid(&'a Solid, &'a Placement),
}

impl Piece<'_> {
    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        match *self {
            Self::Triangle(Triangle([a, b, c])) => {
                Bounds { min: a.min(b).min(c), max: a.max(b).max(c) }
            }
            Self::Solid(_, placement) => placement.bounds,
        }
    }

    pub(crate) fn contact(&self, capsule: Capsule) -> Contact {
        let (on_axis, point) = match self {
            Self::Triangle(triangle) => triangle.nearest_to_axis(capsule.low, capsule.high()),
            Self::Solid(solid, placement) => nearest_to_axis(capsule, |point| {
                let local = solid.nearest(placement.to_local.transform_point3(point));
                placement.to_world.transform_point3(local)
            }),
        };
        let distance_m = on_axis.distance(point);
        if distance_m < COINCIDENT_M {
            let (normal, height_m) = self.way_out(capsule);
            return Contact { point, normal, gap_m: height_m - capsule.radius_m };
        }
        Contact {
            point,
            normal: (on_axis - point) / distance_m,
            gap_m: distance_m - capsule.radius_m,
        }
    }

    /// How far the capsule travels along the unit vector `direction` before the piece stops it, and
    /// the contact there. A capsule that already overlaps the piece is only stopped from going
    /// deeper.
    ///
    /// The gap between convex shapes is a convex function of the travel, so Newton's steps close in
    /// from the near side and never pass through.
    pub(crate) fn sweep(
        &self,
        capsule: Capsule,
        start: Contact,
        direction: DVec3,
        length_m: f64,
    ) -> Option<(f64, Contact)> {
        let touching_m = start.gap_m.min(0.0);
        let (mut travel_m, mut contact) = (0.0, start);
        for _ in 0..64 {
            let closing = -contact.normal.dot(direction);
            if closing <= 0.0 {
                return None;
            }
            let gap_m = contact.gap_m - touching_m;
            if gap_m < -GRAZE_M {
                travel_m += gap_m / closing;
                break;
            }
            if gap_m - closing * (length_m - travel_m) >= -GRAZE_M {
                return None;
            }
            // Each step aims slightly below the surface, which distinguishes a real hit from a
            // graze. It must not go so deep that the capsule's axis enters the piece.
            let depth_m = (2.0 * GRAZE_M).min(capsule.radius_m);
            travel_m = (travel_m + (gap_m + depth_m) / closing).min(length_m);
            contact = self.contact(capsule.moved(direction * travel_m));
        }
        if travel_m < 1e-9 {
            return Some((0.0, start));
        }
        Some((travel_m, self.contact(capsule.moved(direction * travel_m))))
    }

    /// For a capsule whose axis is inside the piece, finds the nearest face to leave by. Returns
    /// its normal, and the height of the axis's deeper end above it.
    fn way_out(&self, capsule: Capsule) -> (DVec3, f64) {
        let mut best = (DVec3::Z, f64::NEG_INFINITY);
        let mut consider = |normal: DVec3, low_height_m: f64| {
            let height_m = low_height_m + (normal.z * capsule.axis_m).min(0.0);
            // The way down is left out, because a floor usually bars it.
            if normal.z > -0.7 && height_m > best.1 {
                best = (normal, height_m);
            }
        };
        match self {
            Self::Triangle(triangle) => {
                let normal = triangle.scaled_normal().normalize_or(DVec3::Z);
                for normal in [normal, -normal] {
                    consider(normal, normal.dot(capsule.low - triangle.0[0]));
                }
            }
            Self::Solid(solid, placement) => {
                let low = placement.to_local.transform_point3(capsule.low);
                solid.for_each_face(low, |face| {
                    consider(placement.to_world.matrix3 * face.normal, face.height_of(low));
                });
            }
        }
        best
    }
}

/// The nearest points on a capsule's axis and on a convex solid. `nearest` gives the solid's
/// closest point to any point. This searches the axis for the height at which that closest point is
/// level with it, or else ends at the top or bottom.
fn nearest_to_axis(capsule: Capsule, nearest: impl Fn(DVec3) -> DVec3) -> (DVec3, DVec3) {
    const LEVEL_M: f64 = 1e-10;
    let at = |z: f64| (capsule.low.with_z(z), nearest(capsule.low.with_z(z)));
    let (mut below, mut above) = (capsule.low.z, capsule.high().z);
    let bottom = at(below);
    if bottom.1.z <= below + LEVEL_M || above <= below {
        return bottom;
    }
    // The first guess is right for an upright solid. For a tilted one, the range is halved.
    let mut pair = at(bottom.1.z.min(above));
    for _ in 0..40 {
        let (z, rise_m) = (pair.0.z, pair.1.z - pair.0.z);
        if rise_m.abs() <= LEVEL_M || (rise_m > 0.0 && z >= above) {
            break;
        }
        if rise_m > 0.0 {
            below = z;
        } else {
            above = z;
        }
        pair = at(if pair.1.z >= above { above } else { (below + above) / 2.0 });
    }
    pair
}
