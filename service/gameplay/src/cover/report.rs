//! Cover that an owning client works out: its compact form, and the check against the level.

use serde::{Deserialize, Serialize};

use super::blind_fire::BlindFire;
use super::kind::CoverKind;
use super::output::{CoverOutput, CoverPhase, Maneuver};
use super::reason::{Reason, figures};
use super::sightline::AimPose;
use super::situation::{CoverResult, Situation};
use super::target::stand_at;
use crate::probe::Probes;
use crate::sense::{Face, Wall, exceeds};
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
    pub(super) normal: DVec3,
    pub(super) facing: DVec3,
    #[serde(default)]
    pub(super) blind_fire: Option<BlindFire>,
    #[serde(default)]
    maneuver: Option<Maneuver>,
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

    /// The reported move, if the settings allow it.
    pub(super) fn maneuver(&self, now: &Situation) -> Option<Maneuver> {
        self.maneuver.filter(|maneuver| match maneuver {
            Maneuver::Vault => true,
            Maneuver::SprintVault => now.settings.sprint_vault && now.allowed.vault,
            Maneuver::SwatTurn(_) => now.settings.swat_turn,
            Maneuver::SideEntry(_) => now.settings.sticky_to_sides,
        })
    }

    /// Finds the reported wall in the level, and checks that the actor may take cover at it. `held`
    /// is the wall that was found for the last report.
    pub(super) fn check(
        &self,
        held: Option<Wall>,
        may_stand: bool,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<Wall> {
        let (feet, tolerances, is_new) = (now.body.position, &now.tolerances, held.is_none());
        let is_crossing = matches!(self.maneuver(now), Some(Maneuver::SwatTurn(_)));
        if let Some(mut wall) = held {
            // In a swat turn there is no wall in front, so the one that it began at is held.
            let last = wall.face.after(now.dt);
            let spot =
                if is_crossing { stand_at(&last, last.point.with_z(feet.z), now) } else { feet };
            if wall.update(now.move_to(spot), tolerances, probes)?.is_ok()
                && self.matches(&wall, is_crossing, may_stand, now).is_ok()
            {
                return Ok(Ok(wall));
            }
        }
        let expected =
            Face::expected(feet - self.normal * now.wall_distance_m(self.kind), self.normal);
        let found = Wall::find(expected, now.move_to(feet), tolerances, probes)?;
        let found = found.and_then(|wall| if is_new && wall.past_end_m() == 0.0 { wall.judged(feet) } else { Ok(wall) });
        Ok(now
            .explained(Ok(found))?
            .and_then(|wall| self.matches(&wall, false, may_stand, now).map(|()| wall)))
    }

    fn matches(
        &self,
        wall: &Wall,
        is_crossing: bool,
        may_stand: bool,
        now: &Situation,
    ) -> Result<(), Reason> {
        let (settings, feet) = (now.settings, now.body.position);
        // A client that has stepped out, is walking back or is rounding a corner stands beside its
        // wall. Beside a pillar, that is also further from it.
        let out_m = now.body.capsule.radius_m + settings.aim_edge_clearance_m + LAG_ALLOWANCE_M;
        let reach_m = now.hold_distance_m(self.kind).max(settings.enter_distance_m)
            + if wall.is_round { out_m } else { LAG_ALLOWANCE_M };
        let distance_m = wall.face.clearance_m(feet);
        if distance_m > reach_m {
            return Err(Reason::TooFar(figures(distance_m, reach_m)));
        }
        let (aside_m, most_m) = match is_crossing {
            true => {
                let most_m =
                    settings.swat_turn_gap_m + 2.0 * settings.edge_offset_m + LAG_ALLOWANCE_M;
                ((feet - wall.face.point).dot(wall.face.along(Side::Right)).abs(), most_m)
            }
            false => (wall.past_end_m(), out_m),
        };
        if aside_m > most_m || distance_m < 0.0 {
            return Err(Reason::WallEnded);
        }
        // Half way round a corner, the normal is that of neither wall.
        let off_deg = wall.face.angle_to_deg(self.normal);
        let at_corner =
            wall.is_round || Side::BOTH.into_iter().any(|side| now.is_at_edge(wall, side));
        if exceeds(
            off_deg,
            if at_corner { 2.0 * NORMAL_TOLERANCE_DEG } else { NORMAL_TOLERANCE_DEG },
        ) {
            return Err(Reason::ReportMismatch(figures(off_deg, NORMAL_TOLERANCE_DEG)));
        }
        if !may_stand && self.lacks_crouch(wall, now) {
            return Err(Reason::NeedsCrouch);
        }
        Ok(())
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
