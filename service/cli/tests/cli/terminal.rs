//! Ids, names and paths reach a terminal only as text.

use crate::support::{Folder, Outcome, WALL};

/// A name that would clear the screen in two ways, forge a line and turn the rest around.
const RAW: &str = "x\u{1b}[2J\u{9b}2J\nok\u{202e}";
/// The same in YAML's and JSON's quotes, and as it must be shown.
const ESCAPED: &str = r"x\u001b[2J\u009b2J\nok\u202e";

#[track_caller]
fn assert_plain(outcome: &Outcome) {
    let all = format!("{}{}", outcome.stdout, outcome.stderr);
    let is_raw = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
    assert!(!all.contains(is_raw), "{all:?}");
}

#[track_caller]
fn assert_escaped(outcome: &Outcome, status: i32) {
    assert_plain(outcome);
    outcome.assert(status, &[ESCAPED]);
}

#[test]
fn in_a_replay() {
    let scenario = format!(
        r#"
actors:
  - {{id: hero, look: [1, 0, 0], weapons: [rifle]}}
  - {{id: "{ESCAPED}", position: [300, 0, 0]}}
steps: [{{input: {{hero: {{fire: true}}}}, ticks: 5}}]"#
    );
    let folder = Folder::new()
        .with("s.yaml", scenario)
        .with("t.yaml", "weapons: {rifle: {primary: {BaseDamage: 500}}}");
    let played = folder.run(&["run", "s.yaml", "--record", "m.rec", "--json"]);
    assert_escaped(&folder.run(&["replay", "m.rec", "--tuning", "t.yaml"]), 1);
    assert_escaped(&folder.run(&["replay", "m.rec", "--to-scenario"]), 0);
    assert_escaped(&played, 0);
    assert!(played.json_lines()[0]["actors"][RAW].is_object(), "the JSON means the same");
}

#[test]
fn in_the_report_and_the_errors_of_a_run() {
    for (status, rest) in [
        (0, "steps: [{}]".to_owned()),
        (1, "actors: [{id: hero}]\nsteps: [{expect: {hero.health: 1}}]".to_owned()),
        (2, format!(r#"steps: [{{do: [{{despawn: "{ESCAPED}"}}]}}]"#)),
    ] {
        let folder = Folder::new().with("s.yaml", format!("name: \"{ESCAPED}\"\n{rest}"));
        assert_escaped(&folder.run(&["run", "s.yaml"]), status);
    }
}

#[test]
fn in_a_tuning_and_a_level() {
    let node = format!(r#"{{id: "{ESCAPED}", position: [0, 0, 0], forward: [1, 0, 0]}}"#);
    let floor = "{id: floor, box: {min: [-500, -500, -20], max: [500, 500, 0]}}";
    let folder = Folder::new()
        .with("t.yaml", format!(r#"cover: {{"{ESCAPED}": 1}}"#))
        .with("l.yaml", format!("shapes: [{floor}]\ncover_nodes: [{node}]"));
    assert_escaped(&folder.run(&["tuning", "check", "t.yaml"]), 2);
    assert_escaped(&folder.run(&["level", "nodes", "l.yaml"]), 0);
}

#[cfg(unix)]
#[test]
fn in_the_name_of_a_file() {
    let folder = Folder::new().with(&format!("all/{RAW}.yaml"), WALL).with(RAW, "");
    assert_escaped(&folder.run(&["run", "all"]), 0);
    assert_escaped(&folder.run(&["tuning", "check", RAW]), 0);
    assert_escaped(&folder.run(&["replay", RAW]), 2);
    assert_plain(folder.run(&["replay", "m.rec", RAW]).assert(2, &["unexpected argument"]));
}
