//! The `defilade` command.

mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use defilade::{bench, level, replay, run, save, tuning};

/// The exit status for anything that keeps a command from doing its job.
const TROUBLE: u8 = 2;

/// Runs the rules of a cover shooter for any game engine.
#[derive(Parser)]
#[command(name = "defilade", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the service.
    Serve(Box<serve::Arguments>),
    /// Play scenario files, and check what they expect.
    Run(run::Arguments),
    /// Play a recording again, and check that it goes as it did.
    Replay(replay::Arguments),
    /// Save a live session's recording or snapshot to a file.
    #[command(subcommand)]
    Save(save::Command),
    /// Look into level files.
    #[command(subcommand)]
    Level(level::Command),
    /// Check tuning files, and show what can be set.
    #[command(subcommand)]
    Tuning(tuning::Command),
    /// Measure how many sessions one core of a running service holds, on a level of yours.
    Bench(bench::Arguments),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(arguments) => serve::run(*arguments),
            Self::Run(arguments) => run::run(arguments),
            Self::Replay(arguments) => replay::run(arguments),
            Self::Save(command) => save::run(command),
            Self::Level(command) => level::run(command),
            Self::Tuning(command) => tuning::run(command),
            Self::Bench(arguments) => bench::run(&arguments),
        }
    }
}

fn main() -> ExitCode {
    Arguments::parse().command.run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(TROUBLE)
    })
}
