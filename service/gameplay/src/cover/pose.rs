//! Deriving the outputs from the phase: posture, movement, facing and camera.

use super::blind_fire::{BlindFire, throw_offset};
use super::hold::HoldTask;
use super::output::{CoverCamera, CoverOutput, CoverPhase, CoverTarget, Maneuver};
use super::settings::FacingStyle;
use super::sightline::AimPose;
use super::situation::Situation;
use super::target::Direction;
use super::{Cover, Phase};
use crate::body::Posture;
use crate::input::intent;
use crate::sense::{Face, RELIEF_M, Wall};
use crate::space::{DVec3, Side, UP, easing, heading, right_of, turned, yaw_between_deg};
use crate::time::reached;

/// A body within this angle of its wanted facing snaps to it.
const FACING_SNAP_DEG: f64 = 0.01;

/// A turn of more than this is a half turn.
const HALF_TURN_DEG: f64 = 175.0;

impl Cover {
    /// Works out the outputs of a tick, once the phase is settled.
    pub(super) fn pose(&mut self, now: &Situation) {
        let mut output = CoverOutput::at_rest(now.camera.heading);
        output.reason = self.reason;
        output.animation.side = now.input.shoulder;
        self.describe_phase(&mut output, now);
        self.set_posture(&mut output, now);
        self.set_movement(&mut output, now);
        self.set_facing(&mut output, now);
        output.target = self.target(now);
        output.camera = self.camera(&output, now);
        output.lower_m = lowering_m(&output, now);
        self.output = output;
    }

    fn describe_phase(&self, output: &mut CoverOutput, now: &Situation) {
        output.kind = self.phase.kind();
        match &self.phase {
            Phase::Normal => {}
            Phase::Vaulting(vault) => {
                let (maneuver, progress) = vault.maneuver();
                (output.animation.maneuver, output.animation.progress) = (Some(maneuver), progress);
            }
            Phase::Running(_) => output.phase = CoverPhase::Running,
            Phase::Sliding(slide) => {
                output.phase = CoverPhase::Sliding;
                output.face = Some(slide.target.face);
                output.height = slide.wall.as_ref().map(|wall| wall.height);
                if let Direction::Beside(side) = slide.target.found {
                    output.animation.maneuver = Some(Maneuver::SideEntry(side));
                }
            }
            Phase::Holding(hold) => {
                describe_wall(output, &hold.wall, now);
                if hold.is_between_walls() {
                    (output.face, output.edge_left, output.edge_right) =
                        (Some(hold.face(now)), false, false);
                }
                describe_blind_fire(output, self.blind_fire.map(|(pose, _)| pose), &hold.wall, now);
                output.aim_pose = hold.aim_pose();
                output.force_crouch = hold.crouches(now);
                let animation = &mut output.animation;
                animation.side = hold.side.unwrap_or(animation.side);
                match hold.task {
                    HoldTask::Along { .. } => output.throw_offset = throw_offset(&hold.wall, now),
                    HoldTask::Turning(turn) => {
                        animation.corner = Some((turn.side, turn.progress(now)))
                    }
                    HoldTask::Crossing(swat_turn) => {
                        animation.maneuver = Some(Maneuver::SwatTurn(swat_turn.side));
                        animation.progress = swat_turn.progress(now);
                    }
                    HoldTask::Aiming(aim) => {
                        output.muzzle_offset = aim.raised_muzzle_m.map(|height_m| UP * height_m);
                        animation.step_out_target = Some(aim.spot(&hold.wall));
                        output.line_of_fire = aim.line;
                    }
                    HoldTask::TurningToWall { .. } => animation.vault_pending = true,
                }
            }
            Phase::Reported(report, None) => {
                (output.phase, output.animation.maneuver) = (report.phase, report.maneuver)
            }
            Phase::Reported(report, Some(wall)) => {
                describe_wall(output, wall, now);
                output.aim_pose = report.aim_pose;
                output.force_crouch =
                    report.kind.is_sticky() && wall.height.shows_head && now.settings.auto_crouch;
                describe_blind_fire(output, report.blind_fire, wall, now);
                output.throw_offset = throw_offset(wall, now).filter(|_| report.aim_pose.is_none());
                if report.aim_pose == Some(AimPose::Over) {
                    output.muzzle_offset = raised_muzzle(wall, now);
                }
                output.animation.maneuver = report.maneuver;
                output.animation.side = report.side;
            }
        }
    }

