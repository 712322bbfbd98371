//! What `defilade run` prints, and how it ends.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Stdio;

use serde_json::json;

use crate::binary::{Served, defilade};
use crate::support::{Folder, MODES, WALL, on_a_floor, play};

#[test]
fn a_scenario_passes_in_every_mode() {
    for flags in MODES {
        play(WALL, flags).assert(0, &["ok   s.yaml: Cover at a wall", "1 passed, 0 failed\n"]);
    }
}

#[test]
fn the_scenario_in_the_guide_to_the_kit_passes() {
    let (_, block) = include_str!("../../../../docs/kit.md").split_once("```yaml").unwrap();
    for flags in MODES {
        play(block.split_once("```").unwrap().0, flags).assert(0, &["1 passed, 0 failed\n"]);
    }
}

#[test]
fn a_failure_says_where_and_when_and_why() {
    let kerb = WALL.replace("400, 260]", "400, 65]").replace("sticky: true", "sticky: false");
    play(kerb, &[]).assert(
        1,
        &[
            "FAIL s.yaml:15: Cover at a wall, and a shot once it is gone
  step 1, tick 61, at 1.017 s: hero.cover.phase
    wanted  cover
    got     normal
    note    hero.cover.reason is ",
            "FAIL s.yaml:16",
            "got     0 that match",
            "0 passed, 1 failed\n",
        ],
    );
}

#[test]
fn a_cover_reason_comes_with_its_figures() {
    let steps = "{do: [{add_shape: {id: wall, box: {min: [99, -400, 0], max: [140, 400, 260]}}}]}
        {input: {hero: {move: [1, 0, 0]}}, seconds: 1}
        {input: {hero: {move: [-1, 0, 0]}}, seconds: 0.3, always: {hero.cover.phase: cover}}";
    play(on_a_floor(steps), &[]).assert(1, &["reason is pulled_away (0.1", ", limit 0.15)"]);
}

#[test]
fn a_denial_explains_a_failure() {
    let steps = "{do: [{force_state: {actor: hero, state: dead}}]}
        {do: [{request_state: {actor: hero, state: sprinting}}], expect: {hero.state.current: sprinting}}";
    play(on_a_floor(steps), &[]).assert(1, &["got     dead", "result: blocked_dead"]);
}

