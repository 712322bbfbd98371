//! What can be read from a play, as numbers: metres, seconds, or 1 for yes and 0 for no.

use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{AimPose, BlindFire, CoverAnimation, CoverPhase};

use super::plays::DOORWAY_END_M;
use crate::cover_plays::{DT, FACE_M, Frame};
use crate::support::{Output, vector};

pub(super) type Measure = fn(&[Frame]) -> f64;

pub(super) const ENDS_IN_COVER: Measure = |seen| last(seen, |frame| frame.is_in_cover());
pub(super) const ENDS_CROUCHED: Measure = |seen| last(seen, |frame| frame.hero().crouched);
pub(super) const ENDS_LOW: Measure = |seen| last(seen, |frame| frame.cover().low);
pub(super) const ENDS_AT_EDGE: Measure = |seen| last(seen, |frame| frame.cover().edge_right);
pub(super) const ENDS_ROUND_CORNER: Measure =
    |seen| last(seen, |frame| vector(frame.cover().normal).x > 0.99);
pub(super) const ENDS_STEPPED_OUT: Measure =
    |seen| last(seen, |frame| frame.cover().aim_pose() == AimPose::EdgeRight);
pub(super) const ENDS_OVER: Measure =
    |seen| last(seen, |frame| frame.cover().aim_pose() == AimPose::Over);
pub(super) const SHOWS_MARKER: Measure =
    |seen| last(seen, |frame| frame.cover().target.is_some_and(|target| target.show_marker));
pub(super) const MODE_IS_COVER: Measure = |seen| last(seen, |frame| frame.movement_mode == "Cover");
pub(super) const MODE_IS_WALKING: Measure =
    |seen| last(seen, |frame| frame.movement_mode == "Walking");
pub(super) const WALL_DISTANCE: Measure = |seen| last(seen, |frame| FACE_M - frame.hero().feet().y);
pub(super) const PLACE_RIGHT: Measure = |seen| last(seen, |frame| frame.hero().feet().x);
pub(super) const PLACE_UP: Measure = |seen| last(seen, |frame| frame.hero().feet().z);
pub(super) const FACING_RIGHT: Measure = |seen| last(seen, |frame| vector(frame.cover().facing).x);
pub(super) const FACING_WALL: Measure = |seen| last(seen, |frame| vector(frame.cover().facing).y);
pub(super) const LOWERING: Measure = |seen| last(seen, |frame| frame.cover().lower);
pub(super) const PROBES: Measure = |seen| most(seen, |frame| frame.result.probes.len() as f64);
pub(super) const FURTHEST_RIGHT: Measure = |seen| most(seen, |frame| frame.hero().feet().x);
pub(super) const TIME_TO_ENTER: Measure = |seen| until(seen, |frame| frame.is_in_cover());
pub(super) const TIME_TO_LEAVE: Measure = |seen| until(seen, |frame| !frame.is_in_cover());
pub(super) const TIME_TO_SLIDE: Measure =
    |seen| until(seen, |frame| frame.cover().phase() == CoverPhase::Sliding);
pub(super) const TIME_TO_GIVE_UP: Measure =
    |seen| until(seen, |frame| frame.cover().phase() == CoverPhase::Normal);
pub(super) const TIME_TO_WALL: Measure =
    |seen| until(seen, |frame| FACE_M - frame.hero().feet().y < 0.35);
pub(super) const TIME_TO_CROUCH: Measure = |seen| until(seen, |frame| frame.hero().crouched);
pub(super) const TIME_TO_CORNER: Measure =
    |seen| until(seen, |frame| animation(frame).corner_progress > 0.0);
pub(super) const TIME_TO_EDGE_POSE: Measure =
    |seen| until(seen, |frame| frame.cover().aim_pose() == AimPose::EdgeRight);
pub(super) const TIME_TO_HIDE: Measure =
    |seen| until(seen, |frame| frame.cover().aim_pose() == AimPose::InPlace);
pub(super) const TIME_TO_STEP_OUT: Measure =
    |seen| until(seen, |frame| frame.hero().feet().x > 3.4);
pub(super) const TIME_TO_UNLOCK: Measure =
    |seen| until(seen, |frame| animation(frame).step_out_target.is_none());
pub(super) const TIME_TO_FACE_AWAY: Measure =
    |seen| until(seen, |frame| vector(frame.hero().facing).y < -0.9);
pub(super) const TIME_TO_VAULT: Measure = |seen| until(seen, |frame| frame.cover().guided);
pub(super) const FIRES_BLIND: Measure = |seen| last(seen, is_firing_blind);
pub(super) const TIME_TO_END_BLIND_FIRE: Measure =
    |seen| until(seen, |frame| !is_firing_blind(frame));
/// In degrees.
pub(super) const SPREAD: Measure = |seen| most(seen, spread);
pub(super) const ENDS_PAST_DOORWAY: Measure = |seen| last(seen, is_past_doorway);
pub(super) const TIME_TO_PASS_DOORWAY: Measure = |seen| until(seen, is_past_doorway);

fn last<T: Into<f64>>(seen: &[Frame], read: fn(&Frame) -> T) -> f64 {
    read(seen.last().unwrap()).into()
}

fn most(seen: &[Frame], read: fn(&Frame) -> f64) -> f64 {
    seen.iter().map(read).fold(f64::NEG_INFINITY, f64::max)
}

/// The whole time, if it never happens.
fn until(seen: &[Frame], happens: fn(&Frame) -> bool) -> f64 {
    seen.iter().position(happens).unwrap_or(seen.len()) as f64 * DT
}

fn animation(frame: &Frame) -> &CoverAnimation {
    frame.cover().animation.as_ref().unwrap()
}

fn is_firing_blind(frame: &Frame) -> bool {
    frame.cover().blind_fire() == BlindFire::Over
}

fn is_past_doorway(frame: &Frame) -> bool {
    frame.is_in_cover() && frame.hero().feet().x > DOORWAY_END_M
}

/// That of the tick's shot, or zero without one.
fn spread(frame: &Frame) -> f64 {
    let spread = frame.result.events.iter().find_map(|event| match &event.kind {
        Some(Kind::ShotFired(shot)) => Some(shot.spread),
        _ => None,
    });
    spread.unwrap_or(0.0)
}