    fn set_posture(&mut self, output: &mut CoverOutput, now: &Situation) {
        let settings = now.settings;
        if output.phase == CoverPhase::Running {
            self.since_run_s = 0.0;
        } else if output.phase == CoverPhase::Cover {
            self.since_run_s = f64::INFINITY;
        }
        let after_run = !reached(self.since_run_s, settings.run_crouch_grace_s);
        output.crouch_blocked = after_run
            || output.phase == CoverPhase::Running
            || output.aim_pose == Some(AimPose::Over);
        output.force_crouch &= !output.crouch_blocked;

        self.forced_crouch_s =
            if output.force_crouch { self.forced_crouch_s + now.dt } else { 0.0 };
        // The delay keeps a brief change to low cover from crouching the actor. A body that is
        // already crouched skips it, or it would stand up for that time.
        let is_forced = output.force_crouch
            && (now.body.crouched || reached(self.forced_crouch_s, settings.forced_crouch_delay_s));
        let is_wanted = if now.allowed.walk { now.input.crouch } else { now.body.crouched };
        let crouches = (is_forced || is_wanted) && now.allowed.crouch && !output.crouch_blocked;
        output.drive.crouch = crouches || now.allowed.must_crouch;
    }

    fn set_movement(&self, output: &mut CoverOutput, now: &Situation) {
        let (speeds, input) = (now.body_settings, now.input);
        let at_wall = matches!(output.phase, CoverPhase::Cover | CoverPhase::Sliding);
        let wants_sprint = output.phase == CoverPhase::Running
            || (input.sprint && intent(input.movement).is_some());
        let is_upright = !output.drive.crouch && !now.body.crouched;
        output.sprint = wants_sprint && is_upright && !at_wall && now.allowed.sprint;
        let top_m_s = now.permitted_speed(match () {
            () if at_wall => speeds.cover_speed_m_s,
            () if output.sprint => speeds.sprint_speed_m_s,
            () if is_upright || output.phase == CoverPhase::Running => speeds.run_speed_m_s,
            () => speeds.crouch_speed_m_s,
        });

        let drive = &mut output.drive;
        drive.velocity = match &self.phase {
            Phase::Normal | Phase::Reported(..) => now.movement() * top_m_s,
            Phase::Running(run) => run.velocity(top_m_s, now),
            Phase::Sliding(slide) => slide.velocity(now),
            Phase::Holding(hold) => hold.velocity(now),
            Phase::Vaulting(vault) => {
                (drive.guided, drive.crouch, output.sprint) = (true, true, false);
                vault.velocity(now)
            }
        };
        let is_free = match &self.phase {
            Phase::Normal => true,
            Phase::Holding(hold) => !hold.kind.is_sticky() && !hold.wall.height.low,
            _ => false,
        };
        drive.jump = input.jump.pressed() && is_free && now.allowed.jump && now.body.grounded;
        output.max_speed_m_s = top_m_s.max(drive.velocity.length());
    }

    fn set_facing(&mut self, output: &mut CoverOutput, now: &Situation) {
        let follows_camera =
            output.aim_pose.is_some() || (now.input.first_person && !output.kind.is_sticky());
        let guided = match (&self.phase, output.face) {
            (Phase::Running(_), _) => heading(output.drive.velocity),
            (Phase::Vaulting(vault), _) => Some(vault.heading),
            (Phase::Reported(report, _), _) if report.phase != CoverPhase::Normal => {
                Some(report.facing)
            }
            (_, Some(face)) if output.animation.vault_pending => Some(-face.normal),
            (_, Some(face)) if !follows_camera => {
                let style = now.settings.facing_style(now.body.posture(), output.kind);
                output.animation.facing_style = Some(style);
                Some(styled_facing(style, &face, output.animation.side, now))
            }
            _ => None,
        };
        let guided = guided.or((!now.allowed.turn).then_some(now.body.facing));
        output.facing = guided.unwrap_or(now.camera.heading);

        // A body that follows the camera turns with it at once. Only the offset that is left over
        // from cover is eased away.
        let last = &self.output;
        let lag_deg = if guided.is_none() && self.camera_leads {
            yaw_between_deg(last.facing, last.drive.facing)
        } else {
            lag_deg(output, last.drive.facing)
        };
        let rate_per_s = now.settings.rotation_per_s;
        let is_there = rate_per_s == 0.0 || lag_deg.abs() < FACING_SNAP_DEG;
        output.drive.facing = if is_there {
            output.facing
        } else {
            turned(output.facing, lag_deg * (1.0 - easing(rate_per_s, now.dt)))
        };
        output.animation.mesh_yaw_deg = yaw_between_deg(now.camera.heading, output.drive.facing);
        self.camera_leads = guided.is_none();
    }

