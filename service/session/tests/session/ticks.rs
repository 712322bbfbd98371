//! What a tick promises: of inputs, time, event ids, names and conventions.

use std::collections::BTreeSet;

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::input::Who;
use defilade_proto::v1::{self, Event, Input, NameTable, Spawn, event, shape};
use defilade_world::Coordinates;
use glam::DVec3;

use crate::support::{
    Controls, Match, Mode, Output, Setup, armed, block, command, input, spawn, tuning, vector, wire,
};

const HERE: [f64; 3] = [0.0; 3];
const RIGHT: [f64; 3] = [1.0, 0.0, 0.0];

fn alone(mode: Mode) -> Match {
    Setup::on_floor().actors([armed("hero", HERE, &["pistol"])]).start(mode)
}

fn shots(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event.kind, Some(event::Kind::ShotFired(_)))).count()
}

#[test]
fn what_an_input_omits_stays_as_it_was() {
    for mode in Mode::ALL {
        let (mut once, mut always) = (alone(mode), alone(mode));
        let whole = input("hero").moving(RIGHT).looking(RIGHT).holding(|down| down.crouch = true);
        let by_handle = Input { who: Some(Who::Handle(1)), ..whole.clone() };
        let mut inputs = [Some(by_handle), Some(input("hero"))].into_iter();
        for _ in 0..30 {
            let sparse = once.tick(0.02, inputs.next().flatten(), []);
            assert_eq!(sparse, always.tick(0.02, [whole.clone()], []));
        }
        assert!(once.actor("hero").crouched && once.actor("hero").feet().x > 1.0);
    }
}

#[test]
fn an_output_echoes_the_latest_sequence_that_has_taken_effect() {
    let mut game = alone(Mode::Hosted);
    for (dt, sequence, echo) in [(0.1, 7, 7), (0.1, 0, 7), (0.0, 8, 7), (0.1, 0, 8), (0.1, 2, 2)] {
        game.tick(dt, [Input { sequence, ..input("hero") }], []);
        assert_eq!(game.actor("hero").sequence, echo, "{sequence} in {dt} s");
    }
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    for mode in Mode::ALL {
        let mut game = alone(mode);
        let tap = input("hero").tapping(|presses| presses.fire = 1);
        assert_eq!(shots(&game.tick(0.01, [tap], []).events), 1);
        assert_eq!(shots(&game.play(1.0, 60.0)), 0);

        // The same tap, as a button that goes down and up in ticks without time.
        game.input(input("hero").holding(|down| down.fire = true));
        game.input(input("hero").holding(|_| ()));
        assert_eq!(shots(&game.play(1.0, 60.0)), 1);
    }
}

#[test]
fn a_tick_without_time_runs_only_its_commands() {
    for mode in Mode::ALL {
        let mut game = alone(mode);
        let before = game.tick(0.2, [input("hero").moving(RIGHT)], []);
        let fire = input("hero").holding(|down| down.fire = true);

        let after = game.tick(0.0, [fire], [command!(ApplyDamage "hero", amount: 10.0)]);

        assert_eq!((after.tick, after.time, after.probe_rounds), (2, 0.2, 0));
        assert_eq!(
            (after.actors[0].feet(), after.actors[0].health),
            (before.actors[0].feet(), 90.0)
        );
        assert_eq!((shots(&after.events), shots(&game.play(0.1, 60.0))), (0, 1));
    }
}

#[test]
fn a_hitch_plays_as_the_longest_tick_and_says_so() {
    let play = |dt| alone(Mode::Hosted).tick(dt, [input("hero").moving(RIGHT)], []);
    let longest = play(0.25);
    assert!(!longest.hitch);
    assert_eq!(play(3.0), v1::TickResult { hitch: true, ..longest });
}

#[test]
fn an_input_reaches_the_actor_that_its_tick_spawns() {
    let mut game = alone(Mode::Hosted);
    let commands = [
        command!(Despawn "hero"),
        Kind::Spawn(spawn("hero", HERE)),
        Kind::Spawn(spawn("new", [0.0, -2.0, 0.0])),
    ];
    let result = game.tick(0.25, ["hero", "new"].map(|id| input(id).moving(RIGHT)), commands);
    assert_eq!(result.refusals, []);
    assert!(result.actors.iter().all(|actor| actor.feet().x > 0.5));
}

#[test]
fn events_are_numbered_within_their_tick() {
    for mode in Mode::ALL {
        let mut game = alone(mode);
        for number in 1..=5 {
            let guest = Kind::Spawn(spawn(&format!("guest{number}"), [0.0, 5.0, 0.0]));
            let tap = input("hero").tapping(|presses| presses.fire = 1);
            let events = game.tick(0.25, [tap], [guest]).events;
            assert!(events.len() >= 3);
            assert!(
                events.iter().zip(0..).all(|(event, at)| (event.tick, event.index) == (number, at))
            );
        }
    }
}

