//! The wall that an actor is at: finding it, and keeping what was felt of it up to date.

use serde::{Deserialize, Serialize};

use super::column::differs;
use super::face::{Face, Flaw, Sensed};
use super::reading::{Expected, Flank, Height, Reading};
use super::room::floor_below;
use super::search::{Search, drift};
use super::sight::Sight;
use super::strip::{Pass, Span, Strip};
use super::tolerances::{MOST_TURN_DEG, RELIEF_M, SKIN_M, Tolerances};
use crate::probe::{Pending, Probes};
use crate::saved::InvalidState;
use crate::space::{DVec3, Side, UP, flat};

/// A wall can be sighted this far above the floor at its foot.
const HIGHEST_SIGHT_M: f64 = 4.0;

/// A body must have moved this far before its strip is laid anew for being askew. So one that
/// stands still keeps one reading.
const RELAY_AFTER_M: f64 = 0.05;

/// A body that moves away from an edge at this speed is leaving it, and not only settling there.
const LEAVING_M_S: f64 = 0.3;

/// A body that has moved by less than this has the same reading.
const SAME_PLACE_M: f64 = 1e-7;

/// A wall, as a body at one place feels it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    /// The plane that the body slides along, at its point across from the body.
    pub face: Face,
    /// How tall it is there.
    pub height: Height,
    /// Left, then right.
    pub flanks: [Flank; 2],
    /// The wall's velocity relative to the floor that the actor stands on.
    pub drift: DVec3,
    /// It is a round thing such as a pillar, whose ends keep ahead of a body that follows it.
    #[serde(default)]
    pub is_round: bool,
    /// How much further the body must go before the class can change again.
    #[serde(default)]
    pub(super) class_kept_m: f64,
    /// It is `None` if the wall has yet to be felt, as after a restore of an earlier format.
    #[serde(default)]
    pub(super) memory: Option<Memory>,
}

/// What is kept of a wall from tick to tick. Places are relative to the strip's origin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    pub(super) strip: Strip,
    /// The feeler that the body leans on, which is confirmed in every tick.
    pub(super) anchor: (i32, Side),
    pub(super) read_at: DVec3,
    /// Where the feet were when a new strip was last laid or tried.
    pub(super) laid_at: DVec3,
    /// The body is at an edge that it found while the strip lay along the wall.
    pub(super) is_edge_trusted: bool,
}

/// Where a body has gone since it last felt its wall.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Where its feet are now.
    pub feet: DVec3,
    /// The time that has passed.
    pub dt: f64,
    /// How far it may go along the wall before it can act on what it feels now.
    pub lead_m: f64,
}

/// Whether the level was as it had been felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It was. Any difference in the wall comes from the body's own move.
    None,
    /// The wall has moved, or something of it has come or gone.
    Level,
}

