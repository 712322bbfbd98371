//! `defilade replay`: plays a recording again, and checks that it goes as it did.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use defilade_scenario::replay::{
    self, Conversion, OnDifference, Player, SideFileKind, is_made_from_recording,
};

use crate::console;
use crate::output::{self, Existing, Kind, Output};

const SCENARIO: Kind =
    Kind { name: "scenario made from a recording", matches: is_made_from_recording };

/// An OBJ file can start with anything. It is the hash in the name that makes such a file ours.
const MESH: Kind = Kind { name: "level", matches: |_| true };

/// The arguments of `defilade replay`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A recording.
    file: PathBuf,
    /// Play its inputs to the end even if the match goes another way, as it may under other rules.
    #[arg(long)]
    keep_going: bool,
    /// Play it under this tuning too, and show where the match would have gone another way.
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Write it as a scenario that expects what happened [default: to standard output]
    #[arg(long, value_name = "FILE", conflicts_with = "tuning")]
    to_scenario: Option<Option<PathBuf>>,
    /// Replace a scenario that was made before, and its side files, even if they differ.
    #[arg(long, requires = "to_scenario")]
    force: bool,
}

/// Replays the file, and gives the exit status.
pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let Arguments { file, keep_going, tuning, to_scenario, force } = arguments;
    let on_difference = if keep_going { OnDifference::KeepGoing } else { OnDifference::Stop };
    let mut player =
        Player::open(&file, on_difference).with_context(|| file.display().to_string())?;
    print_notes(&file, &mut player);
    let is_success = match (tuning, to_scenario) {
        (Some(tuning), _) => compare(&mut player, &tuning),
        (None, Some(target)) => {
            convert(&mut player, target.as_deref(), Existing::replace_if(force))
        }
        (None, None) => verify(&mut player),
    };
    print_notes(&file, &mut player);
    Ok(if is_success? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print_notes(file: &Path, player: &mut Player) {
    for note in player.take_notes() {
        console::print_aside(format_args!("note: {}: {note}", file.display()));
    }
}

fn verify(player: &mut Player) -> anyhow::Result<bool> {
    player.play_all()?;
    while let Some(line) = player.next_unplayable()? {
        console::print(line)?;
    }
    let ending = player.end()?;
    console::print(&ending.report)?;
    Ok(ending.is_success)
}

fn compare(player: &mut Player, tuning: &Path) -> anyhow::Result<bool> {
    let comparison = replay::compare(player, tuning)?;
    console::print_lines(comparison.lines)?;
    Ok(comparison.is_same)
}

/// Writes the scenario to `target`, or prints it. Returns whether it plays as the replay did.
fn convert(player: &mut Player, target: Option<&Path>, existing: Existing) -> anyhow::Result<bool> {
    // Nothing can lie beside a pipe, so a scenario that goes there is like a printed one.
    let place = target.filter(|path| !output::is_stream(path));
    let (ending, conversion) = replay::convert(player, place)?;
    console::print_aside(&ending.report);
    let Some(conversion) = conversion else {
        console::print_aside("no scenario is written");
        return Ok(false);
    };
    write(&conversion, target, existing)?;

    let limits = defilade_server::Limits::default();
    let difference = conversion.first_difference(place, |tick| limits.check_tick(tick).is_ok())?;
    if let Some(tick) = difference {
        console::print_aside(format_args!(
            "note: the scenario does not play quite the same, from tick {tick}"
        ));
    }
    Ok(difference.is_none())
}

fn write(conversion: &Conversion, target: Option<&Path>, existing: Existing) -> anyhow::Result<()> {
    let mut outputs = Vec::new();
    for file in &conversion.side_files {
        let kind = match file.kind {
            SideFileKind::Mesh => MESH,
            SideFileKind::Snapshot => output::SNAPSHOT,
        };
        outputs.push(Output { path: &file.path, kind, existing, content: &file.content });
    }
    let content = conversion.text.as_bytes();
    outputs.extend(target.map(|path| Output { path, kind: SCENARIO, existing, content }));
    output::write_all(&outputs)?;
    for output in &outputs {
        console::print_aside(format_args!("wrote {}", output.path.display()));
    }
    if target.is_none() {
        console::print_lines(conversion.text.lines())?;
    }
    Ok(())
}
