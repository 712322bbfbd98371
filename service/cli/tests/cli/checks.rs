//! Each kind of check, both when it holds and when it does not.

use crate::support::{on_a_floor, play};

/// A key of a step, with a value that holds and one that does not.
const CASES: &[(&str, &str, &str)] = &[
    ("expect", "{hero.health: 100.0009}", "{hero.health: 100.002}"),
    ("expect", "{hero.crouched: false}", "{hero.crouched: true}"),
    ("expect", "{hero.state.current: IDLE}", "{hero.state.current: InCutscene}"),
    ("expect", "{hero.facing: [1, 0, 0]}", "{hero.facing: [0, 1, 0]}"),
    ("expect", "{hero.facing.x: {min: 1, max: 1}}", "{hero.facing.y: {min: 0.1}}"),
    ("always", "{hero.health: {near: 98, within: 2}}", "{hero.health: {near: 97, within: 2}}"),
    (
        "expect",
        "{hero.facing: {near: [1, 3, 4], within: 5}}",
        "{hero.facing: {near: [1, 3, 4], within: 4.9}}",
    ),
    ("expect", "{hero.weapon.equipped: {not: ''}}", "{hero.weapon.equipped: {not: rifle}}"),
    ("expect", "{hero.health: {one_of: [1, {min: 9}]}}", "{hero.health: {one_of: [1, 2]}}"),
    (
        "expect",
        "{hero.state.permitted: {has: Action.Move.Walk}}",
        "{hero.state.permitted: {not: {has: Action.Move.Walk}}}",
    ),
    (
        "expect",
        "{hero.weapon.carried: {has: {weapon: rifle, ammo: {min: 1}}}}",
        "{hero.weapon.carried: {has: {weapon: rifle, ammo: 0}}}",
    ),
    ("expect", "{hero.weapon.carried.0.weapon: rifle}", "{hero.weapon.carried.1.ammo: {not: 1}}"),
    ("events", "[{kind: damage, count: 0}]", "[{kind: damage}]"),
];

#[test]
fn checks_hold_and_fail_as_they_should() {
    let steps =
        CASES.iter().map(|(key, good, bad)| format!("{{{key}: {good}}}\n{{{key}: {bad}}}\n"));
    let outcome = play(on_a_floor(&steps.collect::<String>()), &[]);
    outcome.assert(1, &[]);
    for (index, (_, good, bad)) in CASES.iter().enumerate() {
        let failed = |step: usize| outcome.stdout.contains(&format!("step {step},"));
        assert!(!failed(2 * index), "{good} should hold");
        assert!(failed(2 * index + 1), "{bad} should fail");
    }
}

#[test]
fn a_list_matches_in_any_order_but_must_be_whole() {
    let with_tags = |wanted: &str| {
        let flags = "[{set_flag: {actor: hero, tag: A}}, {set_flag: {actor: hero, tag: B}}]";
        play(on_a_floor(&format!("{{do: {flags}, expect: {{hero.state.tags: {wanted}}}}}")), &[])
    };
    for (wanted, status) in [("[B, A]", 0), ("[{one_of: [A, B]}, A]", 0), ("[A]", 1), ("[A, A]", 1)]
    {
        with_tags(wanted).assert(status, &[]);
    }
}

#[test]
fn a_button_stays_down_while_others_change() {
    let steps = "{input: {hero: {crouch: true}}, ticks: 2}
        {input: {hero: {aim: true, camera: [0, 0, 300]}}, ticks: 2, always: {hero.crouched: true}}
        {input: {hero: {crouch: false, camera: null}}, ticks: 2, expect: {hero.crouched: false}}
        {input: {hero: {presses: {fire: 1}}}, seconds: 0.5, events: [{kind: shot_fired, count: 1}]}";
    play(on_a_floor(steps), &[]).assert(0, &[]);
}

#[test]
fn a_state_that_a_tuning_adds_goes_by_its_name() {
    let steps = "{do: [{set_tuning: {state: {states: {swimming: {}}}}}]}
        {do: [{force_state: {actor: hero, state: Swimming}}], expect: {hero.state.current: swimming}}";
    play(on_a_floor(steps), &["--json"]).assert(0, &[r#""to":"swimming""#]);
}
