//! `--to-scenario`: a hosted recording as a scenario that expects what happened.

mod checks;
mod inputs;
mod side_files;
mod steps;

use std::path::Path;

use anyhow::ensure;
use defilade_sdk::v1::{MovementMode, Open, Spawn, TickResult, Traces};
use defilade_session::{Progress, Session, hash};
use prost::Message;
use serde_json::{Map, Value, json};

use super::player::Player;
use crate::output::{self, Existing, Kind, Output};
use crate::scenario::{Scenario, write};
use crate::{console, run};
use side_files::{SideFile, SideFiles};
use steps::Steps;

const TITLE: &str = "As recorded in";
const KIND: Kind = Kind { name: "scenario made from a recording", matches: is_made_here };

/// Writes the scenario to `target`, or prints it. Returns whether it plays as the recording does.
pub(super) fn run(
    mut player: Player,
    target: Option<&Path>,
    existing: Existing,
) -> anyhow::Result<bool> {
    ensure!(
        player.session.summary().traces() != Traces::Engine,
        "{}: it has engine traces, so it holds no level for a scenario to play in",
        player.path.display(),
    );
    // Nothing can lie beside a pipe, so a scenario that goes there is like a printed one.
    let home = target.filter(|path| !output::is_stream(path));
    let mut files = SideFiles::new(&player.path, home)?;
    let (start, is_scripted) = start(&player, &mut files);
    let mut steps = Steps::new(&player.start.actors, &player.names, is_scripted);
    let first_tick = player.session.summary().tick + 1;
    let mut fingerprints = Vec::new();
    while let Some(replayed) = player.next()? {
        steps.add(&replayed.recorded, Some(&replayed.result), &player.names, &mut files);
        fingerprints.push(fingerprint(replayed.result));
    }
    let ending = player.end()?;
    console::print_aside(&ending.report);
    match &player.fatal {
        // A fault is just what a scenario is wanted for.
        Some(fatal) => steps.add(fatal, None, &player.names, &mut files),
        None if !ending.is_faithful => return Ok(false),
        None => ensure!(!fingerprints.is_empty(), "a scenario needs at least one tick"),
    }

    let name = player.path.file_name().unwrap_or_default().to_string_lossy();
    let mut head = Map::from_iter([("name".to_owned(), format!("{TITLE} {name}").into())]);
    steps.describe(&mut head);
    head.extend(start);
    let mut text = String::new();
    write::block(&head, 0, &mut text);
    steps.write(&mut text);
    let side_files = files.collect(&player.recording)?;
    let mut outputs: Vec<_> = side_files
        .iter()
        .map(|SideFile { path, kind, content }| Output { path, kind: *kind, existing, content })
        .collect();
    outputs.extend(target.map(|path| Output {
        path,
        kind: KIND,
        existing,
        content: text.as_bytes(),
    }));
    output::write_all(&outputs)?;
    for output in &outputs {
        console::print_aside(format_args!("wrote {}", output.path.display()));
    }
    if target.is_none() {
        console::print_lines(text.lines())?;
    }

    let scenario = Scenario::from_text(&text, home.unwrap_or(Path::new("the scenario")))?;
    let differing = first_difference(scenario, &fingerprints)?;
    if let Some(tick) = differing.map(|index| first_tick + index as u64) {
        player.note(format!("the scenario does not play quite the same, from tick {tick}"));
    }
    Ok(differing.is_none())
}

fn is_made_here(start: &[u8]) -> bool {
    let name = start.strip_prefix(b"name: ").unwrap_or_default();
    name.strip_prefix(b"\"").unwrap_or(name).starts_with(TITLE.as_bytes())
}

/// The keys that say how the match stands before the first step, and whether they alone make the
/// scenario a scripted one.
fn start(player: &Player, files: &mut SideFiles) -> (Map<String, Value>, bool) {
    let Some(open) = player.recording.opening() else {
        let hashes = player.session.mesh_hashes();
        let meshes: Vec<_> = hashes.iter().map(|hash| files.mesh_path(hash)).collect();
        let path = files.snapshot_path();
        let value =
            if meshes.is_empty() { path.into() } else { json!({"path": path, "meshes": meshes}) };
        return (Map::from_iter([("snapshot".to_owned(), value)]), true);
    };
    let Open { coordinates, seed, level, tuning, mut actors, .. } = open.clone();
    let engine_moved = actors.iter_mut().map(spell_movement).filter(|&by_engine| by_engine).count();
    let open = Open { coordinates, seed, level, tuning, actors, ..Open::default() };
    match write::value("Open", &open, &mut |hash| files.mesh_path(hash)) {
        Value::Object(keys) => (keys, engine_moved > 0),
        _ => unreachable!("a message of several fields is a map"),
    }
}

/// Swaps the API's default for a scenario's. Returns whether the engine moves the actor.
fn spell_movement(spawn: &mut Spawn) -> bool {
    let by_engine = spawn.movement() != MovementMode::Hosted;
    spawn.set_movement(if by_engine { MovementMode::Engine } else { MovementMode::Unspecified });
    by_engine
}

/// A hash of all that a scenario can check in a tick.
fn fingerprint(TickResult { time, actors, events, .. }: TickResult) -> u64 {
    hash(&TickResult { time, actors, events, ..TickResult::default() }.encode_to_vec())
}

/// Plays the scenario, and finds the first of its ticks that does not have its fingerprint.
fn first_difference(mut scenario: Scenario, wanted: &[u64]) -> anyhow::Result<Option<usize>> {
    run::leave_all_to_the_service(&mut scenario);
    let open = Open { session_id: "scenario".to_owned(), ..scenario.open.clone() };
    let (mut session, _) = Session::open(open, &scenario.meshes.environment())?;
    let ticks = scenario.steps.iter().flat_map(|step| step.ticks());
    let limits = defilade_server::Limits::default();
    let mut play = |tick| limits.check_tick(&tick).and_then(|()| session.tick(tick));
    Ok(wanted.iter().zip(ticks).position(|(&wanted, tick)| match play(tick) {
        Ok(Progress::Done(result)) => fingerprint(result) != wanted,
        Ok(Progress::Probes(_)) | Err(_) => true,
    }))
}
