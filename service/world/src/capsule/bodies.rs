//! Other bodies in the way. They stop a body as upright walls do, so nobody stands on a head.

use defilade_gameplay::body::Body;
use defilade_gameplay::space::flat;
use glam::DVec3;

use crate::piece::{Capsule, Contact};

/// A move that closes in by less than this share of its length only slides past.
const GRAZE: f64 = 1e-6;

/// The share of `shift` that a capsule travels before one of `others` stops it, and the contact there.
/// Bodies that overlap already can move in any way but nearer.
pub(super) fn first_in_the_way(
    others: &[Body],
    capsule: Capsule,
    shift: DVec3,
) -> Option<(f64, Contact)> {
    let (way, feet_z) = (flat(shift), capsule.low.z - capsule.radius_m);
    let stops = others.iter().filter_map(|other| {
        let top_z = other.position.z + other.height_m();
        let is_level = feet_z < top_z && other.position.z < capsule.high().z + capsule.radius_m;
        let (offset, apart_m) =
            (flat(capsule.low - other.position), capsule.radius_m + other.capsule.radius_m);
        let closing = -offset.dot(way);
        if !is_level || closing <= GRAZE * way.length() * offset.length() || closing == 0.0 {
            return None;
        }
        let outside = (offset.length_squared() - apart_m * apart_m).max(0.0);
        let discriminant = closing * closing - way.length_squared() * outside;
        let share = (discriminant >= 0.0).then(|| outside / (closing + discriminant.sqrt()))?;
        let normal = (offset + way * share).try_normalize().filter(|_| share <= 1.0)?;
        // The touch is at the capsule's own top, where nothing can be taken for a step.
        let point = capsule.high() + shift * share - normal * capsule.radius_m
            + DVec3::Z * capsule.radius_m;
        Some((share, Contact { point, normal, gap_m: 0.0 }))
    });
    stops.min_by(|a, b| a.0.total_cmp(&b.0))
}
