//! A straight row of columns along a wall, which is kept from tick to tick.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::column::{Column, Feeler, Floor, Frame, Site, centre_m, column_at, feeler_m};
use super::face::Face;
use super::room::steep_z;
use super::tolerances::{
    COLUMN_WIDTH_M, MOST_STRAY_M, NOISE_M, PLANE_TURN_DEG, RENEWAL_S, Tolerances,
};
use crate::probe::{Cast, Pending, Probes, all_answered};
use crate::saved::{InvalidState, ensure};
use crate::space::{DVec3, Side};
use crate::time::reached;

/// The furthest that a strip reaches to each side of a body, whatever its size and speed.
const FURTHEST_M: f64 = 9.0;

/// A strip keeps this many columns more than it needs, so that turning back costs no casts.
const SPARE_COLUMNS: i32 = 1;

/// The highest index of a column. A body that has come this far gets a new strip.
const LAST_INDEX: i32 = 100_000;

/// How far to each side of a body each part of the columns is felt.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    surface_m: f64,
    fill_m: f64,
    top_m: f64,
    /// Whether each column has a floor of its own, or all are measured from the strip's origin.
    pub(super) has_floors: bool,
    /// Whether the fill decides if the wall is taken, and not only if it is kept.
    is_thorough: bool,
}

impl Span {
    /// Enough to say whether one place is cover.
    pub(super) fn survey(tolerances: &Tolerances) -> Self {
        let survey_m = tolerances.survey_m();
        Self {
            surface_m: survey_m,
            fill_m: survey_m,
            top_m: 0.0,
            has_floors: false,
            is_thorough: true,
        }
    }

    /// Enough to take cover at one place.
    pub(super) fn entry(tolerances: &Tolerances) -> Self {
        Self { top_m: tolerances.radius_m, has_floors: true, ..Self::survey(tolerances) }
    }

    /// Enough to move along the wall. To tell a groove at the edge from an end takes its far side.
    pub(super) fn moving(tolerances: &Tolerances, lead_m: f64) -> Self {
        let edge_m = tolerances.edge_m.max(tolerances.ruler_m()) + lead_m;
        Self {
            surface_m: edge_m + tolerances.bridge_m(),
            fill_m: edge_m + COLUMN_WIDTH_M / 2.0,
            top_m: tolerances.radius_m + lead_m,
            has_floors: true,
            is_thorough: false,
        }
    }

    fn wanted(&self, along_m: f64) -> Wanted {
        let within = |reach_m| columns_within(reach_m, along_m);
        Wanted {
            floors: within(self.floors_m()),
            surfaces: within(self.surface_m),
            fills: within(self.fill_m),
            tops: within(self.top_m),
        }
    }

    /// Floors are felt a column further than surfaces, which are placed from them.
    fn floors_m(&self) -> f64 {
        self.surface_m + if self.has_floors { COLUMN_WIDTH_M } else { 0.0 }
    }
}

/// The columns in which each part is to be felt, for a body at one place.
#[derive(Clone, Debug, PartialEq)]
struct Wanted {
    floors: Range<i32>,
    surfaces: Range<i32>,
    fills: Range<i32>,
    tops: Range<i32>,
}

/// The columns that have a part within `reach_m` of a position.
fn columns_within(reach_m: f64, along_m: f64) -> Range<i32> {
    let index = |along_m: f64| along_m.clamp(-1e6, 1e6) / COLUMN_WIDTH_M;
    let reach_m = reach_m.min(FURTHEST_M) - 1e-6;
    index(along_m - reach_m).floor() as i32..index(along_m + reach_m).ceil() as i32
}

/// Whether a pass had anything to feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    Felt,
    Idle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Strip {
    pub(super) frame: Frame,
    /// What it was felt with. Under other tolerances it says nothing.
    pub(super) tolerances: Tolerances,
    clock_s: f64,
    /// The index of the leftmost column.
    first: i32,
    /// Shared, because an actor's cover is copied far more often than the columns change.
    columns: Arc<Vec<Column>>,
    /// The [`Probes::revision`] at which all columns were felt, if there is one.
    #[serde(skip)]
    revision: Option<u64>,
    /// The columns in which a pass has last found nothing to feel. It saves looking at them again.
    #[serde(skip)]
    felt: Option<Wanted>,
}

