//! Cover that an owning client works out: its compact form, and the check against the level.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::output::{CoverOutput, CoverPhase};
use super::reason::{Reason, figures};
use super::sense::{Plan, Sensor, waist_m};
use super::sightline::AimPose;
use super::situation::{CoverResult, Situation};
use super::wall::{Face, Wall, exceeds};
use crate::probe::{ObjectId, Probes};
use crate::space::{DVec3, FORWARD, Side, turned, yaw_between_deg};

/// How far the reported normal may be from the real one.
const NORMAL_TOLERANCE_DEG: f64 = 30.0;

/// The extra distance allowed for a body that the server sees later than the client did.
const LAG_ALLOWANCE_M: f64 = 0.3;

/// A report and the body's posture can arrive this far apart in time.
const LAG_ALLOWANCE_S: f64 = 0.3;

const PHASES: [CoverPhase; 4] =
    [CoverPhase::Normal, CoverPhase::Running, CoverPhase::Sliding, CoverPhase::Cover];

const POSES: [Option<AimPose>; 5] = [
    None,
    Some(AimPose::InPlace),
    Some(AimPose::Edge(Side::Left)),
    Some(AimPose::Edge(Side::Right)),
    Some(AimPose::Over),
];

/// The steps of a whole turn, in the 12 bits of a direction.
const TURN_STEPS: f64 = 4096.0;

/// The cover that a client reports. The wall's height and edges are not included, because the
/// service measures them itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(super) phase: CoverPhase,
    #[serde(rename = "sticky")]
    pub(super) kind: CoverKind,
    pub(super) aim_pose: Option<AimPose>,
    pub(super) side: Side,
    pub(super) normal: DVec3,
    pub(super) facing: DVec3,
}

impl CoverOutput {
    /// The cover state in 44 bits. From the lowest: phase (2), sticky, low, left edge, right edge,
    /// crouch blocked, leans right, aim pose (3), normal (12), facing (12), top in centimetres (9).
    pub fn compact(&self) -> u64 {
        let index = |found: Option<usize>| found.unwrap_or(0) as u64;
        let direction = |vector: DVec3| {
            let steps = (yaw_between_deg(FORWARD, vector) / 360.0 * TURN_STEPS).round();
            steps.rem_euclid(TURN_STEPS) as u64
        };
        let fields = [
            (2, index(PHASES.iter().position(|phase| *phase == self.phase))),
            (1, self.kind.is_sticky().into()),
            (1, self.height.is_some_and(|height| height.low).into()),
            (1, self.edge_left.into()),
            (1, self.edge_right.into()),
            (1, self.crouch_blocked.into()),
            (1, (self.animation.side == Side::Right).into()),
            (3, index(POSES.iter().position(|pose| *pose == self.aim_pose))),
            (12, self.face.map_or(0, |face| direction(face.normal))),
            (12, direction(self.facing)),
            (9, self.height.map_or(0, |height| ((height.top_m * 100.0).round() as u64).min(511))),
        ];
        fields.iter().rev().fold(0, |packed, (bits, value)| packed << bits | value)
    }
}

impl Report {
    /// A client that is out of cover.
    pub const NONE: Self = Self {
        phase: CoverPhase::Normal,
        kind: CoverKind::Soft,
        aim_pose: None,
        side: Side::Right,
        normal: FORWARD,
        facing: FORWARD,
    };

    /// Decodes [`CoverOutput::compact`]. Returns `None` if the number is not a valid cover state.
    pub fn unpack(compact: u64) -> Option<Self> {
        let field = |lowest: u32, bits: u32| (compact >> lowest & ((1 << bits) - 1)) as usize;
        let direction = |lowest| turned(FORWARD, field(lowest, 12) as f64 / TURN_STEPS * 360.0);
        let report = Self {
            phase: PHASES[field(0, 2)],
            kind: CoverKind::from(field(2, 1) == 1),
            side: Side::BOTH[field(7, 1)],
            aim_pose: *POSES.get(field(8, 3))?,
            normal: direction(11),
            facing: direction(23),
        };
        (compact >> 44 == 0).then_some(report)
    }

    /// Finds the reported wall in the level, and checks that the actor may take cover at it.
    pub(super) fn check(
        &self,
        may_stand: bool,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<Wall> {
        let expected = Face {
            point: now.body.at_height(waist_m(now)) - self.normal * now.wall_distance_m(self.kind),
            normal: self.normal,
            object: ObjectId::default(),
            lean: 0.0,
            velocity: DVec3::ZERO,
        };
        let reach_m = now.hold_distance_m(self.kind).max(now.settings.enter_distance_m);
        // A client that has stepped out, is walking back or is rounding a corner stands beside its
        // wall. So the wall is also looked for to both sides.
        let settings = now.settings;
        let out_m =
            settings.edge_offset_m + now.body.capsule.radius_m + settings.aim_edge_clearance_m;
        let sensor = |offset_m: f64| {
            let shift = expected.along(Side::Right) * offset_m;
            let expected = Face { point: expected.point + shift, ..expected };
            Sensor::new(now, now.body.position + shift, expected, reach_m + LAG_ALLOWANCE_M)
        };
        let sensors = [0.0, -out_m / 2.0, out_m / 2.0, -out_m, out_m].map(sensor);
        if !probes.answers_at_once() {
            sensors.iter().for_each(|sensor| sensor.ask_ahead(Plan::STILL, probes));
        }
        let mut first_reason = None;
        for sensor in sensors {
            match sensor
                .wall(Plan::STILL, probes)?
                .and_then(|wall| self.matches(wall, may_stand, now))
            {
                Ok(wall) => return Ok(Ok(wall)),
                Err(reason) => first_reason = first_reason.or(Some(reason)),
            }
        }
        Ok(Err(first_reason.unwrap_or(Reason::NoWall)))
    }

    fn matches(&self, wall: Wall, may_stand: bool, now: &Situation) -> Result<Wall, Reason> {
        let off_deg = wall.face.angle_to_deg(self.normal);
        // Half way round a corner, the normal is that of neither wall.
        let at_corner = Side::BOTH.into_iter().any(|side| wall.is_at_edge(side, now.settings));
        if exceeds(off_deg, NORMAL_TOLERANCE_DEG) && !at_corner {
            return Err(Reason::ReportMismatch(figures(off_deg, NORMAL_TOLERANCE_DEG)));
        }
        if !may_stand && self.lacks_crouch(&wall, now) {
            return Err(Reason::NeedsCrouch);
        }
        Ok(wall)
    }

    /// How much longer the actor may stand where soft cover needs a crouch. After an aim it gets
    /// extra time, since it may stand until it is back at its spot.
    pub(super) fn standing_grace_s(&self, wall: &Wall, now: &Situation) -> f64 {
        match self.aim_pose {
            Some(_) => LAG_ALLOWANCE_S + now.settings.aim_return_timeout_s,
            None if self.lacks_crouch(wall, now) => 0.0,
            None => LAG_ALLOWANCE_S,
        }
    }

    fn lacks_crouch(&self, wall: &Wall, now: &Situation) -> bool {
        !self.kind.is_sticky() && self.aim_pose.is_none() && now.lacks_crouch(wall.height.low)
    }
}
