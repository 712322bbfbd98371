//! The outputs and events of cover.

use serde::{Deserialize, Serialize};

use super::blind_fire::BlindFire;
use super::kind::CoverKind;
use super::reason::Reason;
use super::settings::FacingStyle;
use super::sightline::AimPose;
use crate::body::Drive;
use crate::sense::{Face, Height};
use crate::space::{DVec3, Side};

/// How far an actor has come in taking cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CoverPhase {
    /// Out of cover.
    Normal,
    /// Running to far cover.
    Running,
    /// Being pulled to the wall.
    Sliding,
    /// At the wall.
    Cover,
}

/// An actor's cover after a tick, and how its body should move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoverOutput {
    /// Whether the actor is out of cover, on its way there, or at the wall.
    pub phase: CoverPhase,
    /// The kind of cover. It is soft outside cover.
    #[serde(rename = "sticky")]
    pub kind: CoverKind,
    /// The wall that the actor is at or slides to.
    pub face: Option<Face>,
    /// How tall it is.
    pub height: Option<Height>,
    /// The wall ends close by on the left.
    pub edge_left: bool,
    /// The wall ends close by on the right.
    pub edge_right: bool,
    /// The body's next move.
    pub drive: Drive,
    /// The speed of a full move input. The drive is never faster.
    pub max_speed_m_s: f64,
    /// The body is to sprint.
    pub sprint: bool,
    /// The wanted facing, which the drive's eases toward.
    pub facing: DVec3,
    /// The wall is too low to hide the actor standing, and wants it crouched.
    pub force_crouch: bool,
    /// The actor must stand.
    pub crouch_blocked: bool,
    /// How far to lower the pelvis.
    pub lower_m: f64,
    /// How the actor aims from cover.
    pub aim_pose: Option<AimPose>,
    /// What it aims at from there.
    pub line_of_fire: Option<LineOfFire>,
    /// How the actor fires without showing itself.
    #[serde(default)]
    pub blind_fire: Option<BlindFire>,
    /// Where shots leave, relative to the feet, if cover has moved the muzzle.
    #[serde(default)]
    pub muzzle_offset: Option<DVec3>,
    /// Where a throw leaves, relative to the feet, if it goes over or round the wall.
    #[serde(default)]
    pub throw_offset: Option<DVec3>,
    /// The cover that the button would take, or that a run heads for.
    pub target: Option<CoverTarget>,
    /// For the camera.
    pub camera: CoverCamera,
    /// For the animator.
    pub animation: CoverAnimation,
    /// Why something was last refused or lost.
    pub reason: Option<Reason>,
}

/// What an actor aims at from cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineOfFire {
    /// The point that the pose was chosen for.
    pub target: DVec3,
    /// The pose can hit it.
    pub is_clear: bool,
}

/// Cover that the button would take, or is taking the actor to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoverTarget {
    /// The wall, at the point to mark.
    pub face: Face,
    /// The button would take cover now.
    pub aimed: bool,
    /// The marker is to be drawn.
    pub show_marker: bool,
}

/// What a camera needs to know of cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CoverCamera {
    /// Use the low-cover offset.
    pub low_cover: bool,
    /// The side of the screen on which there is an edge.
    pub edge_side: Option<Side>,
    /// Show the third person although the player chose the first.
    pub force_third_person: bool,
}

/// What an animation graph needs to know of cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoverAnimation {
    /// How the body stands to the wall, if cover decides that.
    pub facing_style: Option<FacingStyle>,
    /// The side that it leans to.
    pub side: Side,
    /// The turn from the camera's heading to the drive's facing, to the right.
    pub mesh_yaw_deg: f64,
    /// The corner that is being turned, and how much of it is done.
    pub corner: Option<(Side, f64)>,
    /// The body is turning to the wall, and will vault.
    pub vault_pending: bool,
    /// Where the feet are going for the aim pose.
    pub step_out_target: Option<DVec3>,
    /// The move that is under way, if it has an animation of its own.
    #[serde(default)]
    pub maneuver: Option<Maneuver>,
    /// How much of a vault or a swat turn is done, from 0 to 1.
    #[serde(default)]
    pub progress: f64,
}

/// A move with an animation of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Maneuver {
    /// A vault that began in cover.
    Vault,
    /// A vault that began in a sprint.
    SprintVault,
    /// The crossing of a gap, to this side.
    SwatTurn(Side),
    /// The slide to a wall that was at this side of the actor.
    SideEntry(Side),
}

/// Something that happened to an actor's cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoverEvent {
    /// The actor came into [`CoverPhase::Cover`].
    Entered {
        /// The kind of cover.
        kind: CoverKind,
        /// The cover is low.
        low: bool,
    },
    /// The actor went out of [`CoverPhase::Cover`].
    Left(Reason),
    /// The actor is at the next wall.
    CornerTurned {
        /// The end of the old wall at which it turned.
        side: Side,
        /// Which way the corner bends.
        corner: CornerKind,
    },
    /// A vault starts.
    VaultReady {
        /// The near edge of the wall's top.
        top: DVec3,
        /// Where the feet come down.
        landing: DVec3,
        /// It starts from a sprint, and not from cover.
        from_sprint: bool,
    },
    /// The actor starts to cross a gap to the next wall in line.
    SwatTurnStarted {
        /// The side to which it goes.
        side: Side,
        /// Where its feet will stop.
        goal: DVec3,
    },
    /// The actor aims in another way.
    AimPoseChanged {
        /// The old pose.
        from: Option<AimPose>,
        /// The new pose.
        to: Option<AimPose>,
    },
}

/// Which way a corner bends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CornerKind {
    /// The next wall stands across the actor's way.
    Inside,
    /// The actor goes round the end of its wall.
    Outside,
}

impl CoverOutput {
    /// Out of cover and at rest.
    pub(super) fn at_rest(facing: DVec3) -> Self {
        Self {
            phase: CoverPhase::Normal,
            kind: CoverKind::Soft,
            face: None,
            height: None,
            edge_left: false,
            edge_right: false,
            drive: Drive {
                velocity: DVec3::ZERO,
                facing,
                crouch: false,
                jump: false,
                guided: false,
            },
            max_speed_m_s: 0.0,
            sprint: false,
            facing,
            force_crouch: false,
            crouch_blocked: false,
            lower_m: 0.0,
            aim_pose: None,
            line_of_fire: None,
            blind_fire: None,
            muzzle_offset: None,
            throw_offset: None,
            target: None,
            camera: CoverCamera::default(),
            animation: CoverAnimation {
                facing_style: None,
                side: Side::Right,
                mesh_yaw_deg: 0.0,
                corner: None,
                vault_pending: false,
                step_out_target: None,
                maneuver: None,
                progress: 0.0,
            },
            reason: None,
        }
    }
}
