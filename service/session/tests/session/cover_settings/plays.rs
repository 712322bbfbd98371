//! The plays in which the settings show. Each is watched in its last step.

use defilade_proto::v1::input::{Perspective, View};
use defilade_proto::v1::{Body, Input, MovementMode, Side};
use glam::DVec3;

use crate::cover_plays::*;
use crate::support::{Controls, armed, block, wire};

/// Where the next wall starts, 150 cm to the right of the first.
pub(super) const DOORWAY_END_M: f64 = 4.5;

pub(super) fn walk_in() -> Play {
    Play::wall(HIGH_M).walk_in()
}

pub(super) fn walk_in_slanted() -> Play {
    Play::wall(HIGH_M).from([-2.0, 0.0, 0.0]).then(go(0.7, 0.7), 1.0)
}

pub(super) fn walk_in_first_person() -> Play {
    Play::wall(HIGH_M).then(first_person(), 0.0).walk_in()
}

pub(super) fn walk_off() -> Play {
    Play::wall(HIGH_M).from(AT_EDGE).walk_in().then(go(1.0, 0.0).looking([1.0, -1.0, 0.0]), 1.0)
}

pub(super) fn crouch_near() -> Play {
    Play::wall(LOW_M).from([0.0, 1.55, 0.0]).then(crouch(), 1.0)
}

pub(super) fn crouch_far() -> Play {
    crouch_near().from([0.0, 1.25, 0.0])
}

pub(super) fn crouch_unpulled() -> Play {
    crouch_far().tuned("cover: {move_into_cover: false}")
}

pub(super) fn crouch_too_near() -> Play {
    crouch_near().from([0.0, 1.7, 0.0]).tuned("cover: {gap_crouch_soft_cm: 15}")
}

pub(super) fn crouch_left() -> Play {
    crouch_near().then(Input { shoulder: Side::Left.into(), ..hero() }, 0.1)
}

pub(super) fn slide() -> Play {
    Play::wall(HIGH_M).slide()
}

pub(super) fn slide_low() -> Play {
    Play::wall(LOW_M).slide()
}

pub(super) fn slide_chest_high() -> Play {
    Play::wall(1.18).slide()
}

pub(super) fn slide_head_high() -> Play {
    Play::wall(1.64).slide()
}

pub(super) fn slide_to_slope() -> Play {
    Play::slope().slide()
}

pub(super) fn slide_near_end() -> Play {
    slide().from([2.4, 0.0, 0.0])
}

pub(super) fn slide_first_person() -> Play {
    Play::wall(HIGH_M).then(first_person(), 0.0).slide()
}

pub(super) fn pull_soft() -> Play {
    walk_in().then(go(0.6, -0.8), 1.0)
}

pub(super) fn pull_sticky() -> Play {
    slide().then(go(0.3, -0.95), 1.0)
}

pub(super) fn tap_and_push() -> Play {
    slide().then(tap().moving([0.0, 1.0, 0.0]), 1.0)
}

pub(super) fn long_press() -> Play {
    slide().then(hold_cover(), 0.35).then(release(), 0.1)
}

pub(super) fn along_bend() -> Play {
    Play::bend().slide().then(go(1.0, 0.0), 1.5)
}

pub(super) fn soft_corner() -> Play {
    Play::solid(HIGH_M, 3.0).from(AT_EDGE).walk_in().then(go(1.0, 0.0), 1.0)
}

pub(super) fn corner() -> Play {
    Play::solid(HIGH_M, 3.0).from(AT_EDGE).slide().then(go(1.0, 0.0), 1.3)
}

pub(super) fn corner_and_pause() -> Play {
    corner().then(go(0.0, 0.0), 0.3).then(go(1.0, 0.0), 0.5)
}

pub(super) fn look_at_wall() -> Play {
    Play::wall(HIGH_M).targeting().then(hero(), 0.1)
}

pub(super) fn run() -> Play {
    Play::wall(HIGH_M).from([0.0, -10.0, 0.0]).then(hold_cover(), 4.0)
}

pub(super) fn run_slowly() -> Play {
    run().tuned("body: {sprint_speed_cm_s: 400}")
}

pub(super) fn run_blocked() -> Play {
    let mut play = run().with(block("kerb", [-100.0, -6.0, 0.0], [100.0, -5.8, 0.5]));
    play.setup = play.setup.without_paths();
    play
}

pub(super) fn run_detour() -> Play {
    let mut play = run();
    play.setup = play.setup.detour(&[DVec3::new(4.0, -5.0, 0.0)]);
    play
}

pub(super) fn run_and_crouch() -> Play {
    Play::wall(HIGH_M).from([0.0, -10.0, 0.0]).then(hold_cover(), 0.3).then(crouch(), 1.0)
}

