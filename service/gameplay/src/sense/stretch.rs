//! The part of a strip that is one piece of cover.
//!
//! It is found by walking from the feeler nearest to the body, outward to each side. Grooves and
//! niches that the body would slide past are stepped over. The walk stops at an opening, at a
//! corner, at something across the way, or where the strip is not felt yet.

use glam::DVec2;

use super::column::{Column, Contact, Feeler, Surface, column_at, feeler_m};
use super::fill::{Fill, median};
use super::strip::Strip;
use super::tolerances::{
    COLUMN_WIDTH_M, FEELER_RADIUS_M, FEELER_SPACING_M, LEAN_SLACK_DEG, LIP_DEG, NOISE_M, RELIEF_M,
    SOLID_TO_HOLD, SOLID_TO_TAKE, exceeds,
};
use crate::space::Side;

/// The front of a row is taken to fall back by at most this much in each metre, past a groove.
const ROW_SLOPE: f64 = 0.27;

/// A wall that turns gradually, and by this much, is rounded off.
const ROUNDED_DEG: f64 = 12.0;

/// What stops the walk on one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stop {
    /// The wall ends.
    End,
    /// Something stands across the way, with this face if that was felt.
    Barrier(Option<Contact>),
    /// The strip goes no further.
    Unfelt,
}

/// One side of a stretch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    /// The last point of the wall: along the strip, and out of it.
    pub(super) point: DVec2,
    pub(super) stop: Stop,
}

pub(super) struct Stretch {
    /// The column and the feeler that the body leans on.
    pub(super) anchor: (i32, Side),
    /// Left, then right.
    pub(super) limits: [Limit; 2],
    /// The points that a body could touch.
    pub(super) points: Vec<DVec2>,
}

/// One feeler of a strip.
#[derive(Clone, Copy)]
struct Sample<'a> {
    index: i32,
    side: Side,
    column: &'a Column,
    surface: &'a Surface,
}

impl Sample<'_> {
    fn along_m(&self) -> f64 {
        feeler_m(self.index, self.side)
    }

    fn feeler(&self) -> &Feeler {
        &self.surface.feelers[self.side as usize]
    }

    /// The side of its contact on which there is a gap, if there is one.
    fn gap(&self) -> Option<Side> {
        let has_gap = self.column.fill.is_some_and(|fill| fill.gaps[self.side as usize]);
        self.feeler().contact().filter(|_| has_gap).map(|contact| Side::of(contact.turn_deg))
    }
}

fn point(contact: &Contact) -> DVec2 {
    DVec2::new(contact.along_m, contact.out_m)
}

/// A strip, as seen by a body at one place.
struct Walker<'a> {
    strip: &'a Strip,
    /// How far the wall at the body is turned from the strip.
    turn_deg: f64,
    /// The nearest barrier on the left and on the right.
    barriers: [Option<Contact>; 2],
}

impl Stretch {
    /// The stretch nearest to `axis`, which is in the strip's coordinates, if one is within reach.
    pub(super) fn nearest(strip: &Strip, axis: DVec2, turn_deg: f64, reach_m: f64) -> Option<Self> {
        let barriers = nearest_barriers(strip, axis.x);
        let walker = Walker { strip, turn_deg, barriers };
        let (anchor, contact) = walker.anchor(axis, reach_m)?;
        let mut points = Vec::with_capacity(3 * strip.indices().len());
        points.push(point(&contact));
        let limits = Side::BOTH.map(|side| walker.walk(anchor, contact, side, &mut points));
        let range_m = limits[0].point.x..=limits[1].point.x;
        for (_, column) in strip.columns() {
            if let Some(Surface { front: Some(front), .. }) = &column.surface
                && range_m.contains(&front.along_m)
                && walker.is_bend(front)
            {
                points.push(point(front));
            }
        }
        Some(Self { anchor: (anchor.index, anchor.side), limits, points })
    }
}

/// On the left and on the right.
fn nearest_barriers(strip: &Strip, along_m: f64) -> [Option<Contact>; 2] {
    let mut nearest = [None; 2];
    for (_, column) in strip.columns() {
        let Some(Surface { barrier: Some(barrier), .. }) = &column.surface else { continue };
        let side = column.floor.side;
        let ahead_m = |barrier: &Contact| (barrier.along_m - along_m) * side.sign();
        let known = &mut nearest[side as usize];
        if ahead_m(barrier) > 0.0 && known.as_ref().is_none_or(|it| ahead_m(barrier) < ahead_m(it))
        {
            *known = Some(*barrier);
        }
    }
    nearest
}

