//! A claim is checked against exactly the moment that it names.

use defilade_proto::v1::claim_shot::Seen;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{self, Body, Capsule, Input, MovementMode, ShotReason, Spawn};
use glam::DVec3;

use super::{DT, claimant, events, verdicts};
use crate::support::{Match, Mode, Setup, block, command, input, spawn, vector, wire};

/// The result of a shot along Y at `x` that is claimed in tick 110, for a target seen in
/// `seen_tick`. The engine puts the target at x = 0.1 × tick, and `dress` completes each of its
/// inputs.
fn verdict(mode: Mode, seen_tick: f64, x: f64, dress: fn(u32, &mut Input)) -> Option<ShotReason> {
    let target =
        Spawn { movement: MovementMode::Engine.into(), ..spawn("target", [0.0, 10.0, 0.0]) };
    let mut game: Match = Setup::on_floor()
        .tuning("combat: {HitValidationSweepRadius: 0}")
        .actors([claimant("hero", [x, 0.0, 0.0], &["rifle"]), target])
        .start(mode);
    let report = |tick: u32| {
        let capsule = Some(Capsule { radius: 0.04, standing_height: 1.72, crouched_height: 1.2 });
        let position = wire([0.1 * f64::from(tick), 10.0, 0.0]);
        let body = Some(Body { position, capsule, grounded: true, ..Body::default() });
        let mut report = Input { body, ..input("target") };
        dress(tick, &mut report);
        report
    };
    for tick in 1..110 {
        game.tick(DT, [report(tick)], []);
    }
    let claim = command!(ClaimShot "hero", seen: Some(Seen::SeenTime(seen_tick * DT)),
        origin: wire([x, 0.0, 1.0]), direction: wire([0.0, 1.0, 0.0]), target: "target".into());
    verdicts(&game.tick(DT, [report(110)], [claim]).events)[0]
}

fn check(cases: &[(f64, f64, bool)], dress: fn(u32, &mut Input)) {
    for mode in Mode::ALL {
        for &(seen_tick, x, hits) in cases {
            let wanted = (!hits).then_some(ShotReason::NoHit);
            assert_eq!(verdict(mode, seen_tick, x, dress), wanted, "{mode:?}, {seen_tick}, {x}");
        }
    }
}

#[test]
fn rewind_lands_on_the_tick_and_blends_between_two() {
    let on_the_tick = [(100.0, 10.0, true), (100.0, 9.9, false), (100.0, 10.1, false)];
    check(&on_the_tick, |_, _| {});
    check(&[(100.5, 10.05, true), (100.5, 10.0, false), (100.5, 10.1, false)], |_, _| {});
}

#[test]
fn a_body_from_before_its_move_counts_a_tick_earlier_and_is_carried_on() {
    let cases = [(100.0, 10.1, true), (100.0, 10.0, false), (110.0, 11.1, true)];
    check(&cases, |_, report| {
        let body = report.body.as_mut().unwrap();
        (body.before_move, body.velocity) = (true, wire([6.0, 0.0, 0.0]));
    });
}

#[test]
fn nothing_is_rewound_across_a_teleport_that_the_engine_reports() {
    check(&[(100.0, 10.0, false), (100.0, 10.5, true)], |tick, report| {
        report.body.as_mut().unwrap().teleported = tick == 105;
    });
}

#[test]
fn hit_boxes_are_rewound_and_blended_with_the_body() {
    // A ball that swings back by 0.2 a tick, so that it is at x = 20 − 0.1 × tick.
    check(&[(102.5, 9.75, true), (102.5, 9.8, false), (102.5, 10.25, false)], |tick, report| {
        let start = wire([(20.0 - 0.2 * f64::from(tick)).min(5.0), 0.0, 1.0]);
        let boxes = vec![v1::HitBox { start, radius: 0.04, ..Default::default() }];
        report.hit_boxes = Some(v1::HitBoxes { boxes });
    });
}

#[test]
fn a_door_that_turns_is_hit_at_the_angle_that_it_had() {
    let door = block("door", [-2.0, 4.999, 0.0], [2.0, 5.001, 2.0]);
    let setup =
        Setup::on_floor().shapes([door]).actors([claimant("hero", [1.0, 0.0, 0.0], &["rifle"])]);
    let forward = |ticks: f64| glam::DQuat::from_rotation_z(0.03 * ticks) * DVec3::Y;
    for mode in Mode::ALL {
        let mut game = setup.start(mode);
        for tick in 1..=20 {
            let turn = v1::MoveShape {
                id: "door".into(),
                forward: wire(forward(tick.into())),
                ..Default::default()
            };
            game.tick(DT, [], [Kind::MoveShape(turn)]);
        }
        let claim = command!(ClaimShot "hero", seen: Some(Seen::SeenTime(10.5 * DT)),
            origin: wire([1.0, 0.0, 1.0]), direction: wire(DVec3::Y));
        let impact = events!(Impact in game.tick(DT, [], [claim]).events)[0];
        let facing = forward(10.5);
        assert!(vector(impact.normal).distance(-facing) < 1e-4, "{mode:?}: {impact:?}");
        let point = DVec3::new(1.0, 5.0 - facing.x / facing.y, 1.0);
        assert!(vector(impact.point).distance(point) < 2e-3, "{mode:?}: {impact:?}");
    }
}
