//! A mistake in a file is exit status 2, with its line and what was probably meant.

use crate::support::{MODES, WALL, on_a_floor, play};

#[test]
fn a_bad_step_is_named_before_anything_is_played() {
    for (step, message) in [
        ("{second: 1}", "did you mean `seconds`?"),
        ("{seconds: -1}", "-1 is out of range"),
        ("{seconds: .nan}", "expected a finite number"),
        ("{ticks: 0}", "0 is out of range"),
        ("{ticks: 1.5}", "expected a whole number"),
        ("{ticks: 1, seconds: 1}", "not both"),
        ("{seconds: 1, dt: 0}", "too many ticks"),
        ("{input: {herro: {}}}", "unknown actor `herro`; did you mean `hero`?"),
        ("{input: {hero: {crouh: true}}}", "did you mean `crouch`?"),
        ("{input: {hero: {fire: maybe}}}", "expected true or false"),
        ("{input: {hero: {move: [1, 0]}}}", "three numbers"),
        ("{input: {hero: {shoulder: lefft}}}", "did you mean `left`?"),
        ("{input: {hero: {look: [1, 0, 0], look_at: [1, 0, 0]}}}", "not both"),
        ("{do: [{teleprot: {}}]}", "unknown command `teleprot`; did you mean `teleport`?"),
        ("{do: [{teleport: {position: [0, 0, 0]}}]}", "`actor` is missing"),
        ("{do: [{restore_state: nobody}]}", "unknown actor `nobody`"),
        ("{do: [{force_state: {actor: hero, state: deadd}}]}", "did you mean `dead`?"),
        ("{do: [{equip: {actor: hero, weapon: riffle}}]}", "did you mean `rifle`?"),
        ("{do: [{set_phase: {phase: pasued}}]}", "did you mean `paused`?"),
        ("{do: [{set_tuning: {body: {radius_cm: -3}}}]}", "radius_cm"),
        ("{do: [{spawn: {id: hero}}]}", "already an actor `hero`"),
        ("{do: [{despawn: hero}], expect: {hero.health: 1}}", "has been despawned"),
        ("{do: [{add_shape: {id: a, mesh: {path: absent.obj}}}]}", "cannot read absent.obj"),
        ("{expect: {herro.health: 1}}", "did you mean `hero`?"),
        ("{expect: {hero.cover.phaze: cover}}", "did you mean `phase`?"),
        ("{expect: {hero.position.w: 1}}", "unknown axis `w`"),
        ("{expect: {hero.cover.phase: {not: slidding}}}", "did you mean `sliding`?"),
        ("{expect: {hero.state.permitted: {not: {has: Action.Move.Wakl}}}}", "`Action.Move.Walk`?"),
        ("{always: {hero.crouched: {min: 1}}}", "{min} does not fit true or false"),
        ("{expect: {hero.health: full}}", "expected a number"),
        ("{expect: {hero.health: {near: 1}}}", "`within` is missing"),
        ("{expect: {hero.health: {min: 2, max: 1}}}", "min 2 is above max 1"),
        ("{expect: {hero.health: {mim: 2}}}", "did you mean `min`?"),
        ("{events: [{kind: cover_lef, count: 0}]}", "did you mean `cover_left`?"),
        ("{events: [{kind: damage, cuont: 0}]}", "did you mean `count`?"),
        ("{events: [{kind: damage, target: herro, count: 0}]}", "did you mean `hero`?"),
    ] {
        let outcome = play(on_a_floor(&format!("{{}}\n{step}")), &["--json"]);
        outcome.assert(2, &["s.yaml:6: steps[1]", message]);
        assert_eq!(outcome.stdout, "", "{step}");
    }
}

#[test]
fn a_bad_setup_is_named_with_its_line() {
    for (good, bad, place, message) in [
        ("name:", "nmae:", "s.yaml:1:", "did you mean `name`?"),
        ("level:", "tick_rate: 0\nlevel:", "s.yaml:2:", "from 4 to 10000"),
        ("level:", "coordinates: unrael\nlevel:", "s.yaml:2:", "did you mean `unreal`?"),
        ("id: wall, box", "id: wall, bocks", "s.yaml:5:", "unknown key `bocks`"),
        ("cover_speed_cm_s", "cover_sped_cm_s", "s.yaml:7:", "did you mean `cover_speed_cm_s`?"),
        ("[rifle]", "[riffle]", "s.yaml:9:", "did you mean `rifle`?"),
        ("id: rival", "id: hero", "s.yaml:10:", "already an actor"),
        ("team: red", "profile: heavy", "s.yaml:10:", "unknown profile `heavy`"),
        ("id: wall,", "id: floor,", "s.yaml:5:", "floor"),
        ("look: [-1, 0, 0]", "look: [0, 0, 0]", "s.yaml:10:", "look"),
    ] {
        play(WALL.replace(good, bad), &[]).assert(2, &[place, message]);
    }
    play("", &[]).assert(2, &["`steps` is missing"]);
    play("steps: []", &[]).assert(2, &["at least one step"]);
}

#[test]
fn what_the_service_refuses_as_bad_ends_the_scenario() {
    for (step, field) in [
        ("{do: [{remove_shape: ghost}]}", "ghost"),
        (
            "{do: [{remove_shape: floor}, {set_vitals: {actor: hero, stamina: 7}}]}",
            "do[1].set_vitals",
        ),
        ("{input: {hero: {look: [0, 0, 0]}}}", "input.hero.look"),
    ] {
        for flags in MODES {
            let outcome = play(on_a_floor(&format!("{{}}\n{step}")), flags);
            outcome.assert(2, &["s.yaml:6:", "refused in step 1", field]);
        }
    }
}
