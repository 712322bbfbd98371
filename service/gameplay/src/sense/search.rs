//! Laying a new strip where a wall is expected, and reading the wall from it.

use super::column::Frame;
use super::face::{Face, Flaw, Sensed};
use super::reading::{Expected, Height, Reading, flaw_at_origin};
use super::strip::{Span, Strip};
use super::tolerances::{FEELER_RADIUS_M, FEELER_SPACING_M, MOST_TURN_DEG, SKIN_M, Tolerances};
use super::wall::{Memory, Move, Wall};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP, flat};

/// A request for a new strip.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) expected: Face,
    /// The expected face is that of one spot, which may be the side of a groove.
    pub(super) is_sighted: bool,
    pub(super) feet: DVec3,
    /// How far from the feet the wall may be.
    pub(super) reach_m: f64,
    pub(super) span: Span,
    pub(super) last: Option<Height>,
    pub(super) was_round: bool,
    pub(super) tolerances: &'a Tolerances,
}

impl<'a> Search<'a> {
    pub(super) fn moving(
        expected: Face,
        at: Move,
        last: Option<Height>,
        tolerances: &'a Tolerances,
    ) -> Self {
        let span = Span::moving(tolerances, at.lead_m);
        Self {
            expected,
            is_sighted: false,
            feet: at.feet,
            reach_m: f64::INFINITY,
            span,
            was_round: false,
            last,
            tolerances,
        }
    }

    pub(super) fn run(&self, probes: &mut dyn Probes) -> Sensed<Wall> {
        let drift = drift(&self.expected, self.feet, probes);
        let mut strip = self.lay(&self.expected, probes)?;
        let better = self.read(&strip).map(|first| self.better_face(&strip, &first));
        if let Some(Some(face)) = better {
            strip = self.lay(&face, probes)?;
        }
        let kerb = better.is_none().then(|| probes.declare(self.kerb_cast(&strip.frame)));
        strip.feel(strip.frame.along_m(self.feet), self.span, probes)?;

        let Some(reading) = self.read(&strip) else {
            let top = kerb.map(|kerb| kerb.read(probes)).transpose()?.flatten();
            let top_m =
                top.filter(|hit| !hit.started_inside).map(|hit| strip.frame.up_m(hit.point));
            let too_low = top_m.filter(|top_m| *top_m > SKIN_M).map(Flaw::TooLow);
            return Ok(Err(flaw_at_origin(&strip).or(too_low).unwrap_or(Flaw::NoWall)));
        };
        let least = Height { low: true, shows_head: true, top_m: self.tolerances.min_height_m };
        let (face, anchor) = (reading.face(&self.expected), reading.stretch.anchor);
        let place = self.feet - strip.frame.origin;
        Ok(Ok(Wall {
            face,
            height: reading.height(self.last).or(self.last).unwrap_or(least),
            flanks: Side::BOTH.map(|side| reading.flank(side, &face)),
            drift: drift?,
            is_round: reading.round_m.is_some(),
            class_kept_m: 0.0,
            memory: Some(Memory {
                strip,
                anchor,
                read_at: place,
                laid_at: place,
                is_edge_trusted: false,
            }),
        }))
    }

    /// The face to lay the strip along instead, if the expected one was too far off.
    fn better_face(&self, strip: &Strip, first: &Reading) -> Option<Face> {
        let (face, anchor) = (first.face(&self.expected), first.stretch.anchor.0);
        let may_be_flank = self.is_sighted && !strip.is_plane(anchor, &face);
        let across = first.across_groove(&face).filter(|_| may_be_flank);
        if !self.span.has_floors {
            // No body moves along a survey, so a strip that is roughly right will do.
            // Beside the stretch the normal is that of its end, from where a table's legs look solid.
            let is_askew = strip.is_askew(anchor, &face, MOST_TURN_DEG / 2.0)
                && first.past_end_m() <= FEELER_SPACING_M;
            return across.or(is_askew.then_some(face));
        }
        let better = across.map_or_else(|| strip.plane_for(anchor, &face), |it| it.on_grid());
        Some(better).filter(|better| !strip.frame.lies_on(better))
    }

    /// A new strip along a face, with its surfaces felt.
    fn lay(&self, face: &Face, probes: &mut dyn Probes) -> Result<Strip, Pending> {
        let mut strip = Strip::new(Frame::along(face, self.feet), *self.tolerances, probes);
        strip.feel(strip.frame.along_m(self.feet), self.span, probes)?;
        Ok(strip)
    }

    fn read<'s>(&self, strip: &'s Strip) -> Option<Reading<'s>> {
        let expected = Expected { normal: strip.frame.normal, is_round: self.was_round };
        Reading::at(strip, self.feet, expected, self.reach_m)
    }

    /// Comes down on anything that is too low for cover, so that its height can be told.
    fn kerb_cast(&self, frame: &Frame) -> Cast {
        let waist_m = self.tolerances.waist_m();
        let origin =
            frame.at(frame.along_m(self.feet), -FEELER_RADIUS_M / 2.0, waist_m + FEELER_RADIUS_M);
        Cast::ray(Purpose::Cover, origin, -UP, waist_m).with_radius(FEELER_RADIUS_M)
    }
}

/// The wall's velocity as seen from the floor, which may move with it.
pub(super) fn drift(face: &Face, feet: DVec3, probes: &mut dyn Probes) -> Result<DVec3, Pending> {
    if face.velocity == DVec3::ZERO {
        return Ok(DVec3::ZERO);
    }
    let down = Cast::ray(Purpose::Cover, feet + UP * 3.0 * SKIN_M, -UP, 6.0 * SKIN_M);
    let ground = probes.cast(down.with_radius(SKIN_M))?;
    Ok(flat(face.velocity - ground.map_or(DVec3::ZERO, |ground| ground.velocity)))
}
