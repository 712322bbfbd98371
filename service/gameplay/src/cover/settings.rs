//! The settings of cover.

use super::kind::CoverKind;
use crate::body::{BodySettings, Capsule, Posture};
use crate::sense::{ANGLE_SLACK_DEG, Tolerances};
use crate::setting::{choices, settings};
use crate::space::cos_deg;

choices! {
    /// When soft cover can be taken.
    pub enum EngageRule {
        /// Standing too, if the wall is high.
        Automatic = "automatic",
        /// Only when crouched.
        WhileCrouched = "while_crouched",
    }
}

choices! {
    /// How a body stands to its wall.
    pub enum FacingStyle {
        /// Toward it, turned by the shoulder's angle.
        FaceWall = "face_wall",
        /// Along it, the way that the actor last moved.
        ShoulderToWall = "shoulder_to_wall",
        /// Away from it.
        BackToWall = "back_to_wall",
    }
}

choices! {
    /// What the cover button does in first person.
    pub enum FirstPersonSticky {
        /// It works, and the camera shows the third person until the cover ends.
        SwitchToThirdPerson = "switch_to_third_person",
        /// Nothing.
        Disabled = "disabled",
    }
}

choices! {
    /// What soft cover does in first person.
    pub enum FirstPersonSoft {
        /// It guides the movement, and the body faces where the camera does.
        MovementOnly = "movement_only",
        /// It is not taken.
        Disabled = "disabled",
    }
}

