//! What a strip says about the wall at one place.

use std::ops::Range;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::column::{Column, Feeler, centre_m};
use super::face::{Face, Flaw};
use super::fill::median;
use super::outline::Tangent;
use super::stretch::{Limit, Stop, Stretch};
use super::strip::Strip;
use super::tolerances::{
    CLASS_CHANGE_SHARE, FEELER_SPACING_M, GROOVE_M, HEIGHT_SLACK_M, LEDGE_MARGIN_M, NOISE_M,
    RELIEF_M, ROUND_DEG, SOLID_TO_TAKE, STAYS_ROUND_DEG, exceeds,
};
use crate::space::{DVec3, Side};

/// A column's top counts for this much if only its least height is known.
const INEXACT_WEIGHT: f64 = 0.1;

/// A barrier that the body nears by less than this in each metre runs beside its way.
const LEAST_CLOSING: f64 = 0.17;

/// How tall a wall is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Height {
    /// It is low cover.
    pub low: bool,
    /// A standing head would show over it, even when lowered. That is so at low cover, and at the
    /// lowest of high cover.
    #[serde(default)]
    pub shows_head: bool,
    /// Its top above the actor's feet, up to the greatest height that is measured.
    pub top_m: f64,
}

/// What lies along the wall to one side. Distances run from the actor's axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flank {
    /// How far the wall is known to go on. For a round thing, it is the radius.
    pub wall_m: f64,
    /// Whether the wall ends at that distance, as opposed to not being felt any further.
    pub ends: bool,
    /// How far the body can go before a drop.
    pub floor_m: f64,
    /// How far it can go before it touches something across its way.
    #[serde(default)]
    pub free_m: f64,
    /// The face of that.
    #[serde(default)]
    pub barrier: Option<Face>,
}

/// What is known of a wall before it is read.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    pub(super) normal: DVec3,
    pub(super) is_round: bool,
}

/// The wall at one place of a strip.
pub(super) struct Reading<'a> {
    strip: &'a Strip,
    feet: DVec3,
    axis: DVec2,
    pub(super) stretch: Stretch,
    tangent: Tangent,
    /// The radius, if the wall is a round thing such as a pillar.
    pub(super) round_m: Option<f64>,
}

impl<'a> Reading<'a> {
    /// Reads the wall that is within `reach_m` of the feet.
    pub(super) fn at(
        strip: &'a Strip,
        feet: DVec3,
        expected: Expected,
        reach_m: f64,
    ) -> Option<Self> {
        let (frame, tolerances) = (&strip.frame, &strip.tolerances);
        let axis = DVec2::new(frame.along_m(feet), frame.out_m(feet));
        let stretch = Stretch::nearest(strip, axis, frame.turn_deg(expected.normal), reach_m)?;
        let nearest = |axis| Tangent::nearest(&stretch.points, axis, tolerances.ruler_m());
        let mut reading =
            Self { strip, feet, axis, tangent: nearest(axis), stretch, round_m: None };
        reading.round_m =
            reading.radius_m(if expected.is_round { STAYS_ROUND_DEG } else { ROUND_DEG });
        // The normal does not follow a bevel or a drum round the end of the wall. That is a corner.
        let inside_m = reading.within_limits_m(axis.x, tolerances.radius_m / 2.0);
        if reading.round_m.is_none() && inside_m != axis.x {
            let points = &reading.stretch.points;
            let inside = Tangent::nearest(points, axis.with_x(inside_m), tolerances.ruler_m());
            reading.tangent = inside.across_from(axis);
        }
        Some(reading)
    }

    /// How far along the strip the body is outside the stretch.
    pub(super) fn past_end_m(&self) -> f64 {
        (self.within_limits_m(self.axis.x, 0.0) - self.axis.x).abs()
    }

    /// The position nearest to `along_m` that is `margin_m` inside the limits of the stretch.
    fn within_limits_m(&self, along_m: f64, margin_m: f64) -> f64 {
        let [left_m, right_m] = self.stretch.limits.map(|limit| limit.point.x);
        let margin_m = margin_m.min((right_m - left_m) / 2.0);
        along_m.max(left_m + margin_m).min(right_m - margin_m)
    }