    fn target(&self, now: &Situation) -> Option<CoverTarget> {
        let face = match &self.phase {
            Phase::Running(run) if now.shows_target => run.target.face,
            _ => self.marker.face()?,
        };
        let aimed = self.marker.face().is_some();
        Some(CoverTarget { face, aimed, show_marker: now.settings.show_marker })
    }

    fn camera(&self, output: &CoverOutput, now: &Situation) -> CoverCamera {
        // Once the engine has switched to the third person it may stop reporting the first, so the
        // last output is taken into account too.
        let switched = now.input.first_person || self.output.camera.force_third_person;
        let edge = match (output.aim_pose, output.edge_left, output.edge_right) {
            (Some(AimPose::Edge(side)), ..) => Some(side),
            (_, true, true) => Some(output.animation.side),
            (_, true, false) => Some(Side::Left),
            (_, false, true) => Some(Side::Right),
            (_, false, false) => None,
        };
        let on_screen = |(side, face): (Side, Face)| {
            let across = face.along(side).dot(right_of(now.camera.heading));
            if across < -1e-6 {
                Side::Left
            } else if across > 1e-6 {
                Side::Right
            } else {
                side
            }
        };
        let in_low_cover =
            output.phase == CoverPhase::Cover && output.height.is_some_and(|height| height.low);
        CoverCamera {
            low_cover: in_low_cover && output.aim_pose.is_none(),
            edge_side: edge.zip(output.face).map(on_screen),
            force_third_person: output.kind.is_sticky() && switched,
        }
    }
}

fn describe_wall(output: &mut CoverOutput, wall: &Wall, now: &Situation) {
    output.phase = CoverPhase::Cover;
    (output.face, output.height) = (Some(wall.face), Some(wall.height));
    output.edge_left = now.is_at_edge(wall, Side::Left);
    output.edge_right = now.is_at_edge(wall, Side::Right);
}

fn describe_blind_fire(
    output: &mut CoverOutput,
    pose: Option<BlindFire>,
    wall: &Wall,
    now: &Situation,
) {
    output.blind_fire = pose;
    output.muzzle_offset = pose.map(|pose| pose.muzzle_offset(wall, now));
}

/// The muzzle of a reported aim over a wall, if that is higher than usual. No line of fire is tested
/// for a report, so it rises for any wall that comes near to it.
fn raised_muzzle(wall: &Wall, now: &Situation) -> Option<DVec3> {
    let (usual_m, eyes_m) =
        (now.settings.muzzle_height_m(Posture::Standing), now.standing_eyes_m());
    (wall.height.top_m + RELIEF_M > usual_m).then(|| UP * eyes_m.max(usual_m))
}

/// The angle from the wanted facing to the present one. A half turn at a wall could go either way
/// round, so it is made to pass through the wall and the side that the actor leans to.
fn lag_deg(output: &CoverOutput, present: DVec3) -> f64 {
    let lag_deg = yaw_between_deg(output.facing, present);
    match output.face.filter(|_| lag_deg.abs() > HALF_TURN_DEG) {
        Some(face) => {
            let by_way_of = face.along(output.animation.side) - face.normal;
            let sign = right_of(output.facing).dot(by_way_of).signum();
            if lag_deg * sign > 0.0 { lag_deg } else { lag_deg + 360.0 * sign }
        }
        None => lag_deg,
    }
}

fn styled_facing(style: FacingStyle, face: &Face, side: Side, now: &Situation) -> DVec3 {
    match (style, now.input.shoulder) {
        (FacingStyle::FaceWall, Side::Left) => {
            turned(-face.normal, now.settings.left_shoulder_yaw_deg)
        }
        (FacingStyle::FaceWall, Side::Right) => {
            turned(-face.normal, now.settings.right_shoulder_yaw_deg)
        }
        (FacingStyle::ShoulderToWall, _) => face.along(side),
        (FacingStyle::BackToWall, _) => face.normal,
    }
}

/// How far to lower the pelvis: just enough to bring the head under the wall's top.
fn lowering_m(output: &CoverOutput, now: &Situation) -> f64 {
    let settings = now.settings;
    let Some(height) = output.height.filter(|_| output.phase == CoverPhase::Cover) else {
        return 0.0;
    };
    let most_m = match (now.body.crouched && !output.crouch_blocked, height.low) {
        _ if output.aim_pose == Some(AimPose::Over) => 0.0,
        (true, _) => settings.lower_max_crouch_m,
        (false, false) => settings.lower_max_stand_m,
        (false, true) => 0.0,
    };
    (now.body.height_m() + settings.lower_head_clearance_m - height.top_m).clamp(0.0, most_m)
}
