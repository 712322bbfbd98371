//! Cover that an owning client works out: the compact form in which it is reported.

use serde::{Deserialize, Serialize};

use super::blind_fire::BlindFire;
use super::kind::CoverKind;
use super::output::{CoverOutput, CoverPhase, Maneuver};
use super::sightline::AimPose;
use crate::saved;
use crate::space::{DVec3, FORWARD, Side, turned, yaw_between_deg};

const PHASES: [CoverPhase; 4] =
    [CoverPhase::Normal, CoverPhase::Running, CoverPhase::Sliding, CoverPhase::Cover];

const POSES: [Option<AimPose>; 5] = [
    None,
    Some(AimPose::InPlace),
    Some(AimPose::Edge(Side::Left)),
    Some(AimPose::Edge(Side::Right)),
    Some(AimPose::Over),
];

const BLIND_FIRES: [Option<BlindFire>; 4] = [
    None,
    Some(BlindFire::Edge(Side::Left)),
    Some(BlindFire::Edge(Side::Right)),
    Some(BlindFire::Over),
];

/// A vault from cover has no number, so a game with none of these moves needs only 44 bits.
const MANEUVERS: [Option<Maneuver>; 6] = [
    None,
    Some(Maneuver::SprintVault),
    Some(Maneuver::SwatTurn(Side::Left)),
    Some(Maneuver::SwatTurn(Side::Right)),
    Some(Maneuver::SideEntry(Side::Left)),
    Some(Maneuver::SideEntry(Side::Right)),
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
    #[serde(deserialize_with = "saved::direction")]
    pub(super) normal: DVec3,
    pub(super) facing: DVec3,
    #[serde(default)]
    pub(super) blind_fire: Option<BlindFire>,
    #[serde(default)]
    pub(super) maneuver: Option<Maneuver>,
}

impl CoverOutput {
    /// The cover state in 49 bits. From the lowest: phase (2), sticky, low, left edge, right edge,
    /// crouch blocked, leans right, aim pose (3), normal (12), facing (12), top in centimetres (9),
    /// blind fire (2), maneuver (3).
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
            (2, index(BLIND_FIRES.iter().position(|pose| *pose == self.blind_fire))),
            (3, index(MANEUVERS.iter().position(|it| *it == self.animation.maneuver))),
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
        blind_fire: None,
        maneuver: None,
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
            blind_fire: BLIND_FIRES[field(44, 2)],
            maneuver: *MANEUVERS.get(field(46, 3))?,
        };
        (compact >> 49 == 0).then_some(report)
    }
}