    /// The radius of the circle that the wall follows, if it falls away by this much on both sides.
    fn radius_m(&self, least_deg: f64) -> Option<f64> {
        let (tolerances, Tangent { point, normal }) = (&self.strip.tolerances, self.tangent);
        // A groove shows that the wall is a row of things, however it falls away.
        let is_row = || has_groove(&self.stretch.points);
        let radius_m = |side: Side| {
            let limit = &self.stretch.limits[side as usize];
            let offset = limit.point - point;
            let (aside_m, back_m) = (-offset.dot(normal.perp()) * side.sign(), -offset.dot(normal));
            let is_known = match limit.stop {
                Stop::End => true,
                Stop::Barrier(_) => false,
                Stop::Unfelt => aside_m > tolerances.ruler_m() + tolerances.radius_m,
            };
            let falls_away = is_known
                && aside_m > 0.0
                && back_m > NOISE_M
                && libm::atan2(back_m, aside_m).to_degrees() >= least_deg
                && (limit.stop == Stop::End || !is_row());
            falls_away.then(|| offset.length_squared() / (2.0 * back_m))
        };
        let circle_m = radius_m(Side::Left)?.midpoint(radius_m(Side::Right)?);
        // A flattened thing is not as wide as the circle of its front.
        let [left, right] = &self.stretch.limits;
        let both_end = left.stop == Stop::End && right.stop == Stop::End;
        let half_width_m = left.point.distance(right.point) / 2.0 + FEELER_SPACING_M;
        let radius_m = if both_end { circle_m.min(half_width_m) } else { circle_m };
        (radius_m <= tolerances.widest_pillar_m()).then_some(radius_m)
    }

    /// The face at the height of the waist. It moves as `expected` does.
    pub(super) fn face(&self, expected: &Face) -> Face {
        let (frame, Tangent { point, normal }) = (&self.strip.frame, self.tangent);
        let up_m = frame.up_m(self.feet) + self.strip.tolerances.waist_m();
        let anchor = self.strip.column(self.stretch.anchor.0).and_then(|it| it.surface.as_ref());
        Face {
            point: frame.at(point.x, point.y, up_m),
            // A plane wall keeps one normal, whatever the rounding of its touches.
            normal: match normal.x.abs() < 1e-7 {
                true => frame.normal,
                false => frame.right() * normal.x + frame.normal * normal.y,
            },
            object: anchor.map_or(expected.object, |surface| surface.object),
            velocity: expected.velocity,
        }
    }

    /// The face across a groove, if `face` is only one side of that: a short piece between an end
    /// and a barrier, as the flank of a barrel is beside the next one.
    pub(super) fn across_groove(&self, face: &Face) -> Option<Face> {
        let bridge_m = self.strip.tolerances.bridge_m();
        Side::BOTH.into_iter().find_map(|side| {
            let (flank, other) = (self.flank(side, face), self.flank(side.opposite(), face));
            let barrier =
                flank.barrier.filter(|it| it.point.distance(face.point) <= bridge_m * 1.25)?;
            let is_groove = other.ends && other.wall_m <= bridge_m;
            // A square corner is built, and its short side is a wall of its own.
            let is_square = !exceeds(face.angle_to_deg(barrier.normal) - 90.0, 0.0);
            let normal = (face.normal + barrier.normal).try_normalize()?;
            (is_groove && !is_square).then_some(Face { point: barrier.point, normal, ..*face })
        })
    }

