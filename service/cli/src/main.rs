//! The `defilade` command.

mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(arguments) => serve::run(*arguments),
        }
    }
}

fn main() -> ExitCode {
    Arguments::parse().command.run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(TROUBLE)
    })
}
