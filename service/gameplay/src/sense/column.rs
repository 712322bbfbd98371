//! One column of a strip: its floor, and where spheres at several heights touch the wall.

use serde::{Deserialize, Serialize};

use super::face::{Face, snapped};
use super::fill::Fill;
use super::room::is_one_slope;
use super::tolerances::{
    COLUMN_WIDTH_M, CRACK_M, FEELER_RADIUS_M, FEELER_SPACING_M, FLOOR_NORMAL_Z, NOISE_M,
    PLANE_TURN_DEG, RELIEF_M, SAME_NORMAL, THROUGH_M, Tolerances,
};
use super::top::Top;
use crate::probe::{Cast, Hit, ObjectId, Pending, Probes, Purpose};
use crate::saved;
use crate::space::{DVec3, Side, UP, flat, right_of};

/// A plane whose normal has a shorter horizontal part is level, and has no lean to speak of.
const LEAST_UPRIGHT: f64 = 0.1;

/// The coordinates of a strip: `along` to the right, `out` of the wall, and `up`, all in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Frame {
    /// On the wall's plane, at the height of the floor.
    pub(super) origin: DVec3,
    #[serde(deserialize_with = "saved::direction")]
    pub(super) normal: DVec3,
}

/// Where a cast met the wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contact {
    pub(super) along_m: f64,
    pub(super) out_m: f64,
    /// How far the surface is turned to the right of the strip's normal.
    pub(super) turn_deg: f64,
}

impl Frame {
    /// The frame along a face, with its origin about across from `feet`. The columns lie on a grid
    /// that is fixed in the level, so one wall is felt at the same places wherever a body came to it.
    pub(super) fn along(face: &Face, feet: DVec3) -> Self {
        let (origin, right) = (face.across_from(feet), face.along(Side::Right));
        let along_m = origin.dot(right);
        let shift_m = snapped(along_m, COLUMN_WIDTH_M) - along_m;
        Self { origin: origin + right * shift_m, normal: face.normal }
    }

    pub(super) fn lies_on(&self, face: &Face) -> bool {
        self.turn_deg(face.normal).abs() <= PLANE_TURN_DEG
            && self.out_m(face.point).abs() <= NOISE_M
    }

    pub(super) fn right(&self) -> DVec3 {
        right_of(-self.normal)
    }

    pub(super) fn at(&self, along_m: f64, out_m: f64, up_m: f64) -> DVec3 {
        self.origin + self.right() * along_m + self.normal * out_m + UP * up_m
    }

    pub(super) fn along_m(&self, point: DVec3) -> f64 {
        (point - self.origin).dot(self.right())
    }

    pub(super) fn out_m(&self, point: DVec3) -> f64 {
        (point - self.origin).dot(self.normal)
    }

    pub(super) fn up_m(&self, point: DVec3) -> f64 {
        point.z - self.origin.z
    }

    pub(super) fn turn_deg(&self, normal: DVec3) -> f64 {
        let (right, out) = (normal.dot(self.right()), normal.dot(self.normal));
        if right.abs() < 1e-9 && out >= 0.0 { 0.0 } else { libm::atan2(right, out).to_degrees() }
    }

    pub(super) fn contact(&self, hit: &Hit) -> Contact {
        let (along_m, out_m) = (self.along_m(hit.point), self.out_m(hit.point));
        Contact { along_m, out_m, turn_deg: self.turn_deg(hit.normal) }
    }

    /// A cast straight at the wall, from just in front of any relief to `depth_m` behind the plane.
    pub(super) fn inward(&self, along_m: f64, up_m: f64, radius_m: f64, depth_m: f64) -> Cast {
        let origin = self.at(along_m, RELIEF_M + radius_m, up_m);
        Cast::ray(Purpose::Cover, origin, -self.normal, RELIEF_M + depth_m).with_radius(radius_m)
    }
}

/// What is known of one column. Each part is placed from those before it, so it is felt later.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Column {
    pub(super) floor: Floor,
    pub(super) surface: Option<Surface>,
    pub(super) fill: Option<Fill>,
    pub(super) top: Option<Top>,
    /// When it was last felt or checked, by the strip's clock.
    pub(super) felt_s: f64,
}