settings! {
    /// How an actor takes, holds and leaves cover.
    pub struct CoverSettings {
        /// The master switch. When off, the actor takes no cover of any kind.
        enabled: bool = "enabled" | "bEnableCover", true;
        /// Moving into a wall, or crouching in front of one, takes soft cover.
        soft_enabled: bool = "soft_enabled" | "bEnableAutoCover", true;
        /// The cover button works, and the crosshair finds cover.
        sticky_enabled: bool = "sticky_enabled" | "bEnableStickyCover", true;
        /// Whether soft cover needs a crouch at every wall.
        engage_rule: EngageRule = "engage_rule" | "EngageRule", EngageRule::Automatic;
        /// Soft cover pulls the actor to its gap. When off, it starts only within the hold
        /// distance. Sticky cover always pulls.
        move_into_cover: bool = "move_into_cover" | "bMoveIntoCover", true;
        /// Sticky cover crouches the actor wherever its head would show.
        auto_crouch: bool = "auto_crouch" | "bAutoCrouchLowCover", true;
        /// Every reply carries the actor's probes, for the engine to draw.
        debug: bool = "debug" | "bEnableDebug", false;
        /// Soft cover starts this far from a wall. Distances to a wall run from the capsule's axis.
        enter_distance_m: f64 = "enter_distance_cm" | "CoverEnterDistance", 80.0, 1.0..=500.0;
        /// The least cosine between the move input and the way into the wall that takes soft cover.
        enter_input_dot: f64 = "enter_input_dot" | "CoverEnterInputDot", 0.3, 0.0..=1.0;
        /// Once the actor has come this near, cover is lost beyond it.
        hold_distance_m: f64 = "hold_distance_cm" | "CoverHoldDistance", 50.0, 1.0..=500.0;
        /// The radius of the spheres that look for a wall. Soft cover holds this far past its end.
        trace_radius_m: f64 = "trace_radius_cm" | "CoverTraceRadius", 12.0, 0.0..=50.0;
        /// A lower wall is no cover.
        min_height_m: f64 = "min_height_cm", 70.0, 20.0..=300.0;
        /// A wall that leans further from upright is no cover.
        max_lean_deg: f64 = "max_lean_deg", 30.0, 0.0..=60.0;
        /// Cover is low when its top is less than this above half the standing height.
        high_above_center_m: f64 = "high_above_center_cm" | "HighCoverHeight", 60.0, 0.0..=200.0;
        /// The actor is at an edge when the wall ends within this of its axis.
        edge_offset_m: f64 = "edge_offset_cm" | "EdgeProbeOffset", 45.0, 10.0..=200.0;
        /// The sharpest change of the wall's direction that is followed. Only the part up to
        /// `max_bend_deg` is followed wherever the camera looks. Beyond that it is a corner, which
        /// needs the camera on the cover. Outside corners in sticky cover go by `corner_max_deg`.
        max_turn_deg: f64 = "max_turn_deg" | "MaxCoverTurnAngle", 90.0, 0.0..=170.0;
        /// Up to this, or `max_turn_deg` if that is less, a change of the wall's direction is a
        /// bend, which is simply followed. Beyond it, it is a corner.
        max_bend_deg: f64 = "max_bend_deg", 60.0, 0.0..=75.0;
        /// The least cosine between the move input and the wall's normal that pulls away from soft
        /// cover, or from any cover while aiming.
        exit_input_dot: f64 = "exit_input_dot" | "CoverExitInputDot", 0.7, 0.0..=1.0;
        /// How long the actor must pull away, without a break, to leave soft cover.
        exit_delay_s: f64 = "exit_delay_s" | "CoverExitDelay", 0.15, 0.0..=10.0;
        /// The least cosine between the move input and the wall's normal that pulls away from
        /// sticky cover.
        sticky_exit_input_dot: f64 = "sticky_exit_input_dot" | "StickyExitInputDot", 0.9, 0.0..=1.0;
        /// How long the actor must pull away, without a break, to leave sticky cover.
        sticky_exit_delay_s: f64 = "sticky_exit_delay_s" | "StickyExitDelay", 0.35, 0.0..=10.0;
        /// How long soft cover is barred after sticky cover was left.
        cooldown_s: f64 = "cooldown_s", 0.5, 0.0..=10.0;
        /// Cover is kept for this long off the ground, unless the actor jumped or has no floor
        /// within a step. Engines report single ticks in the air on stairs and bumps.
        airborne_grace_s: f64 = "airborne_grace_s", 0.2, 0.0..=10.0;
        /// With no cover ahead, the button takes the nearest wall within its reach at either side.
        sticky_to_sides: bool = "sticky_to_sides", false;
        /// The cover button slides to a wall that is this near, and runs to one that is further.
        sticky_reach_m: f64 = "sticky_reach_cm" | "StickyCoverReach", 250.0, 1.0..=2000.0;
        /// In sticky cover, a shorter press leaves, and a longer one runs to other cover.
        sticky_tap_s: f64 = "sticky_tap_s" | "StickyTapTime", 0.25, 0.0..=5.0;
        /// The gap between capsule and wall when standing in soft cover.
        gap_stand_soft_m: f64 = "gap_stand_soft_cm" | "WallDistance_StandAuto", 0.0, 0.0..=200.0;
        /// The gap between capsule and wall when standing in sticky cover.
        gap_stand_sticky_m: f64 = "gap_stand_sticky_cm" | "WallDistance_StandSticky",
            0.0, 0.0..=200.0;
        /// The gap between capsule and wall when crouched in soft cover.
        gap_crouch_soft_m: f64 = "gap_crouch_soft_cm" | "WallDistance_CrouchAuto", 0.0, 0.0..=200.0;
        /// The gap between capsule and wall when crouched in sticky cover.
        gap_crouch_sticky_m: f64 = "gap_crouch_sticky_cm" | "WallDistance_CrouchSticky",
            0.0, 0.0..=200.0;
        /// The wall spring's speed for each unit by which the gap is wrong.
        spring_per_s: f64 = "spring_per_s" | "WallSpringStrength", 8.0, 0.0..=1000.0;
        /// The spring rests while the gap is wrong by less than this.
        spring_dead_zone_m: f64 = "spring_dead_zone_cm" | "WallPullDeadZone", 2.0, 0.0..=100.0;
        /// The fastest that soft cover pulls toward the wall.
        pull_speed_m_s: f64 = "pull_speed_cm_s" | "MaxWallPullSpeed", 200.0, 0.0..=5000.0;
        /// The fastest that the spring pushes away from the wall; 0 for never.
        push_speed_m_s: f64 = "push_speed_cm_s" | "WallPushSpeed", 100.0, 0.0..=5000.0;
        /// The fastest that sticky cover pulls toward the wall, in the slide too.
        sticky_pull_speed_m_s: f64 = "sticky_pull_speed_cm_s" | "StickyPullSpeed",
            600.0, 1.0..=5000.0;
        /// Soft cover stops at the ends of a wall, as sticky cover does.
        stop_at_edges: bool = "stop_at_edges" | "bStopAtEdges", false;
        /// How long the actor must push toward an edge of sticky cover to go round it.
        corner_hold_s: f64 = "corner_hold_s" | "CornerTurnHoldTime", 0.3, 0.0..=10.0;
        /// The widest angle between two walls' normals that sticky cover goes round.
        corner_max_deg: f64 = "corner_max_deg" | "CornerTurnAngle", 100.0, 0.0..=170.0;
        /// The least depth of the wall behind a corner that is gone round.
        corner_min_width_m: f64 = "corner_min_width_cm" | "CornerTurnMinWidth", 50.0, 1.0..=500.0;
        /// After a corner, the held direction goes on meaning "along the wall" until it has been
        /// let go or changed for this long.
        corner_remap_release_s: f64 = "corner_remap_release_s" | "CornerRemapReleaseTime",
            0.15, 0.0..=10.0;
        /// At an edge of sticky cover, pushing on and tapping the button crosses the gap to the
        /// next wall in line.
        swat_turn: bool = "swat_turn", false;
        /// The widest gap that a swat turn crosses.
        swat_turn_gap_m: f64 = "swat_turn_gap_cm", 300.0, 10.0..=1000.0;
        /// The speed of a swat turn.
        swat_turn_speed_m_s: f64 = "swat_turn_speed_cm_s", 400.0, 10.0..=5000.0;
        /// The furthest cover that the button runs to.
        run_range_m: f64 = "run_range_cm" | "CoverRunRange", 1500.0, 0.0..=10_000.0;
        /// A run is given this much longer than its path takes at 5 m/s.
        run_spare_time_s: f64 = "run_spare_time_s" | "CoverRunMaxTime", 2.0, 0.0..=60.0;
        /// A run is given up after making no headway for this long, or when its time is over.
        run_blocked_delay_s: f64 = "run_blocked_delay_s", 0.4, 0.1..=60.0;
        /// A run heads for the next corner of its path once it is this near to one.
        run_path_tolerance_m: f64 = "run_path_tolerance_cm" | "CoverRunPathTolerance",
            60.0, 1.0..=500.0;
        /// A run turns into the slide this far from its goal, which is 60 cm in front of the wall.
        run_arrive_distance_m: f64 = "run_arrive_distance_cm" | "CoverRunArriveDistance",
            80.0, 1.0..=500.0;
        /// The speed to which a run brakes before the slide takes over.
        run_arrive_speed_m_s: f64 = "run_arrive_speed_cm_s" | "CoverRunArriveSpeed",
            150.0, 10.0..=5000.0;
        /// How hard a run brakes on its last leg.
        run_brake_m_s2: f64 = "run_brake_cm_s2" | "CoverRunBrakeDecel", 700.0, 1.0..=100_000.0;
        /// How long crouching stays blocked after a run that did not end in cover.
        run_crouch_grace_s: f64 = "run_crouch_grace_s", 0.3, 0.0..=10.0;
        /// Tell the engine to draw a marker on the cover that the button would take.
        show_marker: bool = "show_marker" | "bShowCoverMarker", true;
        /// Aiming in cover takes an aim pose. When off, aiming leaves cover.
        aim_enabled: bool = "aim_enabled" | "bEnableCoverAim", true;
        /// An actor who stood up to aim over the wall does not trade that for an edge.
        aim_keep_standing: bool = "aim_keep_standing" | "bCoverAimKeepStanding", true;
        /// The muzzle's height above the feet when standing.
        muzzle_height_stand_m: f64 = "muzzle_height_stand_cm" | "CoverAimMuzzleHeightStand",
            145.0, 0.0..=1000.0;
        /// The muzzle's height above the feet when crouched.
        muzzle_height_crouch_m: f64 = "muzzle_height_crouch_cm" | "CoverAimMuzzleHeightCrouch",
            95.0, 0.0..=1000.0;
        /// A line of fire that is stopped this near to the target is clear.
        aim_hit_tolerance_m: f64 = "aim_hit_tolerance_cm" | "CoverAimHitTolerance",
            30.0, 0.0..=1000.0;
        /// What the aim meets up to this far behind the wall's face is the actor's own cover, and
        /// is aimed past.
        aim_cover_depth_m: f64 = "aim_cover_depth_cm" | "CoverAimCoverDepth", 80.0, 0.0..=1000.0;
        /// The shortest time that an aim pose is kept.
        aim_min_pose_s: f64 = "aim_min_pose_s" | "CoverAimMinPoseTime", 0.25, 0.0..=10.0;
        /// How long a pose must be blocked before another is taken.
        aim_blocked_delay_s: f64 = "aim_blocked_delay_s" | "CoverAimBlockedDelay", 0.15, 0.0..=10.0;
        /// How long a safer pose must be clear before the actor goes back to it.
        aim_return_delay_s: f64 = "aim_return_delay_s" | "CoverAimReturnDelay", 0.3, 0.0..=10.0;
        /// The room that a safer pose needs around its line of fire.
        aim_return_margin_m: f64 = "aim_return_margin_cm" | "CoverAimReturnMargin",
            10.0, 0.0..=100.0;
        /// How much of that line, from the muzzle, needs the room.
        aim_return_margin_reach_m: f64 = "aim_return_margin_reach_cm" | "CoverAimReturnMarginReach",
            300.0, 0.0..=5000.0;
        /// How far past the wall's end the capsule steps out.
        aim_edge_clearance_m: f64 = "aim_edge_clearance_cm" | "CoverAimEdgeClearance",
            20.0, 0.0..=200.0;
        /// The step out and back slows down this near to its goal.
        aim_slow_radius_m: f64 = "aim_slow_radius_cm" | "CoverAimSlowRadius", 30.0, 0.0..=500.0;
        /// The step out and back stops this near to its goal.
        aim_arrive_tolerance_m: f64 = "aim_arrive_tolerance_cm" | "CoverAimArriveTolerance",
            4.0, 0.1..=100.0;
        /// After aiming, the actor has this long to get back before it is free to move again.
        aim_return_timeout_s: f64 = "aim_return_timeout_s" | "CoverAimReturnTimeout",
            1.0, 0.0..=10.0;
        /// Log each change of aim pose, and put the actor's probes in every reply while it aims.
        aim_debug: bool = "aim_debug" | "bCoverAimDebug", false;
        /// Firing without aiming holds the weapon over the wall or round its edge, and the body
        /// stays hidden.
        blind_fire: bool = "blind_fire", false;
        /// How much blind fire adds to a weapon's spread.
        blind_fire_spread_deg: f64 = "blind_fire_spread_deg", 5.0, 0.0..=30.0;
        /// How long the pose of blind fire lasts after the trigger is let go.
        blind_fire_pose_s: f64 = "blind_fire_pose_s", 0.3, 0.0..=10.0;
        /// How the body stands to the wall when standing in soft cover.
        facing_stand_soft: FacingStyle = "facing_stand_soft" | "Facing_StandAuto",
            FacingStyle::ShoulderToWall;
        /// How the body stands to the wall when standing in sticky cover.
        facing_stand_sticky: FacingStyle = "facing_stand_sticky" | "Facing_StandSticky",
            FacingStyle::BackToWall;
        /// How the body stands to the wall when crouched in soft cover.
        facing_crouch_soft: FacingStyle = "facing_crouch_soft" | "Facing_CrouchAuto",
            FacingStyle::FaceWall;
        /// How the body stands to the wall when crouched in sticky cover.
        facing_crouch_sticky: FacingStyle = "facing_crouch_sticky" | "Facing_CrouchSticky",
            FacingStyle::ShoulderToWall;
        /// How far to the right a body that faces the wall turns, with the camera over the right
        /// shoulder.
        right_shoulder_yaw_deg: f64 = "right_shoulder_yaw_deg" | "CharacterRotationRightShoulder",
            25.0, -180.0..=180.0;
        /// How far to the right it turns with the camera over the left shoulder.
        left_shoulder_yaw_deg: f64 = "left_shoulder_yaw_deg" | "CharacterRotationLeftShoulder",
            -25.0, -180.0..=180.0;
        /// How quickly the body eases into the wanted facing; 0 turns it at once.
        rotation_per_s: f64 = "rotation_per_s" | "CharacterRotationInterpSpeed", 4.0, 0.0..=1000.0;
        /// What the cover button does in first person.
        first_person_sticky: FirstPersonSticky = "first_person_sticky" | "FirstPersonStickyCover",
            FirstPersonSticky::SwitchToThirdPerson;
        /// What soft cover does in first person.
        first_person_soft: FirstPersonSoft = "first_person_soft" | "FirstPersonAutoCover",
            FirstPersonSoft::MovementOnly;
        /// The most that the pelvis is lowered when standing.
        lower_max_stand_m: f64 = "lower_max_stand_cm" | "CoverLower_MaxStand", 10.0, 0.0..=100.0;
        /// The most that the pelvis is lowered when crouched.
        lower_max_crouch_m: f64 = "lower_max_crouch_cm" | "CoverLower_MaxCrouch", 15.0, 0.0..=100.0;
        /// The pelvis is lowered until the head is this far under the wall's top.
        lower_head_clearance_m: f64 = "lower_head_clearance_cm" | "CoverLower_HeadClearance",
            5.0, 0.0..=100.0;
        /// The least cosine between the body's facing and the way into the wall at which a vault
        /// starts.
        vault_facing_dot: f64 = "vault_facing_dot" | "VaultFacingDot", 0.9, -1.0..=1.0;
        /// The longest that a vault waits for the body to turn.
        vault_facing_timeout_s: f64 = "vault_facing_timeout_s" | "VaultFacingTimeout",
            0.75, 0.0..=10.0;
        /// The deepest cover that is vaulted over. A vault lands on top of deeper cover.
        vault_max_depth_m: f64 = "vault_max_depth_cm", 150.0, 10.0..=300.0;
        /// How far under the actor's feet a vault may land.
        vault_max_drop_m: f64 = "vault_max_drop_cm", 150.0, 0.0..=1000.0;
        /// A jump while sprinting at low cover vaults it, without taking cover.
        sprint_vault: bool = "sprint_vault", false;
        /// A vault from a sprint starts this far from the wall at most.
        sprint_vault_reach_m: f64 = "sprint_vault_reach_cm", 150.0, 1.0..=500.0;
        /// How long low cover must force a crouch before the body is told to take it.
        forced_crouch_delay_s: f64 = "forced_crouch_delay_s" | "ForcedCrouchDelay", 0.1, 0.0..=10.0;
        /// The engine's movement mode in cover.
        cover_mode_name: String = "cover_mode_name" | "CoverModeName", "Cover";
        /// The engine's movement mode out of cover.
        ground_mode_name: String = "ground_mode_name" | "GroundModeName", "Walking";
    }
}

