//! How far the wall goes on to each side.
//!
//! Rays at the wall, like the rungs of a ladder, find a place where it is missing. Two rays along
//! the wall, from inside that opening, then measure its near end and its width.

use super::floor::{floor_casts, floor_room_m};
use super::{Plan, RECESS_M, SEAM_M, Sensor, waist_m};
use crate::cover::wall::{Face, Flank, exceeds};
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP, flat, heading};

/// An engine's rays can stop this much short, which must not turn an opening into a seam.
const SHORTFALL_M: f64 = 0.005;

/// Under a seam's width, so that no opening fits between two rungs.
const RUNG_SPACING_M: f64 = 0.09;
const MOST_RUNGS: usize = 16;

/// How far behind the face the rays along the wall run.
const INSET_M: f64 = 0.02;

/// The spacing of the rays that trace the outline of a wall's end.
const OUTLINE_STEP_M: f64 = 0.02;

impl Sensor<'_> {
    pub(super) fn flank_casts(&self, side: Side, plan: Plan, ask: &mut dyn FnMut(Cast)) {
        ask(self.across_cast(side, plan));
        ask(self.rise_cast(side));
        for offset_m in self.rungs_m(side, plan) {
            ask(self.rung(side, offset_m));
            self.opening_casts(side, offset_m).into_iter().for_each(&mut *ask);
        }
        self.inner_rungs_m().into_iter().for_each(|offset_m| ask(self.rung(side, offset_m)));
        if let Some(travel_m) = self.ledge_travel_m(side, plan) {
            floor_casts(self.now, self.feet, self.expected.along(side), travel_m, ask);
        }
    }

    pub(super) fn flank(
        &self,
        side: Side,
        face: &Face,
        plan: Plan,
        probes: &mut dyn Probes,
    ) -> Result<Flank, Pending> {
        let rise_m = self.rise_m(side, probes)?;
        let mut flank = Flank { wall_m: f64::NEG_INFINITY, rise_m, ..Flank::OPEN };
        for offset_m in self.rungs_m(side, plan) {
            if !self.is_solid(side, offset_m, face, probes)? {
                // A rung that starts behind a wall across the way says nothing.
                let across = probes.cast(self.across_cast(side, plan))?;
                if across.is_some_and(|hit| hit.distance_m <= offset_m && !self.is_floor(&hit)) {
                    flank.wall_m = f64::INFINITY;
                    break;
                }
                if let Some(end_m) = self.end_m(side, offset_m, face, probes)? {
                    flank.wall_m = end_m.max(flank.wall_m);
                    flank.ends = true;
                    break;
                }
            }
            flank.wall_m = offset_m;
        }
        if plan.toward == Some(side) {
            flank.across = probes.cast(self.across_cast(side, plan))?.filter(|hit| self.bars(hit));
        }
        if let Some(travel_m) = self.ledge_travel_m(side, plan) {
            let along = self.expected.along(side);
            flank.floor_m = floor_room_m(self.now, self.feet, along, travel_m, probes)?;
        }
        Ok(flank)
    }

    /// How far to one side the wall hides what is behind it, for an actor at that edge.
    pub(in crate::cover) fn outline_m(
        &self,
        side: Side,
        probes: &mut dyn Probes,
    ) -> Result<f64, Pending> {
        let offset_m = self.now.settings.edge_offset_m;
        let steps = (offset_m / OUTLINE_STEP_M) as u32;
        let offsets_m = (0..steps).map(|step| offset_m - f64::from(step) * OUTLINE_STEP_M);
        offsets_m.clone().for_each(|offset_m| probes.ask_ahead(self.rung(side, offset_m)));
        for offset_m in offsets_m {
            if self.is_solid(side, offset_m, &self.expected, probes)? {
                return Ok(offset_m + OUTLINE_STEP_M / 2.0);
            }
        }
        Ok(0.0)
    }

    /// How far the body may go to this side before it can be stopped.
    fn travel_m(&self, side: Side, plan: Plan) -> Option<f64> {
        let speed_m_s = self.now.cover_speed_m_s();
        (plan.toward == Some(side)).then(|| self.now.stopping_distance_m(speed_m_s))
    }

    fn ledge_travel_m(&self, side: Side, plan: Plan) -> Option<f64> {
        self.travel_m(side, plan).filter(|_| plan.stops_at_ledges)
    }

    /// The first rung tells an edge. The others look as far as a stop at an edge needs.
    fn rungs_m(&self, side: Side, plan: Plan) -> impl Iterator<Item = f64> + use<> {
        let first_m = self.now.settings.edge_offset_m;
        let travel_m = self.travel_m(side, plan).filter(|_| plan.stops_at_edges);
        let last_m = travel_m.map_or(first_m, |travel_m| self.now.edge_rest_m() + travel_m);
        let further = ((last_m - first_m) / RUNG_SPACING_M).ceil().max(0.0) as usize;
        (0..=further.min(MOST_RUNGS)).map(move |rung| first_m + rung as f64 * RUNG_SPACING_M)
    }

    /// For ends that the ray along the wall cannot measure, as of a sheet or a rounded wall: one
    /// just past the resting place, and one where the capsule is just hidden.
    fn inner_rungs_m(&self) -> [f64; 2] {
        [self.now.edge_rest_m() + 0.025, self.now.edge_hidden_m()]
    }

    fn rung(&self, side: Side, offset_m: f64) -> Cast {
        // Deep enough to meet the far face of a bend of 60 degrees.
        self.feeler(side.sign() * offset_m, self.waist_at_m(side, offset_m), 1.75 * offset_m)
    }

    /// Where the waist would be at an offset. Beside stairs and ramps, a wall ends for the actor
    /// where it gets too low above that floor, and not above this one.
    fn waist_at_m(&self, side: Side, offset_m: f64) -> f64 {
        let rise_m = self.last.map_or(0.0, |wall| wall.flank(side).rise_m);
        waist_m(self.now) + rise_m * (offset_m / self.now.settings.edge_offset_m).min(1.0)
    }

    fn rise_cast(&self, side: Side) -> Cast {
        let offset_m = self.now.settings.edge_offset_m;
        let span_m = offset_m.max(self.now.body_settings.step_height_m);
        Cast::ray(Purpose::Cover, self.beside(side.sign() * offset_m, span_m), -UP, 2.0 * span_m)
    }

    fn rise_m(&self, side: Side, probes: &mut dyn Probes) -> Result<f64, Pending> {
        if let Some(wall) = self.last.filter(|_| self.now.body.velocity == DVec3::ZERO) {
            return Ok(wall.flank(side).rise_m);
        }
        let floor = probes
            .cast(self.rise_cast(side))?
            .filter(|hit| !hit.started_inside && self.is_floor(hit));
        Ok(floor.map_or(0.0, |floor| floor.point.z - self.feet.z))
    }

    /// Whether the wall, or a bend of it, is there at an offset.
    fn is_solid(
        &self,
        side: Side,
        offset_m: f64,
        face: &Face,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        let Some(hit) = probes.cast(self.rung(side, offset_m))? else { return Ok(false) };
        let recess_m = -face.clearance_m(hit.point);
        if hit.started_inside || recess_m <= RECESS_M {
            return Ok(hit.started_inside || !hit.no_cover);
        }
        let Ok(next) = Face::of(&hit, self.now.settings) else { return Ok(false) };
        let (outward, ahead) = (next.normal.dot(face.along(side)), next.normal.dot(face.normal));
        let is_bend = !exceeds(face.angle_to_deg(next.normal), self.now.settings.bend_limit_deg());
        Ok(is_bend && recess_m <= RECESS_M + offset_m * outward / ahead)
    }

    /// From inside an opening: back to its near end, the same with a sphere for a wall that is too
    /// thin for the ray, on to its far end, and the next rung.
    fn opening_casts(&self, side: Side, offset_m: f64) -> [Cast; 4] {
        let beside = self.beside(side.sign() * offset_m, self.waist_at_m(side, offset_m));
        let inside = self.expected.across_from(beside) - self.expected.normal * INSET_M;
        let along = self.expected.along(side);
        let length_m = offset_m + self.now.settings.edge_offset_m;
        let back = Cast::ray(Purpose::Cover, inside, -along, length_m);
        [
            back,
            Cast { origin: inside + self.expected.normal * INSET_M, ..back.with_radius(INSET_M) },
            Cast::ray(Purpose::Cover, inside, along, SEAM_M),
            self.rung(side, offset_m + SEAM_M),
        ]
    }

    /// Where the wall ends, given that it is missing at `offset_m`; `None` if that is a seam.
    fn end_m(
        &self,
        side: Side,
        offset_m: f64,
        face: &Face,
        probes: &mut dyn Probes,
    ) -> Result<Option<f64>, Pending> {
        let [back, wide_back, on, _] = self.opening_casts(side, offset_m);
        let distance_m = |hit: Option<Hit>| Some(hit.filter(|hit| !hit.started_inside)?.distance_m);
        let near_m = match distance_m(probes.cast(back)?) {
            None => distance_m(probes.cast(wide_back)?.filter(|hit| hit.normal.z.abs() < 0.5))
                .map(|centre_m| centre_m + INSET_M),
            near_m => near_m,
        };
        let far_m = distance_m(probes.cast(on)?);
        let is_seam = match (near_m, far_m) {
            (Some(near_m), Some(far_m)) => near_m + far_m < SEAM_M - SHORTFALL_M,
            (Some(near_m), None) if near_m >= SEAM_M => false,
            _ => self.is_solid(side, offset_m + SEAM_M, face, probes)?,
        };
        if is_seam {
            return Ok(None);
        }
        let [outer_m, hidden_m] = self.inner_rungs_m();
        let measured_m = near_m.map(|near_m| offset_m - near_m.max(1e-6));
        for inner_m in [outer_m, hidden_m] {
            let says_more = measured_m.is_none_or(|measured_m| measured_m < inner_m);
            if says_more && self.is_solid(side, inner_m, face, probes)? {
                return Ok(Some(inner_m));
            }
        }
        // An end that cannot be measured stops the actor, but gives it nowhere to retreat to.
        Ok(Some(measured_m.unwrap_or(hidden_m)))
    }

    fn across_cast(&self, side: Side, plan: Plan) -> Cast {
        let length_m = self.rungs_m(side, plan).last().unwrap_or_default() + SEAM_M;
        let waist = self.beside(0.0, waist_m(self.now));
        Cast::ray(Purpose::Cover, waist, self.expected.along(side), length_m)
    }

    fn is_floor(&self, hit: &Hit) -> bool {
        hit.normal.z > flat(hit.normal).length()
    }

    /// Whether a surface across the way is more than a bend.
    fn bars(&self, hit: &Hit) -> bool {
        let bend_deg = heading(hit.normal).map(|normal| self.expected.angle_to_deg(normal));
        let is_sharp = |bend_deg| exceeds(bend_deg, self.now.settings.bend_limit_deg());
        !hit.started_inside && !self.is_floor(hit) && bend_deg.is_some_and(is_sharp)
    }
}
