//! How much of a column is solid, and how it leans as a whole.

use serde::{Deserialize, Serialize};

use super::column::{Site, Surface};
use super::tolerances::{
    COLUMN_WIDTH_M, FEELER_RADIUS_M, HOLLOW_M, HOLLOW_SHARE, LIP_DEG, NOISE_M, RELIEF_M, THROUGH_M,
};
use crate::probe::{Cast, Declared, Pending, Probes, all_answered};
use crate::space::Side;

const RAYS: usize = 5;

/// With fewer sets of rays, chance now and then makes a railing look solid enough to take.
const THOROUGH_SETS: u32 = 3;

/// A lip may be bevelled, by the art or by an engine's margin. Its gap then begins further on than
/// where it was touched, so a feeler is tried at each of these distances.
const BEVELS_M: [f64; 3] = [0.001, 0.02, 0.04];

/// Steps of this share of a range cover it evenly, and fall in step with no pattern of boards.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// The rays stay this share of a step above the floor, so that they miss its bumps.
const LOWEST_STEPS: f64 = 0.4;

/// What a scatter of rays found in a column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fill {
    /// The share of the rays that the wall stopped.
    pub(super) solid: f64,
    /// How far the column leans back, if enough rays met it.
    pub(super) lean_deg: Option<f64>,
    /// For each feeler, whether it has touched the lip of a gap that another feeler fits through.
    pub(super) gaps: [bool; 2],
}

impl Site<'_> {
    /// A thorough test casts more rays at a column that stops only some of the first.
    pub(super) fn feel_fill(
        &self,
        surface: &Surface,
        is_thorough: bool,
        probes: &mut dyn Probes,
    ) -> Result<Fill, Pending> {
        let gaps = surface.feelers.map(|feeler| {
            let Some(lip) = feeler.contact().filter(|it| it.turn_deg.abs() > LIP_DEG) else {
                return Ok(false);
            };
            let tries = if lip.out_m >= -BEVELS_M[2] { &BEVELS_M[..] } else { &BEVELS_M[..1] };
            let passes = all_answered(tries.iter().map(|bevel_m| {
                let beside_m = lip.along_m + (FEELER_RADIUS_M + bevel_m).copysign(lip.turn_deg);
                probes.cast(self.feeler_cast(beside_m)).map(|hit| hit.is_none())
            }));
            passes.map(|passes| passes.contains(&true))
        });
        let declare = |set: u32| Some(self.rays(surface, set)?.map(|ray| probes.declare(ray)));
        let sets: Vec<_> =
            (0..if is_thorough { THOROUGH_SETS } else { 1 }).filter_map(declare).collect();
        let (mut solid, mut lean_deg) = (0.0, None);
        for (count, rays) in (1..).zip(sets) {
            let (share, own_lean_deg) = self.scatter(surface, rays, probes)?;
            solid += (share - solid) / f64::from(count);
            lean_deg = lean_deg.or(own_lean_deg);
            if solid == 1.0 {
                break;
            }
        }
        // On a slope, the low rays start inside it and the high ones pass over, which may leave too few.
        let plane_deg = (surface.lean != 0.0).then(|| libm::atan(surface.lean).to_degrees());
        let (lean_deg, [left, right]) = (lean_deg.or(plane_deg), gaps);
        Ok(Fill { solid, lean_deg, gaps: [left?, right?] })
    }

    /// One set of rays over the part of the column that would hide a crouched body, if anything
    /// was touched there.
    fn rays(&self, surface: &Surface, set: u32) -> Option<[Cast; RAYS]> {
        let (_, highest_m) = surface.highest?;
        let tolerances = self.tolerances;
        let top_m = highest_m.min(tolerances.crouched_m.max(tolerances.min_height_m)) - NOISE_M;
        let bottom_m = (LOWEST_STEPS * tolerances.step_m).min(top_m / 2.0);
        // Mirrored columns get mirrored rays, so that a mirrored level plays the same.
        let (side, number) =
            if self.index < 0 { (Side::Left, -1 - self.index) } else { (Side::Right, self.index) };
        let offset = 0.5 + f64::from(set) / f64::from(THOROUGH_SETS);
        Some(std::array::from_fn(|ray| {
            let across = (ray as f64 + offset.fract()) / RAYS as f64 - 0.5;
            let share =
                (offset + (f64::from(number) * RAYS as f64 + ray as f64) * GOLDEN_RATIO).fract();
            let along_m = self.centre_m() + side.sign() * across * COLUMN_WIDTH_M;
            let up_m = self.floor.base_m + bottom_m + share * (top_m - bottom_m);
            self.frame.inward(along_m, up_m, 0.0, THROUGH_M)
        }))
    }

    /// The share of the rays that the wall stops, and the lean of the points at which it does.
    fn scatter(
        &self,
        surface: &Surface,
        rays: [Declared; RAYS],
        probes: &mut dyn Probes,
    ) -> Result<(f64, Option<f64>), Pending> {
        let (highest_out_m, _) = surface.highest.unwrap_or_default();
        let waist_out_m = surface.waist().map_or(highest_out_m, |waist| waist.out_m);
        let (mut points, mut count, mut solid) = ([(0.0, 0.0); RAYS], 0, 0.0);
        for ray in rays {
            let Some(hit) = ray.read(probes)? else { continue };
            let (out_m, up_m) = (self.frame.out_m(hit.point), self.frame.up_m(hit.point));
            let leaning_m = surface.lean * (up_m - self.floor.base_m - self.tolerances.waist_m());
            let behind_m = waist_out_m - out_m - leaning_m;
            solid += match behind_m {
                _ if hit.started_inside => 1.0,
                ..=RELIEF_M => 1.0,
                ..=HOLLOW_M => HOLLOW_SHARE,
                _ => 0.0,
            };
            if !hit.started_inside && behind_m <= RELIEF_M {
                (points[count], count) = ((out_m, up_m), count + 1);
            }
        }
        Ok((solid / RAYS as f64, lean_deg(&points[..count])))
    }
}

/// The lean of points that are each given by how far out and how high they are. It is the median
/// of the slopes between all pairs (the Theil-Sen estimate), so a plinth or a hoop does not tilt it.
fn lean_deg(points: &[(f64, f64)]) -> Option<f64> {
    let pairs = points.iter().enumerate().flat_map(|(index, one)| {
        points[..index].iter().map(move |other| (other.0 - one.0) / (one.1 - other.1))
    });
    let lean = median(pairs.filter(|slope| slope.is_finite())).filter(|_| points.len() >= 3)?;
    Some(libm::atan(lean).to_degrees())
}

/// The middle value, or the mean of the two in the middle.
pub(super) fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}
