//! The runner as the engine: each scenario must hold in all three modes.

use crate::support::{Folder, MODES, WALL, on_a_floor, play};

fn holds_in_every_mode(steps: &str) {
    for flags in MODES {
        play(on_a_floor(steps), flags).assert(0, &[]);
    }
}

#[test]
fn only_engine_traces_send_probes() {
    let probed = MODES.map(|flags| {
        let lines = play(WALL, &[flags, &["--json"]].concat()).json_lines();
        lines.iter().any(|line| line["probe_rounds"] != 0)
    });
    assert_eq!(probed, [false, false, true]);
}

#[test]
fn bodies_follow_the_tuning_and_their_profile() {
    holds_in_every_mode(
        "{input: {hero: {move: [0, 1, 0]}}, seconds: 0.5, expect: {hero.velocity: [0, 500, 0]}}
        {do: [{set_tuning: {body: {acceleration_cm_s2: 6000}}}], input: {hero: {move: [0, 0, 0]}}, expect: {hero.velocity.y: 400}}
        {do: [{set_tuning: {profiles: {heavy: {body: {acceleration_cm_s2: 600}}}}}, {set_profile: {actor: hero, profile: heavy}}], expect: {hero.velocity.y: 390}}",
    );
}

#[test]
fn bodies_follow_teleports_spawns_and_despawns() {
    holds_in_every_mode(
        "{do: [{teleport: {actor: hero, position: [500, 0, 100]}}], seconds: 1, expect: {hero.position: {near: [500, 0, 0], within: 2}, hero.grounded: true}}
        {do: [{despawn: hero}, {spawn: {id: hero, position: [-500, 0, 0]}}], expect: {hero.position.x: -500}}
        {do: [{spawn: {id: late, position: [0, 0, 0]}}], input: {late: {move: [1, 0, 0]}}, seconds: 0.5, expect: {late.position.x: {min: 150}}}
        {do: [{despawn: late}], ticks: 2, events: [{kind: despawned, actor: late}]}",
    );
}

#[test]
fn the_level_changes_under_the_bodies() {
    holds_in_every_mode(
        "{do: [{add_shape: {id: lift, box: {min: [-99, -99, -10], max: [99, 99, 0]}, velocity: [0, 0, 50]}}], seconds: 1, expect: {hero.position.z: {near: 50, within: 2}}}
        {do: [{move_shape: {id: lift, position: [900, 0, 0]}}], seconds: 1, expect: {hero.position.z: {near: 0, within: 2}}}
        {do: [{remove_shape: floor}], seconds: 0.5, expect: {hero.grounded: false, hero.position.z: {max: -50}}}",
    );
}

#[test]
fn a_mesh_is_found_beside_its_scenario() {
    let scenario = "
level: {mesh: {path: ../levels/slab.obj}}
actors: [{id: hero, position: [0, 0, 120]}]
steps:
  - {seconds: 0.5, expect: {hero.position.z: {near: 100, within: 2}}}
  - do:
      - add_shape: {id: deck, mesh: {path: ../levels/slab.obj, scale: 3}}
      - teleport: {actor: hero, position: [0, 0, 320]}
    seconds: 0.5
    expect: {hero.position.z: {near: 300, within: 2}}";
    let slab = "v -5 1 -5\nv -5 1 5\nv 5 1 5\nv 5 1 -5\nf 1 2 3 4\n";
    let folder = Folder::new().with("play/s.yaml", scenario).with("levels/slab.obj", slab);
    for flags in MODES {
        folder.run(&[&["run", "play/s.yaml"], flags].concat()).assert(0, &[]);
    }
}