impl CoverSettings {
    /// The muzzle's height above the feet in a posture.
    pub fn muzzle_height_m(&self, posture: Posture) -> f64 {
        match posture {
            Posture::Standing => self.muzzle_height_stand_m,
            Posture::Crouched => self.muzzle_height_crouch_m,
        }
    }

    pub(super) fn gap_m(&self, posture: Posture, kind: CoverKind) -> f64 {
        match (posture, kind) {
            (Posture::Standing, CoverKind::Soft) => self.gap_stand_soft_m,
            (Posture::Standing, CoverKind::Sticky) => self.gap_stand_sticky_m,
            (Posture::Crouched, CoverKind::Soft) => self.gap_crouch_soft_m,
            (Posture::Crouched, CoverKind::Sticky) => self.gap_crouch_sticky_m,
        }
    }

    pub(super) fn facing_style(&self, posture: Posture, kind: CoverKind) -> FacingStyle {
        match (posture, kind) {
            (Posture::Standing, CoverKind::Soft) => self.facing_stand_soft,
            (Posture::Standing, CoverKind::Sticky) => self.facing_stand_sticky,
            (Posture::Crouched, CoverKind::Soft) => self.facing_crouch_soft,
            (Posture::Crouched, CoverKind::Sticky) => self.facing_crouch_sticky,
        }
    }