pub(super) fn aim_low() -> Play {
    slide_low().then(aim(0.0, 1.0), 0.5)
}

pub(super) fn aim_at_cursor() -> Play {
    slide_low()
        .then(Input { view: Some(View::Cursor([0.0, 5.0, 1.5].into())), ..aim(0.0, 1.0) }, 0.5)
}

pub(super) fn aim_over_then_on() -> Play {
    slide_low().from(AT_EDGE).then(aim(-1.0, 1.0), 0.5).then(aim(0.0, 1.0), 1.0)
}

pub(super) fn aim_head_high() -> Play {
    Play::wall(1.5).from(AT_EDGE).walk_in().then(go(0.0, 0.0), 0.1).then(aim(0.0, 1.0), 0.5)
}

pub(super) fn aim_at_post() -> Play {
    let post = block("post", [2.5, 2.6, 0.0], [2.8, 2.7, HIGH_M]);
    Play::wall(1.4).with(post).from(AT_EDGE).slide().then(aim(0.0, 1.0), 0.5)
}

pub(super) fn aim_edge() -> Play {
    slide().from(AT_EDGE).then(aim(0.0, 1.0), 1.5)
}

pub(super) fn aim_flick() -> Play {
    slide().from(AT_EDGE).then(aim(0.0, -1.0), 0.0).then(aim(0.0, 1.0), 1.0)
}

pub(super) fn aim_swing_out() -> Play {
    slide().from(AT_EDGE).then(aim(0.0, -1.0), 0.5).then(aim(0.0, 1.0), 1.0)
}

pub(super) fn aim_swing_back() -> Play {
    aim_edge().then(aim(0.0, -1.0), 1.0)
}

pub(super) fn aim_grazing() -> Play {
    aim_swing_back().with(block("post", [2.7, 0.0, 0.0], [2.8, 0.2, HIGH_M]))
}

pub(super) fn aim_and_return() -> Play {
    aim_edge().then(release(), 1.0)
}

pub(super) fn vault() -> Play {
    slide_low().then(jump(), 2.0)
}

pub(super) fn vault_thick() -> Play {
    Play::solid(LOW_M, 1.2).slide().then(jump(), 2.0)
}

pub(super) fn vault_down() -> Play {
    let terrace = block("terrace", [-3.0, -1.0, 0.0], [3.0, FACE_M, 1.0]);
    Play::wall(1.0 + LOW_M).with(terrace).from([0.0, 0.0, 1.0]).slide().then(jump(), 2.0)
}

/// Jumps about 1 m before the wall.
pub(super) fn sprint_and_jump() -> Play {
    let sprint = go(0.0, 1.0).holding(|down| down.sprint = true);
    Play::wall(LOW_M).from([0.0, -4.0, 0.0]).then(sprint, 0.85).then(jump(), 0.5)
}

pub(super) fn sprint_vault() -> Play {
    sprint_and_jump().tuned("cover: {sprint_vault: true}")
}

pub(super) fn fire_unaimed() -> Play {
    let mut play = slide_low().then(hero().holding(|down| down.fire = true), 0.3);
    play.hero = armed(HERO, DVec3::ZERO, &["rifle"]);
    play
}

pub(super) fn blind_fire() -> Play {
    fire_unaimed().tuned("cover: {blind_fire: true}")
}

pub(super) fn blind_fire_and_stop() -> Play {
    blind_fire().then(release(), 1.0)
}

pub(super) fn slide_sideways() -> Play {
    Play::wall(HIGH_M).then(hero().looking(DVec3::X), 0.5).slide()
}

pub(super) fn tap_at_doorway() -> Play {
    let next = block("next", [DOORWAY_END_M, FACE_M, 0.0], [9.0, FACE_M + 0.4, HIGH_M]);
    slide().with(next).from(AT_EDGE).then(go(1.0, 0.0), 0.1).then(tap(), 0.1).and(go(0.0, 0.0), 1.5)
}

pub(super) fn swat_turn() -> Play {
    tap_at_doorway().tuned("cover: {swat_turn: true}")
}

/// The engine reports the body just off the ground, in every tick.
pub(super) fn hover() -> Play {
    let body = Body { position: wire([0.0, FACE_M - 0.3, 0.02]), ..Body::default() };
    let report = Input { body: Some(body), ..hero() };
    let mut play = slide().then(report.clone(), DT);
    play.hero.set_movement(MovementMode::Engine);
    (0..60).fold(play, |play, _| play.and(report.clone(), DT))
}

fn first_person() -> Input {
    Input { perspective: Some(Perspective::FirstPerson(true)), ..hero() }
}

fn jump() -> Input {
    hero().tapping(|presses| presses.jump = 1)
}