    pub(super) fn flank(&self, side: Side, face: &Face) -> Flank {
        let (frame, radius_m) = (&self.strip.frame, self.strip.tolerances.radius_m);
        let Limit { point: last, stop } = self.stretch.limits[side as usize];
        let ahead_m = (last.x - self.tangent.point.x) * side.sign();
        let floor_m = self.floor_m(side);
        let open =
            Flank { wall_m: ahead_m, ends: false, floor_m, free_m: f64::INFINITY, barrier: None };
        match (stop, self.round_m) {
            (_, Some(wall_m)) => Flank { wall_m, ends: true, ..open },
            (Stop::End, _) => Flank { ends: true, ..open },
            (Stop::Unfelt, _) => open,
            (Stop::Barrier(None), _) => Flank {
                wall_m: f64::INFINITY,
                free_m: ahead_m + FEELER_SPACING_M - radius_m,
                ..open
            },
            (Stop::Barrier(Some(contact)), _) => {
                let (sin, cos) = libm::sincos(contact.turn_deg.to_radians());
                let point = frame.at(contact.along_m, contact.out_m, frame.up_m(face.point));
                let barrier =
                    Face { point, normal: frame.right() * sin + frame.normal * cos, ..*face };
                let closing = -barrier.normal.dot(face.along(side));
                // The far part of a bend is followed, and stops nobody.
                let (last, last_out_m) = (frame.at(last.x, last.y, 0.0), last.y);
                let is_bend =
                    !exceeds(face.angle_to_deg(barrier.normal), self.strip.tolerances.max_bend_deg)
                        && last_out_m > RELIEF_M / 3.0
                        && barrier.clearance_m(last).abs() <= RELIEF_M / 3.0;
                let free_m = match is_bend || closing < LEAST_CLOSING {
                    true => f64::INFINITY,
                    false => (barrier.clearance_m(self.feet) - radius_m) / closing,
                };
                Flank { wall_m: f64::INFINITY, free_m, barrier: Some(barrier), ..open }
            }
        }
    }

    /// How far the body can go to one side before a drop, or before the floor is not known.
    fn floor_m(&self, side: Side) -> f64 {
        let step_m = self.strip.tolerances.step_m + HEIGHT_SLACK_M;
        let ahead_m = |index: i32| (centre_m(index) - self.axis.x) * side.sign();
        let (mut level_m, mut firm_m) = (self.strip.frame.up_m(self.feet), 0.0);
        let mut is_firm = |(index, column): (i32, &Column)| {
            let next = self.strip.column(index + side.sign() as i32);
            let is_firm = column.floor.found_m.is_some_and(|found_m| found_m >= level_m - step_m)
                && !next.is_some_and(|next| column.floor.slides_to(&next.floor, level_m));
            if is_firm {
                (level_m, firm_m) = (column.floor.base_m, ahead_m(index));
            }
            is_firm
        };
        let mut ahead = self.strip.columns().filter(|(index, _)| ahead_m(*index) > 0.0);
        match side {
            Side::Left => ahead.rev().all(&mut is_firm),
            Side::Right => ahead.all(&mut is_firm),
        };
        (firm_m - LEDGE_MARGIN_M).max(0.0)
    }

    /// The positions of the wall that would hide the body, moved inside the stretch where they can be.
    fn body_range_m(&self) -> Range<f64> {
        let radius_m = self.strip.tolerances.radius_m;
        let centre_m = self.within_limits_m(self.tangent.point.x, radius_m);
        centre_m - radius_m..centre_m + radius_m
    }

    /// The height of most of the wall that hides the body. It keeps the classes of `last` until
    /// clearly more of it is of the other one.
    pub(super) fn height(&self, last: Option<Height>) -> Option<Height> {
        let tolerances = &self.strip.tolerances;
        let near = self.strip.overlapping(self.body_range_m());
        let tops = near.filter(|(column, _)| is_near(column, self.tangent.point.y)).filter_map(
            |(column, width_m)| {
                let weight =
                    if column.top?.is_exact() { width_m } else { width_m * INEXACT_WEIGHT };
                Some((column.top?.height_m, column.floor.base_m, weight))
            },
        );
        let mut tops: Vec<_> = tops.collect();
        let whole: f64 = tops.iter().map(|top| top.2).sum();
        let is_under = |limit_m: f64, was_under: Option<bool>| {
            let under = tops.iter().filter(|top| top.0 < limit_m - HEIGHT_SLACK_M);
            let needed = match was_under {
                Some(true) => 1.0 - CLASS_CHANGE_SHARE,
                Some(false) => CLASS_CHANGE_SHARE,
                None => 0.5,
            };
            under.map(|top| top.2).sum::<f64>() > (needed + 1e-6) * whole
        };
        let low = is_under(tolerances.high_m, last.map(|last| last.low));
        let shows_head = low || is_under(tolerances.lowered_head_m, last.map(|it| it.shows_head));

        tops.retain(|top| (top.0 < tolerances.high_m - HEIGHT_SLACK_M) == low);
        tops.sort_by(|one, other| (one.0 + one.1).total_cmp(&(other.0 + other.1)));
        let mut left = tops.iter().map(|top| top.2).sum::<f64>() / 2.0 - 1e-9;
        let (height_m, base_m, _) = *tops.iter().find(|top| {
            left -= top.2;
            left <= 0.0
        })?;
        let above_feet_m = height_m + base_m - self.strip.frame.up_m(self.feet);
        let [.., tallest_m] = tolerances.top_levels_m();
        let top_m = if height_m >= tallest_m { tallest_m } else { above_feet_m.min(tallest_m) };
        Some(Height { low, shows_head, top_m })
    }

