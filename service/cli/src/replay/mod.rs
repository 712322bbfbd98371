//! `defilade replay`: plays a recording again, and checks that it goes as it did.

mod compare;
mod convert;
mod player;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::console;
use crate::output::Existing;
use player::Player;

/// The arguments of `defilade replay`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A recording.
    file: PathBuf,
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
    let Arguments { file, tuning, to_scenario, force } = arguments;
    let player = Player::open(&file).with_context(|| file.display().to_string())?;
    let is_same = match (tuning, to_scenario) {
        (Some(tuning), _) => compare::run(player, &tuning)?,
        (None, Some(target)) => {
            convert::run(player, target.as_deref(), Existing::replace_if(force))?
        }
        (None, None) => verify(player)?,
    };
    Ok(if is_same { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn verify(mut player: Player) -> anyhow::Result<bool> {
    while player.next()?.is_some() {}
    let ending = player.end()?;
    console::print(&ending.report)?;
    Ok(ending.is_faithful)
}