#[test]
fn json_has_a_line_for_every_tick_whether_or_not_the_checks_hold() {
    let steps = "{ticks: 2, always: {hero.health: 1}}
        {seconds: 0.3, dt: 0.1}
        {seconds: 0.001, input: {hero: {fire: true}}}";
    let outcome = play(on_a_floor(steps), &["--json"]);
    let lines = outcome.assert(1, &[]).json_lines();
    let steps: Vec<_> = lines.iter().map(|line| line["step"].as_u64().unwrap()).collect();
    assert_eq!(steps, [0, 0, 1, 1, 1, 2]);
    assert_eq!(outcome.stderr.matches("FAIL").count(), 1, "an `always` is reported once");
    assert!(outcome.stderr.ends_with("0 passed, 1 failed\n"));

    let last = &lines[5];
    assert!((last["time"].as_f64().unwrap() - 0.35).abs() < 1e-6);
    let hero = &last["actors"]["hero"];
    assert_eq!(hero["facing"], json!([1.0, 0.0, 0.0]));
    assert_eq!(hero["cover"]["camera"]["edge_side"], 0);
    assert_eq!(hero["ai"]["activity"], "none");
    assert_eq!(hero["ai"]["target"], "");
    assert_eq!(hero["weapon"]["carried"][0]["weapon"], "rifle");
    assert!(hero["state"]["permitted"].as_array().unwrap().contains(&json!("Action.Move.Walk")));
    let events = last["events"].as_array().unwrap();
    let shot = events.iter().find(|event| event["kind"] == "shot_fired").unwrap();
    let flat = ["actor", "tick", "weapon", "trigger"].map(|key| shot[key].clone());
    assert_eq!(flat, [json!("hero"), json!(6), json!("rifle"), json!("primary")]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{WALL}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let clean = play(WALL, &["--json"]);
    clean.assert(0, &[]);
    for (variant, bytes) in [
        ("BOM", format!("\u{feff}{WALL}").into_bytes()),
        ("CRLF", WALL.replace('\n', "\r\n").into_bytes()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("True", WALL.replace("true", "True").replace("false", "FALSE").into_bytes()),
        ("JSON", defilade_document::parse(WALL).unwrap().to_json().to_string().into_bytes()),
    ] {
        assert!(play(bytes, &["--json"]) == clean, "{variant}");
    }
}

#[test]
fn directories_are_searched_in_name_order_and_the_worst_status_wins() {
    let folder = Folder::new()
        .with("all/b/deep.yml", on_a_floor("{}"))
        .with("all/c.yaml", on_a_floor("{expect: {hero.health: 0}}"))
        .with("all/a.yaml", on_a_floor("{}"))
        .with("all/.hidden/x.yaml", "[")
        .with("all/notes.txt", "[")
        .with("bad.yaml", "[");
    let outcome = folder.run(&["run", "all"]);
    outcome.assert(1, &["2 passed, 1 failed"]);
    assert!(
        ["a.yaml", "deep.yml", "c.yaml"].map(|name| outcome.stdout.find(name).unwrap()).is_sorted()
    );
    folder.run(&["run", "bad.yaml", "all"]).assert(2, &["bad.yaml:", "2 passed, 2 failed"]);
}

#[test]
fn nothing_to_play_is_an_error() {
    let folder = Folder::new().with("empty/notes.txt", "");
    folder.run(&["run", "empty"]).assert(2, &["empty holds no .yaml"]);
    folder.run(&["run", "absent.yaml"]).assert(2, &["cannot read absent.yaml"]);
}

#[test]
fn hosted_movement_needs_hosted_traces() {
    play(WALL, &["--traces", "engine", "--movement", "hosted"])
        .assert(2, &["needs --traces hosted"]);
}

#[test]
fn an_endpoint_with_no_service_is_an_error() {
    let released = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let endpoint = format!("http://{released}");
    play(WALL, &["--endpoint", &endpoint]).assert(2, &["cannot connect to", &endpoint]);
}

#[test]
fn the_admin_port_is_told_from_the_grpc_port() {
    let server = Served::start(&[]);
    play(WALL, &["--endpoint", &server.admin]).assert(2, &[&server.admin, "gRPC port"]);
}

#[test]
fn a_reader_that_stops_early_does_not_change_the_verdict() {
    let folder = Folder::new().with("s.yaml", on_a_floor("{ticks: 300}"));
    let mut run = defilade();
    run.current_dir(folder.path()).args(["run", "s.yaml", "--json"]);
    let mut child = run.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"step":0,"tick":1,"#));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

const SHIPPED: &str = "
body: {run_speed_cm_s: 200}
state: {max_health: 300, max_shield: 10}
weapons: {bow: {primary: {damage: 70, max_ammo: 5}}}
profiles: {heavy: {state: {max_health: 500}}}";

/// It uses names that only [`SHIPPED`] defines, and sets one of its keys by another name.
const UNDER_SHIPPED: &str = "
level:
  shapes: [{id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}]
tuning: {state: {MaxHealth: 100}, weapons: {bow: {primary: {damage: 40}}}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [bow]}
  - {id: tank, position: [900, 0, 0], profile: heavy}
steps:
  - input: {hero: {look_at: [900, 0, 100], presses: {fire: 1}}}
    expect: {hero.health: 100, hero.weapon.ammo: 4, tank.health: 470}
  - {input: {hero: {move: [1, 0, 0]}}, seconds: 1, expect: {hero.velocity.x: 200}}";

#[test]
fn scenarios_lie_over_a_tuning_file_and_know_its_names() {
    let folder = Folder::new().with("all/s.yaml", UNDER_SHIPPED).with("all/ship.yaml", SHIPPED);
    folder.run(&["run", "all/s.yaml"]).assert(2, &["unknown profile `heavy`"]);
    for mode in MODES {
        let run = ["run", "all", "--tuning", "all/ship.yaml", "--record", "recorded"];
        folder.run(&[&run, mode].concat()).assert(0, &["1 passed, 0 failed"]);
        folder.run(&["replay", "recorded/s.rec"]).assert(0, &["as recorded"]);
    }
    let folder = folder.with("bad.yaml", "state:\n  max_helth: 1");
    folder.run(&["run", "all/s.yaml", "--tuning", "bad.yaml"]).assert(2, &["bad.yaml:2"]);
}

#[test]
fn a_level_that_scenarios_share_may_lie_among_them() {
    let level = "shapes: [{id: floor, box: {min: [-900, -900, -20], max: [900, 900, 0]}}]";
    let scenario = "level: docks.yaml\nsteps: [{ticks: 1}]";
    let folder = Folder::new().with("all/docks.yaml", level).with("all/s.yaml", scenario);
    folder.run(&["run", "all"]).assert(0, &["1 passed, 0 failed"]);
    folder.run(&["run", "all/docks.yaml"]).assert(2, &["unknown key `shapes`"]);
    folder.run(&["run", "all/docks.yaml", "all/s.yaml"]).assert(2, &["1 passed, 1 failed"]);
    let folder = folder.with("all/mistaken.yaml", format!("{level}\nsteps: [{{ticks: 1}}]"));
    folder.run(&["run", "all"]).assert(2, &["mistaken.yaml:1", "1 passed, 1 failed"]);
    let folder = folder.with("all/mistaken.yaml", format!("{level}\nactors: []"));
    folder.run(&["run", "all"]).assert(2, &["mistaken.yaml:1", "1 passed, 1 failed"]);
    let folder = folder.with("levels/docks.yaml", level);
    folder.run(&["run", "levels"]).assert(2, &["only levels"]);
}

#[test]
fn a_tuning_file_takes_the_place_of_that_of_the_service() {
    let folder = Folder::new().with("s.yaml", UNDER_SHIPPED).with("ship.yaml", SHIPPED);
    let folder = folder.with("other.yaml", "weapons: {bow: {primary: {pellets: 3}}}");
    let server = Served::start(&["--tuning", folder.path().join("other.yaml").to_str().unwrap()]);
    let run = ["run", "s.yaml", "--tuning", "ship.yaml", "--json"];
    let remote = folder.run(&[&run[..], &["--endpoint", &server.endpoints[0]]].concat());
    assert_eq!(remote.assert(0, &[]).stdout, folder.run(&run).stdout);
}

#[test]
fn a_tuning_file_that_sets_nothing_changes_no_tick() {
    let folder = Folder::new().with("s.yaml", WALL).with("empty.yaml", "");
    for mode in MODES {
        let run = [&["run", "s.yaml", "--json"], mode].concat();
        assert!(folder.run(&[&run[..], &["--tuning", "empty.yaml"]].concat()) == folder.run(&run));
    }
}

#[test]
fn a_snapshot_follows_a_tuning_file_but_for_its_own_keys() {
    let own = format!("tuning: {{state: {{max_health: 80}}}}\n{}", on_a_floor("{ticks: 3}"));
    let later = "snapshot: made-start.snapshot
steps:
  - do: [{give_weapon: {actor: hero, weapon: bow}}, {respawn: {actor: hero}}]
    expect: {hero.health: 80, hero.shield: 10}";
    let refused = "snapshot: made-start.snapshot
steps:
  - do:
      - {remove_shape: door}";
    let folder = Folder::new().with("s.yaml", own).with("ship.yaml", SHIPPED);
    let folder = folder.with("later.yaml", later).with("refused.yaml", refused);
    folder.run(&["run", "s.yaml", "--record", "m.rec"]).assert(0, &[]);
    folder.run(&["replay", "m.rec", "--from", "2", "--to-scenario", "made.yaml"]).assert(0, &[]);
    folder.run(&["run", "later.yaml", "--tuning", "ship.yaml"]).assert(0, &[]);
    folder.run(&["run", "refused.yaml", "--tuning", "ship.yaml"]).assert(2, &["refused.yaml:4"]);
}