    /// Whether the wall here is solid and upright enough to be taken as cover. Where too few rays met
    /// it to tell its lean, as near the crest of a slope, `guess_deg` stands for that.
    pub(super) fn judge(&self, guess_deg: f64) -> Result<(), Flaw> {
        // More of the stretch than the body needs is judged, since more rays leave less to chance.
        let (body_m, survey_m) = (self.body_range_m(), self.strip.tolerances.survey_m());
        let [left_m, right_m] = Side::BOTH.map(|side| {
            let at_m = self.within_limits_m(self.tangent.point.x + side.sign() * survey_m, 0.0);
            if side == Side::Left { at_m.min(body_m.start) } else { at_m.max(body_m.end) }
        });
        judge(self.strip, left_m..right_m, self.tangent.point.y, guess_deg)
    }
}

/// Whether any of the points lies well behind one on each side of it.
fn has_groove(points: &[DVec2]) -> bool {
    points.iter().any(|point| {
        let mut ahead = points.iter().filter(|other| other.y - point.y > RELIEF_M / 2.0);
        ahead.clone().any(|other| other.x < point.x) && ahead.any(|other| other.x > point.x)
    })
}

/// Whether a column's wall belongs to a face that is `out_m` out, and is not one further back.
fn is_near(column: &Column, out_m: f64) -> bool {
    let waist = column.surface.as_ref().and_then(|surface| surface.waist());
    waist.is_none_or(|waist| waist.out_m >= out_m - GROOVE_M)
}

fn judge(strip: &Strip, range_m: Range<f64>, out_m: f64, guess_deg: f64) -> Result<(), Flaw> {
    let fills = strip
        .overlapping(range_m)
        .filter_map(|(column, width_m)| Some((column.fill?, is_near(column, out_m), width_m)));
    let near = fills.clone().filter(|(_, is_near, _)| *is_near);
    let lean_deg = median(near.clone().filter_map(|(fill, ..)| fill.lean_deg)).unwrap_or(guess_deg);
    if exceeds(lean_deg, strip.tolerances.max_lean_deg) {
        return Err(Flaw::TooSlanted(lean_deg.abs()));
    }
    let whole_m: f64 = fills.map(|(.., width_m)| width_m).sum();
    let solid_m: f64 = near.map(|(fill, _, width_m)| fill.solid * width_m).sum();
    let solid = solid_m / whole_m.max(NOISE_M);
    if solid < SOLID_TO_TAKE - 1e-9 {
        return Err(Flaw::MostlyOpen { solid, needed: SOLID_TO_TAKE });
    }
    Ok(())
}

/// Why a new strip has no wall at its origin. It is `None` if nothing there reaches the waist.
pub(super) fn flaw_at_origin(strip: &Strip) -> Option<Flaw> {
    let tolerances = &strip.tolerances;
    let range_m = -tolerances.radius_m..tolerances.radius_m;
    let surfaces = strip.overlapping(range_m.clone()).filter_map(|(column, _)| column.surface);
    let has = |wanted: Feeler| surfaces.clone().any(|surface| surface.feelers.contains(&wanted));
    let reaches_waist = |(out_m, height_m)| out_m >= -RELIEF_M && height_m >= tolerances.waist_m();
    if has(Feeler::Marked) {
        Some(Flaw::Marked)
    } else if surfaces.clone().filter_map(|surface| surface.highest).any(reaches_waist) {
        Some(judge(strip, range_m, 0.0, 0.0).err().unwrap_or(Flaw::NoWall))
    } else {
        has(Feeler::Inside).then_some(Flaw::Blocked)
    }
}