/// The floor in front of a column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Floor {
    /// The side to which the strip grew when it got this column.
    pub(super) side: Side,
    /// The floor was looked for within `span_m` of the height `guess_m`.
    pub(super) guess_m: f64,
    pub(super) span_m: f64,
    pub(super) found_m: Option<f64>,
    /// The rise of the normal that was met, if it is too steep for a floor.
    pub(super) steep_z: Option<f64>,
    /// The height from which the wall is measured. Past a drop it stays that of the last floor, so
    /// that a wall that goes on over the drop does not seem to end.
    pub(super) base_m: f64,
    /// The higher of this base and the one before it.
    pub(super) sill_m: f64,
}

impl Floor {
    /// A floor that is taken to be at the height of `guess_m`.
    pub(super) fn level(side: Side, guess_m: f64, span_m: f64) -> Self {
        Self {
            side,
            guess_m,
            span_m,
            found_m: Some(guess_m),
            steep_z: None,
            base_m: guess_m,
            sill_m: guess_m,
        }
    }

    /// Whether this floor and the `next` are on a slope that a body would slide down, if it came
    /// from the height `level_m`. The slope may fall along its way, or to the side.
    pub(super) fn slides_to(&self, next: &Self, level_m: f64) -> bool {
        is_one_slope(self.steep_z, next.steep_z)
            && (next.found_m < self.found_m || self.found_m < Some(level_m - NOISE_M))
    }
}

/// What a feeler met, just above the height of the lowest cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Feeler {
    Met(Contact),
    /// It went through the wall or over it.
    Through,
    /// It met an object that is marked as no cover.
    Marked,
    /// It started inside something that stands in the body's way.
    Inside,
}

impl Feeler {
    pub(super) fn contact(&self) -> Option<&Contact> {
        if let Self::Met(contact) = self { Some(contact) } else { None }
    }
}

/// The front of a column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Surface {
    /// Left, then right.
    pub(super) feelers: [Feeler; 2],
    /// How far out each of them stopped. It is compared when the cast is repeated.
    pub(super) stopped_m: [Option<f64>; 2],
    /// The touch that would stop a body first.
    pub(super) front: Option<Contact>,
    /// The highest touch: how far out it is, and how far above the base.
    pub(super) highest: Option<(f64, f64)>,
    /// The highest sphere had no room to start, as in a narrow passage, so it says nothing of the top.
    pub(super) is_cramped: bool,
    /// How far a plane wall falls back in each metre of height. It is zero for any other wall.
    pub(super) lean: f64,
    /// Something that stands across the way, on the way to this column.
    pub(super) barrier: Option<Contact>,
    pub(super) object: ObjectId,
}

impl Surface {
    /// The contact of the feeler that met the wall first, or the place between two that tie.
    pub(super) fn waist(&self) -> Option<Contact> {
        self.feelers.iter().filter_map(Feeler::contact).copied().reduce(|left, right| {
            match right.out_m - left.out_m {
                ..-1e-6 => left,
                1e-6.. => right,
                _ => Contact { along_m: left.along_m.midpoint(right.along_m), ..left },
            }
        })
    }
}

/// A column's place, from which its casts are made.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) frame: &'a Frame,
    pub(super) tolerances: &'a Tolerances,
    /// Columns count to the right. The origin lies between -1 and 0.
    pub(super) index: i32,
    pub(super) floor: Floor,
}

/// The position of the middle of a column.
pub(super) fn centre_m(index: i32) -> f64 {
    (f64::from(index) + 0.5) * COLUMN_WIDTH_M
}

/// The index of the column that has a position.
pub(super) fn column_at(along_m: f64) -> i32 {
    (along_m / COLUMN_WIDTH_M).floor() as i32
}

/// The position of a column's left or right feeler.
pub(super) fn feeler_m(index: i32, side: Side) -> f64 {
    centre_m(index) + side.sign() * FEELER_SPACING_M / 2.0
}