#[test]
fn a_name_is_sent_once_and_no_later_than_its_first_use() {
    let mut game = alone(Mode::Hosted);
    let commands = [
        Kind::SetTuning(tuning("weapons: {sling: {primary: {MaxAmmo: 3}}}")),
        Kind::Spawn(armed("guest", HERE, &["sling"])),
        command!(SetFlag "guest", tag: "Quest.Marked".into()),
    ];
    let result = game.tick(0.1, [], commands);
    let guest = &result.actors[1];
    let weapon = guest.weapon.as_ref().unwrap().equipped;
    assert_eq!(game.text(NameTable::Actors, guest.handle), "guest");
    assert_eq!(game.text(NameTable::Weapons, weapon), "sling");
    assert!(guest.state().tags.contains(&game.number(NameTable::Tags, "Quest.Marked")));
    assert_ne!(game.text(NameTable::Labels, guest.cover().movement_mode), "");

    assert_eq!(
        game.tick(0.1, [], [command!(SetFlag "hero", tag: "Quest.Marked".into())]).names,
        []
    );
    let keys = |names: &[v1::Name]| -> BTreeSet<_> {
        names.iter().map(|name| (name.table, name.number)).collect()
    };
    assert_eq!(keys(&game.names).len(), game.names.len());
    assert_eq!(keys(&game.session.view().names), keys(&game.names));
}

/// Takes cover at a turned wall, follows it to its right end, and shoots a foe from there.
/// Returns every figure of note, in `z_up`.
fn skirmish(space: Coordinates, mode: Mode) -> Vec<DVec3> {
    let point = |point: [f64; 3]| space.point_out(point.into());
    let direction = |direction: [f64; 3]| space.direction_out(direction.into());
    let turned = v1::Box {
        center: wire(point([0.0, 1.6, 1.25])),
        size: wire(point([4.0, 0.4, 2.5]).abs()),
        forward: wire(direction([0.2, 1.0, 0.0])),
        ..Default::default()
    };
    let wall =
        v1::Shape { geometry: Some(shape::Geometry::Box(turned)), ..block("wall", HERE, HERE) };
    let (a, b) = (point([-20.0, -20.0, -1.0]), point([20.0, 20.0, 0.0]));
    let foe = Spawn { look: wire(direction(RIGHT)), ..spawn("foe", point([5.0, 9.0, 0.0])) };
    let mut setup = Setup::empty()
        .shapes([block("floor", a.min(b), a.max(b)), wall])
        .actors([armed("hero", HERE, &["rifle"]), foe]);
    setup.open.coordinates = space as i32 + 1;
    let mut game = setup.start(mode);

    let aim = input("hero").moving(HERE).looking_at(point([5.0, 9.0, 1.2]));
    let mut figures = Vec::new();
    for (step, ticks) in [
        (input("hero").tapping(|presses| presses.cover = 1), 60),
        (input("hero").moving(direction([1.0, -0.2, 0.0])), 90),
        (aim.holding(|down| down.aim = true), 45),
        (input("hero").holding(|down| (down.aim, down.fire) = (true, true)), 15),
    ] {
        game.input(step);
        for _ in 0..ticks {
            let events = game.tick(1.0 / 60.0, [], []).events.len();
            let (hero, cover) = (game.actor("hero"), game.actor("hero").cover());
            let points = [hero.position, hero.velocity, cover.point, cover.desired_velocity];
            figures.extend(points.map(|point| space.point_in(vector(point))));
            let directions = [hero.facing, cover.normal, cover.move_input, cover.facing];
            figures.extend(directions.map(|direction| space.direction_in(vector(direction))));
            figures.push(
                space.length_in(1.0) * DVec3::new(cover.top_height, cover.max_speed, cover.lower),
            );
            figures.push(DVec3::new(cover.compact as f64, game.actor("foe").health, events as f64));
        }
    }
    assert_eq!(game.actor("hero").cover().aim_pose(), v1::AimPose::EdgeRight, "{space:?}");
    assert!(game.actor("foe").health < 100.0, "{space:?}");
    figures
}

#[test]
fn the_same_play_gives_the_same_results_in_every_convention() {
    for mode in Mode::ALL {
        let wanted = skirmish(Coordinates::ZUp, mode);
        for &space in Coordinates::ALL {
            for (index, (got, wanted)) in skirmish(space, mode).iter().zip(&wanted).enumerate() {
                assert!(
                    got.abs_diff_eq(*wanted, 1e-6),
                    "{space:?} {mode:?} {index}: {got}, not {wanted}"
                );
            }
        }
    }
}
