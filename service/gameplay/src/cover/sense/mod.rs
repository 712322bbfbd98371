//! Feeling the wall in front of an actor.
//!
//! Every cast here is placed from what was known before, never from another's answer, so an engine
//! answers them all in one round. They are asked ahead together and then read one at a time: a
//! hosted world casts only those that are read.

mod face;
mod flank;
mod floor;
mod height;

use super::reason::Reason;
use super::situation::{CoverResult, Situation};
use super::wall::{Face, Flank, Wall};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP, flat};

pub(super) use floor::{floor_below, floor_room_m};

/// A wall that falls back by up to this much is still the same wall.
pub const RECESS_M: f64 = 0.15;

/// A narrower opening is a seam, not an edge.
pub const SEAM_M: f64 = 0.1;

/// The height above the feet at which walls are felt: just under the top of the lowest cover.
pub(super) fn waist_m(now: &Situation) -> f64 {
    now.settings.min_height_m - 0.005
}

/// A place from which to feel for a wall that is expected there.
#[derive(Clone, Copy)]
pub(super) struct Sensor<'a> {
    now: &'a Situation<'a>,
    feet: DVec3,
    expected: Face,
    /// The furthest that the wall may be.
    reach_m: f64,
    /// The wall as it was felt last, if the actor held it.
    last: Option<&'a Wall>,
    /// The cover holds on to a body that has slid past the wall's end, or is among rubble.
    recovers: bool,
}

/// What the actor means to do at the wall, which decides how far to look.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The side that it moves to.
    pub(super) toward: Option<Side>,
    /// It must not pass the wall's end.
    pub(super) stops_at_edges: bool,
    /// It must not pass a drop.
    pub(super) stops_at_ledges: bool,
}

impl Plan {
    pub(super) const STILL: Self =
        Self { toward: None, stops_at_edges: false, stops_at_ledges: false };
}

impl<'a> Sensor<'a> {
    pub(super) fn new(now: &'a Situation<'a>, feet: DVec3, expected: Face, reach_m: f64) -> Self {
        Self { now, feet, expected, reach_m, last: None, recovers: false }
    }

    /// Feels again for a wall that the actor held in the last tick.
    pub(super) fn again(now: &'a Situation<'a>, feet: DVec3, wall: &'a Wall, reach_m: f64) -> Self {
        Self { last: Some(wall), ..Self::new(now, feet, wall.face.after(now.dt), reach_m) }
    }

    /// The same, for cover that holds on.
    pub(super) fn recovering(self, recovers: bool) -> Self {
        Self { recovers, ..self }
    }

    /// All that there is to know of the wall.
    pub(super) fn wall(&self, plan: Plan, probes: &mut dyn Probes) -> CoverResult<Wall> {
        if !probes.answers_at_once() {
            self.ask_ahead(plan, probes);
        }
        let face = match self.face(probes)? {
            Ok(face) => face,
            Err(reason) => return Ok(Err(reason)),
        };
        let mut flanks = [Flank::OPEN; 2];
        for side in Side::BOTH {
            flanks[side as usize] = self.flank(side, &face, plan, probes)?;
        }
        let height = self.height(&face, &flanks, probes)?;
        Ok(Ok(Wall { face, height, flanks, drift: self.drift(&face, probes)? }))
    }

    pub(super) fn ask_ahead(&self, plan: Plan, probes: &mut dyn Probes) {
        let mut ask = |cast| probes.ask_ahead(cast);
        self.face_casts(&mut ask);
        self.height_casts(&mut ask);
        for side in Side::BOTH {
            self.flank_casts(side, plan, &mut ask);
        }
        ask(self.ground_cast());
    }

    /// The wall's face and its drift, for an actor whose height and edges are settled.
    pub(super) fn face_and_drift(&self, probes: &mut dyn Probes) -> CoverResult<(Face, DVec3)> {
        probes.ask_ahead(self.ground_cast());
        match self.face(probes)? {
            Ok(face) => Ok(Ok((face, self.drift(&face, probes)?))),
            Err(reason) => Ok(Err(reason)),
        }
    }

    /// The wall's velocity as seen from the floor, which may move with it.
    fn drift(&self, face: &Face, probes: &mut dyn Probes) -> Result<DVec3, Pending> {
        if face.velocity == DVec3::ZERO {
            return Ok(DVec3::ZERO);
        }
        let ground = probes.cast(self.ground_cast())?;
        Ok(flat(face.velocity - ground.map_or(DVec3::ZERO, |ground| ground.velocity)))
    }

    fn ground_cast(&self) -> Cast {
        Cast::ray(Purpose::Cover, self.feet + UP * 0.3, -UP, 0.6).with_radius(0.1)
    }

    /// A point beside the axis; `offset_m` counts to the right.
    fn beside(&self, offset_m: f64, height_m: f64) -> DVec3 {
        self.feet + self.expected.along(Side::Right) * offset_m + UP * height_m
    }

    /// A ray at the wall, which goes `beyond_m` further than the wall may be.
    fn feeler(&self, offset_m: f64, height_m: f64, beyond_m: f64) -> Cast {
        let leaning_m = self.expected.lean.max(0.0) * height_m;
        let length_m = self.reach_m + leaning_m + beyond_m;
        Cast::ray(Purpose::Cover, self.beside(offset_m, height_m), -self.expected.normal, length_m)
    }

    /// Why there is no wall at the waist: there may be a lower one.
    fn absence(&self, probes: &mut dyn Probes) -> Result<Reason, Pending> {
        let walked_off = self.last.is_some_and(|wall| {
            wall.flanks.iter().any(|flank| flank.ends && flank.wall_m <= self.now.edge_hidden_m())
        });
        if walked_off {
            return Ok(Reason::WallEnded);
        }
        Ok(self.too_low(probes)?.unwrap_or(Reason::NoWall))
    }
}