impl<'a> Walker<'a> {
    fn sample(&self, index: i32, side: Side) -> Option<Sample<'a>> {
        let column = self.strip.column(index)?;
        Some(Sample { index, side, column, surface: column.surface.as_ref()? })
    }

    fn next(&self, sample: &Sample, side: Side) -> Option<Sample<'a>> {
        let step = if sample.side == side { side.sign() as i32 } else { 0 };
        self.sample(sample.index + step, sample.side.opposite())
    }

    fn is_barred(&self, along_m: f64, side: Side) -> bool {
        let is_before = |barrier: Contact| (along_m - barrier.along_m) * side.sign() > 0.0;
        self.barriers[side as usize].is_some_and(is_before)
    }

    /// Whether the wall turns by no more than a bend from the `last` contact to the `next`. That does
    /// not depend on where the body is, so an edge does not come and go as the body nears it. The
    /// last feeler may have touched the corner itself, so a contact just `before` it counts too.
    fn bends_from(&self, last: &Contact, before: Option<&Contact>, next: &Contact) -> bool {
        let is_bend = |earlier: &Contact| {
            !exceeds(next.turn_deg - earlier.turn_deg, self.strip.tolerances.max_bend_deg)
        };
        let is_far =
            |before: &Contact| point(before).distance(point(last)) > 1.2 * FEELER_SPACING_M;
        is_bend(last) && before.is_none_or(|before| is_bend(before) || is_far(before))
    }

    /// Whether the surface is turned by no more than a bend from the wall at the body.
    fn is_bend(&self, contact: &Contact) -> bool {
        !exceeds(contact.turn_deg - self.turn_deg, self.strip.tolerances.max_bend_deg)
    }

    /// How far a surface is turned toward one side, from the wall at the body.
    fn outward_deg(&self, contact: &Contact, side: Side) -> f64 {
        (contact.turn_deg - self.turn_deg) * side.sign()
    }

    /// Whether the wall curves away to one side at a feeler. At a square corner, the feeler before
    /// it is not turned.
    fn is_rounded(&self, sample: &Sample, side: Side) -> bool {
        let is_turned = |sample: &Sample, least_deg: f64| {
            sample.feeler().contact().is_some_and(|it| self.outward_deg(it, side) > least_deg)
        };
        is_turned(sample, ROUNDED_DEG)
            && self.next(sample, side.opposite()).is_some_and(|before| is_turned(&before, LIP_DEG))
    }

    /// Whether a column is solid and upright enough. Five rays are few, so its neighbours have to
    /// agree before it is not.
    #[inline]
    fn is_sound(&self, sample: &Sample) -> bool {
        let Some(own) = &sample.column.fill else { return true };
        let limit_deg = self.strip.tolerances.max_lean_deg + LEAN_SLACK_DEG;
        let is_upright = own.lean_deg.is_none_or(|lean_deg| lean_deg.abs() <= limit_deg);
        (own.solid >= SOLID_TO_TAKE && is_upright)
            || self.has_sound_neighbours(sample, own, limit_deg)
    }

    #[cold]
    fn has_sound_neighbours(&self, sample: &Sample, own: &Fill, limit_deg: f64) -> bool {
        let three =
            (sample.index - 1..=sample.index + 1).filter_map(|at| self.strip.column(at)?.fill);
        let is_open = own.solid < SOLID_TO_TAKE && {
            let sum: f64 = three.clone().map(|fill| fill.solid).sum();
            sum < SOLID_TO_HOLD * three.clone().count() as f64
        };
        let is_slanted = |lean_deg: f64| lean_deg.abs() > limit_deg;
        let leans = own.lean_deg.is_some_and(is_slanted)
            && median(three.filter_map(|fill| fill.lean_deg)).is_some_and(is_slanted);
        !is_open && !leans
    }

    fn anchor(&self, axis: DVec2, reach_m: f64) -> Option<(Sample<'a>, Contact)> {
        let (mut nearest, mut nearest_m2) = (None, reach_m * reach_m);
        let indices = self.strip.indices();
        let own = column_at(axis.x).clamp(indices.start, indices.end);
        // Searching outward from the body ends after a few columns.
        for distance in 0..indices.len() as i32 {
            let aside_m = (f64::from(distance) - 1.0) * COLUMN_WIDTH_M;
            if aside_m > 0.0 && aside_m * aside_m > nearest_m2 {
                break;
            }
            for index in [own - 1 - distance, own + distance] {
                for side in Side::BOTH {
                    let Some(sample) = self.sample(index, side) else { continue };
                    let Some(contact) = sample.feeler().contact() else { continue };
                    let distance_m2 = point(contact).distance_squared(axis);
                    if distance_m2 < nearest_m2
                        && !self.is_barred(contact.along_m, Side::Left)
                        && !self.is_barred(contact.along_m, Side::Right)
                        && self.is_sound(&sample)
                    {
                        (nearest, nearest_m2) = (Some((sample, *contact)), distance_m2);
                    }
                }
            }
        }
        nearest
    }

    /// Walks to one side, and adds the contacts that belong to the wall to `points`.
    fn walk(
        &self,
        anchor: Sample<'a>,
        first: Contact,
        side: Side,
        points: &mut Vec<DVec2>,
    ) -> Limit {
        let bridge_m = self.strip.tolerances.bridge_m();
        let (mut at, mut last, mut front_m) = (anchor, (anchor, first), first.out_m);
        let before = self.next(&anchor, side.opposite());
        let mut before =
            before.and_then(|it| it.feeler().contact().copied()).filter(|it| self.is_bend(it));
        let stop = loop {
            // Round things come nearest at their hoops or bulges, which a feeler may pass between. So
            // at the bottom of a groove, an opening has to be two feelers wide.
            let in_groove = self.is_rounded(&at, side);
            if at.gap() == Some(side) && !in_groove {
                break Stop::End;
            }
            let Some(next) = self.next(&at, side) else {
                break self.barrier_or(Stop::Unfelt, side);
            };
            let follows_on = (at.index, at.side) == (last.0.index, last.0.side);
            at = next;
            if self.is_barred(at.along_m(), side) || *at.feeler() == Feeler::Inside {
                break self.barrier_or(Stop::Barrier(None), side);
            }
            if in_groove && *at.feeler() == Feeler::Through {
                continue;
            }
            let has_gap = at.gap() == Some(side.opposite()) && follows_on && !in_groove;
            let is_open = has_gap || !self.is_sound(&at);
            let Some(contact) = at.feeler().contact().filter(|_| !is_open) else { break Stop::End };
            front_m -= ROW_SLOPE * FEELER_SPACING_M;
            let before_m = if follows_on { last.1.out_m } else { front_m };
            let is_bend = match follows_on {
                true => self.bends_from(&last.1, before.as_ref(), contact),
                false => self.is_bend(contact),
            };
            if is_bend && contact.out_m >= before_m - RELIEF_M {
                before = Some(last.1).filter(|_| follows_on);
                (last, front_m) = ((at, *contact), front_m.max(contact.out_m));
                points.push(point(contact));
            } else if (at.along_m() - last.0.along_m()).abs() > bridge_m + FEELER_SPACING_M {
                break Stop::End;
            }
        };
        let point = if stop == Stop::End { self.end(last.0, last.1, side) } else { point(&last.1) };
        Limit { point, stop }
    }

    fn barrier_or(&self, otherwise: Stop, side: Side) -> Stop {
        self.barriers[side as usize].map_or(otherwise, |barrier| Stop::Barrier(Some(barrier)))
    }

    /// The exact end of the wall, just past the last feeler that belongs to it. A sphere that only
    /// clips a corner touches the corner itself, so the end is the outermost touch of that kind.
    fn end(&self, last: Sample<'a>, contact: Contact, side: Side) -> DVec2 {
        let depth_m = if self.is_rounded(&last, side) { RELIEF_M } else { 2.0 * NOISE_M };
        let normal = DVec2::from(libm::sincos(self.turn_deg.to_radians()));
        let past_m = |other: &Contact| (other.along_m - contact.along_m) * side.sign();
        let is_lip = |other: &Contact| {
            self.outward_deg(other, side) > LIP_DEG
                && (0.0..=1.5 * FEELER_SPACING_M).contains(&past_m(other))
                && (point(&contact) - point(other)).dot(normal) <= depth_m
        };
        let onward = std::iter::successors(Some(last), |sample| self.next(sample, side)).take(4);
        let touches = onward.flat_map(|it| [it.feeler().contact().copied(), it.surface.front]);
        let lip = touches.flatten().filter(is_lip).max_by(|a, b| past_m(a).total_cmp(&past_m(b)));
        // Without such a touch, the wall ends somewhere before the next feeler's path.
        let halfway_m = side.sign() * (FEELER_SPACING_M - FEELER_RADIUS_M) / 2.0;
        lip.map_or(point(&contact) + DVec2::X * halfway_m, |lip| point(&lip))
    }
}