impl Strip {
    /// A strip of which nothing is felt yet.
    pub(super) fn new(frame: Frame, tolerances: Tolerances, probes: &dyn Probes) -> Self {
        let revision = probes.revision();
        Self {
            frame,
            tolerances,
            clock_s: 0.0,
            first: 0,
            columns: Arc::default(),
            revision,
            felt: None,
        }
    }

    /// Whether each cast is sure to get the answer that it got before, and so need not be repeated.
    pub(super) fn is_current(&self) -> bool {
        self.revision.is_some()
    }

    pub(super) fn indices(&self) -> Range<i32> {
        self.first..self.first + self.columns.len() as i32
    }

    pub(super) fn column(&self, index: i32) -> Option<&Column> {
        self.columns.get(usize::try_from(index.checked_sub(self.first)?).ok()?)
    }

    /// The columns from left to right, with their indices.
    pub(super) fn columns(&self) -> impl DoubleEndedIterator<Item = (i32, &Column)> + Clone {
        self.indices().zip(self.columns.iter())
    }

    /// As [`Self::columns`], for those that it has of a range.
    fn columns_in(&self, range: Range<i32>) -> impl Iterator<Item = (i32, &Column)> + Clone {
        let own = self.indices();
        let [start, end] =
            [range.start, range.end.max(range.start)].map(|it| it.clamp(own.start, own.end));
        (start..end).zip(&self.columns[(start - own.start) as usize..])
    }

    /// The columns that overlap a range of positions, each with the width of the overlap.
    pub(super) fn overlapping(
        &self,
        range_m: Range<f64>,
    ) -> impl Iterator<Item = (&Column, f64)> + Clone {
        let indices = column_at(range_m.start)..column_at(range_m.end).saturating_add(1);
        self.columns_in(indices).filter_map(move |(index, column)| {
            let [left_m, right_m] = [-0.5, 0.5].map(|half| centre_m(index) + half * COLUMN_WIDTH_M);
            let width_m = right_m.min(range_m.end) - left_m.max(range_m.start);
            (width_m > 1e-6).then_some((column, width_m))
        })
    }

    /// Whether the surface is known across from a place.
    pub(super) fn reaches(&self, point: DVec3) -> bool {
        let index = column_at(self.frame.along_m(point));
        (-LAST_INDEX..LAST_INDEX).contains(&index)
            && self.column(index).is_some_and(|column| column.surface.is_some())
    }

    /// Whether the face at a column has turned or strayed too far from the strip.
    pub(super) fn is_askew(&self, index: i32, face: &Face, most_deg: f64) -> bool {
        self.frame.turn_deg(face.normal).abs() > most_deg
            || self.frame.out_m(face.point).abs() > MOST_STRAY_M
            || self.is_off_plane(index, face)
    }

    /// Whether the face is a plane, and the strip is not exactly on it.
    pub(super) fn is_off_plane(&self, index: i32, face: &Face) -> bool {
        !self.frame.lies_on(face) && self.is_plane(index, face)
    }

    /// Where a strip for the face at a column belongs. That does not depend on the way by which the
    /// body came: it is on the face if that is a plane, and otherwise on the grid.
    pub(super) fn plane_for(&self, index: i32, face: &Face) -> Face {
        if self.is_plane(index, face) { *face } else { face.on_grid() }
    }

    /// Whether a column and its two neighbours are parallel to a face.
    pub(super) fn is_plane(&self, index: i32, face: &Face) -> bool {
        let turn_deg = self.frame.turn_deg(face.normal);
        let is_parallel = |feeler: &Feeler| {
            feeler
                .contact()
                .is_some_and(|it| (it.turn_deg - turn_deg).abs() <= PLANE_TURN_DEG / 2.0)
        };
        [-1, 0, 1].into_iter().all(|step| {
            let surface =
                self.column(index.saturating_add(step)).and_then(|it| it.surface.as_ref());
            surface.is_some_and(|surface| surface.feelers.iter().all(is_parallel))
        })
    }

