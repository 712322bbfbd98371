//! How deep low cover is, for a body that is to cross it.

use super::tolerances::{FLOOR_NORMAL_Z, Tolerances};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP};

/// The spacing of the spheres that look for the far side.
const SPACING_M: f64 = 0.1;

/// They are offset by this much from round distances. Walls often end exactly there, and an engine's
/// cast can hit an edge that it misses by a centimetre.
const GRAZE_M: f64 = 0.012;

/// A sphere whose touch rises by more than this lies on top of the cover, and not on its far edge.
const LEVEL_NORMAL_Z: f64 = 0.99;

/// What a body has to cross.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Depth {
    /// How far past the near edge the body's axis must be to come down. It is `None` if the cover
    /// is too deep for that.
    pub clear_m: Option<f64>,
    /// The height of the highest point on the way.
    pub crest_z: f64,
}

/// Measures cover from the near edge of its `top`, along a horizontal `heading`. Spheres as wide as
/// the body come down on it, so a groove or a hollow is not taken for the far side.
pub fn measure_depth(
    top: DVec3,
    heading: DVec3,
    most_depth_m: f64,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<Depth, Pending> {
    let Tolerances { radius_m, step_m, .. } = *tolerances;
    // A sphere that reaches the waist has passed everything that is cover.
    let fall_m = step_m + (tolerances.crouched_m - 0.5 * tolerances.min_height_m).max(step_m);
    let drops = (1..=(most_depth_m / SPACING_M).ceil() as u32).map(|sample| {
        let clear_m = f64::from(sample) * SPACING_M + GRAZE_M + radius_m;
        let origin = top + heading * clear_m + UP * (step_m + radius_m);
        (
            clear_m,
            probes.declare(Cast::ray(Purpose::Cover, origin, -UP, fall_m).with_radius(radius_m)),
        )
    });
    let (mut crest_z, mut landing_z, mut is_on_top) = (top.z, None, false);
    for (clear_m, drop) in drops.collect::<Vec<_>>() {
        match drop.read(probes)? {
            // Something taller stands on the cover, so there is only its top to land on.
            Some(hit) if hit.started_inside && is_on_top => break,
            Some(hit)
                if !hit.started_inside
                    && (hit.point.z >= top.z - step_m || hit.normal.z < FLOOR_NORMAL_Z) =>
            {
                (crest_z, is_on_top) = (crest_z.max(hit.point.z), hit.normal.z > LEVEL_NORMAL_Z);
                landing_z.get_or_insert(crest_z);
            }
            _ => return Ok(Depth { clear_m: Some(clear_m), crest_z }),
        }
    }
    Ok(Depth { clear_m: None, crest_z: landing_z.unwrap_or(top.z) })
}