impl Wall {
    /// Judges whether something that was sighted is cover, and finds its floor. The wall is felt
    /// only as far as that needs, so its height and its flanks say little. Returns it with the
    /// height of the floor.
    pub fn survey(
        sight: &Sight,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<(Self, f64)> {
        // The foot of a wall that leans back is in front of the point that was sighted.
        let foot_m = sight.foot_offset_m(tolerances);
        let foot = sight.face.point + sight.face.normal * foot_m;
        let above = foot + sight.face.normal * (tolerances.radius_m + SKIN_M) + UP * RELIEF_M;
        let Some(floor) = floor_below(above, HIGHEST_SIGHT_M, probes)? else {
            return Ok(Err(Flaw::NoFloor));
        };
        let search = Search {
            expected: Face { point: foot, ..sight.face },
            feet: floor - sight.face.normal * SKIN_M,
            reach_m: tolerances.radius_m + foot_m + RELIEF_M + SKIN_M,
            span: Span::survey(tolerances),
            is_sighted: true,
            last: None,
            was_round: false,
            tolerances,
        };
        Ok(search
            .run(probes)?
            .and_then(|wall| wall.judged_with(search.feet, sight.lean_deg))
            .map(|wall| (Self { memory: None, ..wall }, floor.z)))
    }

    /// The wall that is `expected` within `reach_m` of the feet, if it is cover.
    pub fn take(
        expected: Face,
        feet: DVec3,
        reach_m: f64,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<Self> {
        let (reach_m, span) = (reach_m + RELIEF_M, Span::entry(tolerances));
        let search = Search {
            expected,
            is_sighted: true,
            feet,
            reach_m,
            span,
            last: None,
            was_round: false,
            tolerances,
        };
        let class_kept_m = tolerances.steady_m();
        Ok(search.run(probes)?.and_then(|wall| Self { class_kept_m, ..wall }.judged(feet)))
    }

    /// The wall that is `expected`, for a body that will move along it. It must have been judged
    /// before. It is not judged again, since other rays could come to the other verdict.
    pub fn find(
        expected: Face,
        at: Move,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<Self> {
        Search::moving(expected, at, None, tolerances).run(probes)
    }

    /// As [`Self::find`], for a wall that has only been seen from afar.
    pub fn find_sighted(
        expected: Face,
        at: Move,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<Self> {
        Search { is_sighted: true, ..Search::moving(expected, at, None, tolerances) }.run(probes)
    }

    /// Fails if the wall is too open or too slanted to be taken by a body with its feet there.
    pub fn judged(self, feet: DVec3) -> Result<Self, Flaw> {
        self.judged_with(feet, 0.0)
    }

    fn judged_with(self, feet: DVec3, sighted_lean_deg: f64) -> Result<Self, Flaw> {
        let strip = &self.memory.as_ref().ok_or(Flaw::NoWall)?.strip;
        let reading = Reading::at(strip, feet, self.expected(), f64::INFINITY);
        reading.ok_or(Flaw::NoWall)?.judge(sighted_lean_deg)?;
        Ok(self)
    }

    /// Brings the wall up to date for a body's new place. On a straight wall that takes one round.
    pub fn update(
        &mut self,
        at: Move,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<Change> {
        let (last, carried) = (self.height, self.face.velocity * at.dt);
        let read_at = self.memory.as_ref().map(|it| it.strip.frame.origin + it.read_at);
        let gone_m = read_at.map_or(0.0, |it| (at.feet - carried).distance(it));
        let kept_m = (self.class_kept_m - gone_m).max(0.0);
        let change = self.feel(at, tolerances, probes)?;
        self.class_kept_m = kept_m;
        if self.height.low != last.low && change == Ok(Change::None) {
            // Two strips can disagree about a ragged top, and the actor must not bob between them.
            match kept_m > 0.0 {
                true => self.height = last,
                false => self.class_kept_m = tolerances.steady_m(),
            }
        }
        Ok(change)
    }

    fn feel(
        &mut self,
        at: Move,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<Change> {
        self.face = self.face.after(at.dt);
        let edges =
            Side::BOTH.map(|side| !self.is_round && self.is_at_edge(side, tolerances.edge_m));
        let memory = self.memory.as_mut().filter(|memory| memory.strip.tolerances == *tolerances);
        let Some(memory) = memory else {
            let felt = self.felt_anew(at, None, tolerances, probes)?;
            return Ok(felt.map(|wall| *self = wall).map(|()| Change::None));
        };
        memory.strip.advance(self.face.velocity, at.dt, probes);
        let place = at.feet - memory.strip.frame.origin;
        let leaves =
            |side: Side| (place - memory.read_at).dot(self.face.along(side)) < -LEAVING_M_S * at.dt;
        let stays_at_edge = Side::BOTH.into_iter().any(|it| edges[it as usize] && !leaves(it));
        let (strip, anchor) = (&memory.strip, memory.anchor.0);
        let is_askew = || strip.is_askew(anchor, &self.face, MOST_TURN_DEG);
        // Seen from another angle, the end of a rough wall moves, so a body that nears it keeps its
        // strip. But from a strip that is askew already, a mere bend can look like an end.
        let is_trusted = stays_at_edge && (memory.is_edge_trusted || !is_askew());
        let is_due =
            || if is_trusted { strip.is_off_plane(anchor, &self.face) } else { is_askew() };
        memory.is_edge_trusted = is_trusted;
        let mut relaid = None;
        if flat(place - memory.laid_at).length() >= RELAY_AFTER_M && is_due() {
            memory.laid_at = place;
            match self.felt_anew(at, Some(self.height), tolerances, probes)? {
                Ok(wall) if wall.agrees_with(self, at.feet) => {
                    *self = wall;
                    return Ok(Ok(Change::None));
                }
                // If the wall cannot be made out from the new angle, the old strip may still hold.
                other => relaid = Some(other),
            }
        }
        if let Some(change) = self.confirm(at, probes)? {
            return Ok(Ok(change));
        }
        // A second search could take more rounds than a tick has.
        let felt = match relaid {
            Some(felt) => felt,
            None => self.felt_anew(at, Some(self.height), tolerances, probes)?,
        };
        Ok(felt.map(|wall| *self = wall).map(|()| Change::Level))
    }

    /// Whether a new reading is of the same wall as `old`.
    fn agrees_with(&self, old: &Self, feet: DVec3) -> bool {
        let further_m = self.face.clearance_m(feet) - old.face.clearance_m(feet);
        further_m <= RELIEF_M && self.past_end_m() <= old.past_end_m() + SKIN_M
    }

    /// Repeats the cast that the body leans on, and feels what is due. Returns `None` if the strip
    /// no longer matches the level.
    fn confirm(&mut self, at: Move, probes: &mut dyn Probes) -> Result<Option<Change>, Pending> {
        let Some(Memory { strip, anchor, read_at, .. }) = &mut self.memory else { return Ok(None) };
        let feeler = strip.feeler(anchor.0, anchor.1).filter(|_| strip.reaches(at.feet));
        let Some((cast, out_m)) = feeler else { return Ok(None) };
        let (along_m, span) =
            (strip.frame.along_m(at.feet), Span::moving(&strip.tolerances, at.lead_m));
        let leaned_on = probes.declare(cast);
        let _ground = drift(&self.face, at.feet, probes);
        let pass = strip.feel(along_m, span, probes);
        let has_changed = pass? == Pass::Idle && strip.renew(along_m, span, probes)?;
        let mut shift = DVec3::ZERO;
        if !strip.is_current() {
            let hit = leaned_on.read(probes)?.filter(|hit| !hit.started_inside && !hit.no_cover);
            let Some(hit) = hit else { return Ok(None) };

            // The strip was moved at the wall's old velocity, so correct it by the difference.
            shift = (hit.velocity - self.face.velocity) * at.dt;
            strip.frame.origin += shift;
            let point = self.face.point + shift;
            self.face = Face { point, velocity: hit.velocity, ..self.face };
            if has_changed || differs(Some(strip.frame.out_m(hit.point)), Some(out_m)) {
                return Ok(None);
            }
        }
        self.drift = drift(&self.face, at.feet, probes)?;
        let has_moved = !(at.feet - strip.frame.origin).abs_diff_eq(*read_at, SAME_PLACE_M);
        if (has_moved || pass == Ok(Pass::Felt)) && self.read(at.feet).is_none() {
            return Ok(None);
        }
        Ok(Some(if shift.abs_diff_eq(DVec3::ZERO, SAME_PLACE_M) {
            Change::None
        } else {
            Change::Level
        }))
    }

    /// What has been felt of the wall, as a body at another place would read it. It casts nothing.
    pub fn read_from(&self, feet: DVec3) -> Option<Self> {
        let mut wall = self.clone();
        wall.read(feet).map(|()| wall)
    }

    fn expected(&self) -> Expected {
        Expected { normal: self.face.normal, is_round: self.is_round }
    }

    fn read(&mut self, feet: DVec3) -> Option<()> {
        let (expected, memory) = (self.expected(), self.memory.as_mut()?);
        let reading = Reading::at(&memory.strip, feet, expected, f64::INFINITY)?;
        self.face = reading.face(&self.face);
        self.height = reading.height(Some(self.height)).unwrap_or(self.height);
        self.flanks = Side::BOTH.map(|side| reading.flank(side, &self.face));
        self.is_round = reading.round_m.is_some();
        (memory.anchor, memory.read_at) =
            (reading.stretch.anchor, feet - memory.strip.frame.origin);
        Some(())
    }

    fn felt_anew(
        &self,
        at: Move,
        last: Option<Height>,
        tolerances: &Tolerances,
        probes: &mut dyn Probes,
    ) -> Sensed<Self> {
        // A wall that has pushed the body is nearer than it was.
        let distance_m = self.face.clearance_m(at.feet).max(tolerances.radius_m);
        let expected = Face { point: at.feet - self.face.normal * distance_m, ..self.face };
        let memory = self.memory.as_ref();
        let expected = memory.map_or(expected, |it| it.strip.plane_for(it.anchor.0, &expected));
        Search { was_round: self.is_round, ..Search::moving(expected, at, last, tolerances) }
            .run(probes)
    }

    /// What lies to one side.
    pub fn flank(&self, side: Side) -> &Flank {
        &self.flanks[side as usize]
    }

    /// Whether the wall ends within the edge distance on one side.
    pub fn is_at_edge(&self, side: Side, edge_m: f64) -> bool {
        let flank = self.flank(side);
        flank.ends && flank.wall_m < edge_m
    }

    /// The least angle from the face to a wall round the corner on one side. That is a bend, less what
    /// the face has already followed of a rounded corner.
    pub fn flattest_corner_deg(&self, side: Side, tolerances: &Tolerances) -> f64 {
        let frame = self.memory.as_ref().map(|memory| &memory.strip.frame);
        let followed_deg = frame.map_or(0.0, |it| it.turn_deg(self.face.normal) * side.sign());
        tolerances.max_bend_deg - followed_deg.max(0.0)
    }

    /// How far the body's axis is past an end of the wall. It is zero in front of the wall.
    pub fn past_end_m(&self) -> f64 {
        self.flanks.iter().map(|flank| -flank.wall_m).fold(0.0, f64::max)
    }

    /// Checks a wall that was read from a snapshot.
    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        let strip = self.memory.as_ref().map(|memory| &memory.strip);
        strip.map_or(Ok(()), Strip::validate).map_err(|fault| fault.within("wall.memory.strip"))
    }
}