    /// Lets time pass, in which the wall moves at `velocity`.
    pub(super) fn advance(&mut self, velocity: DVec3, dt: f64, probes: &dyn Probes) {
        self.revision.take_if(|it| probes.revision() != Some(*it) || velocity != DVec3::ZERO);
        self.frame.origin += velocity * dt;
        self.clock_s += dt;
    }

    fn site(&self, index: i32, floor: Floor) -> Site<'_> {
        Site { frame: &self.frame, tolerances: &self.tolerances, index, floor }
    }

    fn column_mut(&mut self, index: i32) -> &mut Column {
        &mut Arc::make_mut(&mut self.columns)[(index - self.first) as usize]
    }

    /// Feels the next part of every column that lacks one. No cast depends on another, so a pass
    /// is one round for an engine, except on a new strip whose floor is not level.
    pub(super) fn feel(
        &mut self,
        along_m: f64,
        span: Span,
        probes: &mut dyn Probes,
    ) -> Result<Pass, Pending> {
        let wanted = span.wanted(along_m);
        if self.felt.as_ref() == Some(&wanted) {
            return Ok(Pass::Idle);
        }
        self.felt = None;
        let judged = self.judge(&wanted, span, probes);
        let grown = self.grow(&wanted.floors, span, probes);
        let touched = self.touch(&wanted.surfaces, probes);
        if [judged?, grown?, touched?].contains(&Pass::Felt) {
            return Ok(Pass::Felt);
        }
        self.felt = Some(wanted);
        Ok(Pass::Idle)
    }

    /// Adds the columns that have come within the span, and drops those that have left it. If their
    /// floors are pending, they are added with level ones all the same. The caller's stage is then
    /// dropped, but it asks for their surfaces first, and on a level floor that saves a round.
    fn grow(
        &mut self,
        wanted: &Range<i32>,
        span: Span,
        probes: &mut dyn Probes,
    ) -> Result<Pass, Pending> {
        if wanted.end < self.first || self.indices().end < wanted.start {
            // Filling the gap up to a body that is far away would take casts without bound.
            (self.first, self.columns) = (wanted.start, Arc::default());
        }
        let known = self.indices();
        if known.start <= wanted.start && wanted.end <= known.end {
            return Ok(Pass::Idle);
        }
        let mut answered = Ok(Pass::Felt);
        let [left, right] = [
            self.floors(Side::Left, (wanted.start..known.start).rev(), span, probes),
            self.floors(Side::Right, known.end..wanted.end, span, probes),
        ]
        .map(|(floors, side_answered)| {
            answered = side_answered.and(answered);
            floors
        });
        let felt_s = self.clock_s;
        let new = |floor| Column { floor, surface: None, fill: None, top: None, felt_s };
        let first = known.start - left.len() as i32;
        let all = left.into_iter().rev().map(new).chain(self.columns.iter().copied());
        let all = (first..).zip(all.chain(right.into_iter().map(new)));
        let kept = wanted.start - SPARE_COLUMNS..wanted.end + SPARE_COLUMNS;
        let columns = all.filter(|(index, _)| kept.contains(index)).map(|(_, column)| column);
        let mut grown = Vec::with_capacity(kept.len());
        columns.for_each(|column| grown.push(column));
        (self.columns, self.first) = (Arc::new(grown), first.max(kept.start));
        answered
    }

    /// The floors of new columns, from the nearest outward, and whether they were all answered.
    fn floors(
        &self,
        side: Side,
        indices: impl Iterator<Item = i32>,
        span: Span,
        probes: &mut dyn Probes,
    ) -> (Vec<Floor>, Result<(), Pending>) {
        let outermost = if side == Side::Left { self.columns.first() } else { self.columns.last() };
        let guess_m = outermost.map_or(0.0, |column| column.floor.base_m);
        let (step_m, mut last_m, mut answered) = (self.tolerances.step_m, guess_m, Ok(()));
        let floors = (1..).zip(indices).map(|(count, index)| {
            let span_m = self.tolerances.floor_span_m(f64::from(count) * COLUMN_WIDTH_M);
            let site = self.site(index, Floor::level(side, guess_m, span_m));
            let hit = match span.has_floors.then(|| probes.cast(site.floor_cast())) {
                Some(Ok(hit)) => hit,
                Some(Err(Pending)) => {
                    answered = Err(Pending);
                    return site.floor;
                }
                None => return site.floor,
            };
            let found_m = site.floor_height_m(hit);
            let steep_z = hit.and_then(|hit| steep_z(&hit, &self.tolerances));
            let is_step =
                |found_m: &f64| (NOISE_M..=step_m + NOISE_M).contains(&(found_m - last_m).abs());
            let base_m = found_m.filter(is_step).unwrap_or(last_m);
            let sill_m = base_m.max(std::mem::replace(&mut last_m, base_m));
            Floor { found_m, steep_z, base_m, sill_m, ..site.floor }
        });
        (floors.collect(), answered)
    }

    fn touch(&mut self, near: &Range<i32>, probes: &mut dyn Probes) -> Result<Pass, Pending> {
        let due = self.columns_in(near.clone()).filter(|(_, column)| column.surface.is_none());
        let surfaces = all_answered(due.map(|(index, column)| {
            Ok((index, self.site(index, column.floor).feel_surface(probes)?))
        }))?;
        let pass = if surfaces.is_empty() { Pass::Idle } else { Pass::Felt };
        for (index, surface) in surfaces {
            self.column_mut(index).surface = Some(surface);
        }
        Ok(pass)
    }

    /// Feels the fill and the top of the columns whose surface was known before this pass.
    fn judge(
        &mut self,
        Wanted { fills, tops, .. }: &Wanted,
        span: Span,
        probes: &mut dyn Probes,
    ) -> Result<Pass, Pending> {
        let near = self.columns_in(fills.start.min(tops.start)..fills.end.max(tops.end));
        let judged = all_answered(near.filter_map(|(index, column)| {
            let surface = column.surface.as_ref()?;
            let lacks_fill = fills.contains(&index) && column.fill.is_none();
            let lacks_top =
                tops.contains(&index) && column.top.is_none() && surface.waist().is_some();
            (lacks_fill || lacks_top).then(|| {
                let site = self.site(index, column.floor);
                let fill = lacks_fill.then(|| site.feel_fill(surface, span.is_thorough, probes));
                let top = lacks_top.then(|| site.feel_top(surface, probes));
                Ok((index, fill.transpose()?.or(column.fill), top.transpose()?.or(column.top)))
            })
        }))?;
        let pass = if judged.is_empty() { Pass::Idle } else { Pass::Felt };
        for (index, fill, top) in judged {
            let column = self.column_mut(index);
            (column.fill, column.top) = (fill, top);
        }
        Ok(pass)
    }

    /// Checks the oldest column near the body, if one is due. Returns whether it has changed.
    pub(super) fn renew(
        &mut self,
        along_m: f64,
        span: Span,
        probes: &mut dyn Probes,
    ) -> Result<bool, Pending> {
        let near = self.columns_in(columns_within(span.fill_m, along_m));
        let due = near.filter(|(_, column)| reached(self.clock_s - column.felt_s, RENEWAL_S));
        let oldest = due.min_by(|a, b| a.1.felt_s.total_cmp(&b.1.felt_s));
        let Some((index, column @ Column { surface: Some(surface), .. })) = oldest else {
            return Ok(false);
        };
        let has_changed = !self.is_current()
            && self.site(index, column.floor).has_changed(column, surface, probes)?;
        self.column_mut(index).felt_s = self.clock_s;
        Ok(has_changed)
    }

    /// The cast of one feeler, and how far out it met the wall.
    pub(super) fn feeler(&self, index: i32, side: Side) -> Option<(Cast, f64)> {
        let column = self.column(index)?;
        let out_m = column.surface.as_ref()?.stopped_m[side as usize]?;
        Some((self.site(index, column.floor).feeler_cast(feeler_m(index, side)), out_m))
    }

    pub(super) fn validate(&self) -> Result<(), InvalidState> {
        let most = columns_within(FURTHEST_M, 0.0).len() + 2 * SPARE_COLUMNS as usize + 2;
        ensure(self.columns.len() <= most, "columns", "they are more than a strip has")?;
        ensure(self.first.unsigned_abs() <= 2 * LAST_INDEX as u32, "first", "it is out of range")
    }
}