    /// The settings that say where cover is, with the defaults for all others.
    pub fn for_nodes(&self) -> Self {
        Self {
            gap_stand_sticky_m: self.gap_stand_sticky_m,
            gap_crouch_sticky_m: self.gap_crouch_sticky_m,
            min_height_m: self.min_height_m,
            high_above_center_m: self.high_above_center_m,
            lower_max_stand_m: self.lower_max_stand_m,
            max_lean_deg: self.max_lean_deg,
            max_bend_deg: self.max_bend_deg,
            max_turn_deg: self.max_turn_deg,
            edge_offset_m: self.edge_offset_m,
            trace_radius_m: self.trace_radius_m,
            enter_distance_m: self.enter_distance_m,
            hold_distance_m: self.hold_distance_m,
            aim_edge_clearance_m: self.aim_edge_clearance_m,
            muzzle_height_stand_m: self.muzzle_height_stand_m,
            muzzle_height_crouch_m: self.muzzle_height_crouch_m,
            ..Self::default()
        }
    }

    /// What a body with this capsule takes for cover.
    pub fn tolerances(&self, capsule: Capsule, body: &BodySettings) -> Tolerances {
        let standing_m = capsule.height_m(Posture::Standing);
        Tolerances {
            radius_m: capsule.radius_m,
            stand_off_m: capsule.radius_m + self.gap_stand_sticky_m.max(self.gap_crouch_sticky_m),
            standing_m,
            crouched_m: capsule.height_m(Posture::Crouched),
            step_m: body.step_height_m,
            least_ground_z: cos_deg(body.max_slope_deg + ANGLE_SLACK_DEG),
            min_height_m: self.min_height_m,
            high_m: capsule.standing_height_m / 2.0 + self.high_above_center_m,
            lowered_head_m: standing_m - self.lower_max_stand_m,
            max_lean_deg: self.max_lean_deg,
            max_bend_deg: self.max_bend_deg.min(self.max_turn_deg),
            edge_m: self.edge_offset_m,
            // It is kept small enough that the spheres start well inside the capsule.
            trace_radius_m: self.trace_radius_m.min(0.8 * capsule.radius_m),
        }
    }
}