impl Site<'_> {
    pub(super) fn centre_m(&self) -> f64 {
        centre_m(self.index)
    }

    pub(super) fn floor_cast(&self) -> Cast {
        let Floor { guess_m, span_m, .. } = self.floor;
        let above_m = span_m.min(self.tolerances.crouched_m - CRACK_M);
        let origin =
            self.frame.at(self.centre_m(), self.tolerances.floor_lane_m(), guess_m + above_m);
        Cast::ray(Purpose::Cover, origin, -UP, above_m + span_m).with_radius(CRACK_M)
    }

    /// The height of the floor that [`Self::floor_cast`] found. What it starts inside stops the
    /// body by itself, and is no drop.
    pub(super) fn floor_height_m(&self, hit: Option<Hit>) -> Option<f64> {
        hit.map(|hit| match hit.started_inside {
            true => self.floor.guess_m,
            false => self.frame.up_m(hit.point),
        })
    }

    /// A feeler at any position along the strip. Its lowest point is at the waist.
    pub(super) fn feeler_cast(&self, along_m: f64) -> Cast {
        let up_m = self.floor.base_m + self.tolerances.waist_m() + FEELER_RADIUS_M;
        self.frame.inward(along_m, up_m, FEELER_RADIUS_M, THROUGH_M)
    }

    fn feeler(&self, hit: Option<Hit>) -> Feeler {
        match hit {
            None => Feeler::Through,
            Some(hit) if hit.started_inside || self.frame.out_m(hit.point) > RELIEF_M => {
                Feeler::Inside
            }
            Some(hit) if hit.no_cover => Feeler::Marked,
            Some(hit) => Feeler::Met(self.frame.contact(&hit)),
        }
    }

    /// Sweeps the body's way from the column before, above any step and in front of any relief.
    /// Without it, the casts behind a thin wall across the way would find an end that is not there.
    fn barrier_cast(&self) -> Cast {
        let (tolerances, side) = (self.tolerances, self.floor.side);
        let radius_m = tolerances.slim_radius_m();
        // A strip may be laid right beside such a wall, so the first two sweeps start further back.
        let is_first = matches!(self.index, -1 | 0);
        let length_m = COLUMN_WIDTH_M + if is_first { tolerances.radius_m } else { 0.0 };
        let up_m = self.floor.sill_m + tolerances.step_m + radius_m + NOISE_M;
        let out_m = tolerances.stand_off_m.max(RELIEF_M + radius_m);
        let from = self.frame.at(self.centre_m() - side.sign() * length_m, out_m, up_m);
        let way = self.frame.right() * side.sign();
        Cast::ray(Purpose::Cover, from, way, length_m).with_radius(radius_m)
    }

    fn barrier(&self, hit: Option<Hit>) -> Option<Contact> {
        let hit = hit.filter(|hit| !hit.started_inside && hit.normal.z <= FLOOR_NORMAL_Z)?;
        Some(self.frame.contact(&hit))
    }

    pub(super) fn feel_surface(&self, probes: &mut dyn Probes) -> Result<Surface, Pending> {
        let tolerances = self.tolerances;
        let [left, right] = Side::BOTH.map(|side| self.feeler_cast(feeler_m(self.index, side)));
        let [low, middle, high] = tolerances.touch_heights_m().map(|height_m| {
            let up_m = self.floor.base_m + height_m;
            self.frame.inward(self.centre_m(), up_m, tolerances.touch_radius_m(), THROUGH_M)
        });
        let [left, right, low, middle, high, barrier] =
            probes.cast_all([left, right, low, middle, high, self.barrier_cast()])?;

        let stopped_m = [left, right].map(|hit| self.stopped_m(hit));
        let [left, right] = [left, right].map(|hit| hit.map(|hit| self.on_face(hit, low)));
        let out_m = |hit: &Hit| self.frame.out_m(hit.point);
        let frontmost =
            |one: Hit, other: Hit| if out_m(&other) > out_m(&one) + 1e-6 { other } else { one };
        let is_met = |hit: &Hit| !hit.started_inside && out_m(hit) <= RELIEF_M;
        let waist = [left, right].into_iter().flatten().filter(is_met).reduce(frontmost);
        let low = low.filter(is_met);
        let lean = low.zip(waist).map_or(0.0, |(low, waist)| shared_lean(&low, &waist));
        // What is further than the relief from the wall at the waist is something else, such as a
        // sloping ceiling or a wall behind this one.
        let belongs = |hit: &Hit| {
            let relief_m =
                |waist: Hit| out_m(hit) - out_m(&waist) + lean * (hit.point - waist.point).z;
            is_met(hit) && waist.is_none_or(|waist| relief_m(waist).abs() <= RELIEF_M)
        };
        let touches = [low, middle, high].into_iter().flatten().filter(belongs);
        let highest = touches.clone().chain(waist).max_by(|a, b| a.point.z.total_cmp(&b.point.z));
        Ok(Surface {
            feelers: [left, right].map(|hit| self.feeler(hit)),
            stopped_m,
            front: touches.reduce(frontmost).map(|hit| self.front(&hit, lean)),
            highest: highest
                .map(|hit| (out_m(&hit), self.frame.up_m(hit.point) - self.floor.base_m)),
            is_cramped: high.is_some_and(|hit| hit.started_inside || out_m(&hit) > RELIEF_M),
            lean,
            barrier: self.barrier(barrier),
            object: waist.map(|hit| hit.object).unwrap_or_default(),
        })
    }

    fn stopped_m(&self, hit: Option<Hit>) -> Option<f64> {
        hit.map(|hit| if hit.started_inside { RELIEF_M } else { self.frame.out_m(hit.point) })
    }

    /// A feeler that only grazes a domed top, such as a car's bonnet, shows that the thing is high
    /// enough but not where its face is. The body's `touch` just under it shows that.
    fn on_face(&self, feeler: Hit, touch: Option<Hit>) -> Hit {
        let under_m =
            self.floor.base_m + self.tolerances.waist_m() - self.tolerances.touch_radius_m();
        let nearer_m = |touch: &Hit| (touch.point - feeler.point).dot(self.frame.normal);
        let face = touch.filter(|touch| {
            !(feeler.started_inside || touch.started_inside)
                && feeler.normal.z > FLOOR_NORMAL_Z
                && self.frame.up_m(touch.point) >= under_m
                && (0.0..=2.0 * RELIEF_M).contains(&nearer_m(touch))
        });
        face.map_or(feeler, |touch| {
            let point = feeler.point + self.frame.normal * nearer_m(&touch);
            Hit { point, normal: flat(touch.normal), ..feeler }
        })
    }

    /// A wall that leans back meets the round foot of a capsule, under the lowest sphere.
    fn front(&self, touch: &Hit, lean: f64) -> Contact {
        let (contact, radius_m) = (self.frame.contact(touch), self.tolerances.radius_m);
        if lean <= 0.0 {
            return contact;
        }
        let above_foot_m = self.frame.up_m(touch.point) - self.floor.base_m - radius_m;
        let gain_m = lean * above_foot_m + radius_m * ((1.0 + lean * lean).sqrt() - 1.0);
        Contact { out_m: contact.out_m + gain_m, ..contact }
    }

    /// Repeats the casts that would show a change of the wall's ends, its top or its floor.
    pub(super) fn has_changed(
        &self,
        column: &Column,
        surface: &Surface,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        let top_has_changed = column.top.map(|top| top.has_changed(self, surface, probes));
        let [left, right] = Side::BOTH.map(|side| self.feeler_cast(feeler_m(self.index, side)));
        let [left, right, barrier, floor] =
            probes.cast_all([left, right, self.barrier_cast(), self.floor_cast()])?;
        let feeler_differs = |(hit, then_m)| differs(self.stopped_m(hit), then_m);
        let along_m = |barrier: Option<Contact>| barrier.map(|contact| contact.along_m);
        Ok(top_has_changed.transpose()?.unwrap_or(false)
            || [left, right].into_iter().zip(surface.stopped_m).any(feeler_differs)
            || differs(along_m(self.barrier(barrier)), along_m(surface.barrier))
            || differs(self.floor_height_m(floor), self.floor.found_m))
    }
}

/// Whether two results of the same cast differ by more than noise.
pub(super) fn differs(now_m: Option<f64>, then_m: Option<f64>) -> bool {
    match (now_m, then_m) {
        (Some(now_m), Some(then_m)) => (now_m - then_m).abs() > NOISE_M,
        _ => now_m.is_some() != then_m.is_some(),
    }
}

/// The lean of the plane that two touches share, or zero if they share none.
fn shared_lean(one: &Hit, other: &Hit) -> f64 {
    let spread = flat(one.normal).length();
    let is_shared = (other.point - one.point).dot(one.normal).abs() <= NOISE_M
        && one.normal.abs_diff_eq(other.normal, SAME_NORMAL);
    if is_shared && spread > LEAST_UPRIGHT { one.normal.z / spread } else { 0.0 }
}
