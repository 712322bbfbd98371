//! `defilade save`: takes something from a live session, and puts it in a file.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use defilade_sdk::{Client, DEFAULT_ENDPOINT};
use defilade_session::recording::{self, Span};

use crate::console;
use crate::output::{self, Existing, Output};

/// The subcommands of `defilade save`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Save a session's last minute, for `defilade replay`.
    Recording(Arguments),
    /// Save all of a session's state, for `Open.snapshot` or a scenario's `snapshot`.
    Snapshot(Arguments),
}

/// What to save, and where.
#[derive(clap::Args)]
pub struct Arguments {
    /// The session's id.
    session: String,
    /// The file to write.
    file: PathBuf,
    /// The service, as http(s)://HOST:PORT or unix:PATH.
    #[arg(long, value_name = "URL", env = "DEFILADE_ENDPOINT", default_value = DEFAULT_ENDPOINT)]
    endpoint: String,
}

/// Carries out a subcommand.
pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let (Command::Recording(arguments) | Command::Snapshot(arguments)) = &command;
    let Arguments { session, file: path, endpoint } = arguments;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let client = runtime.block_on(Client::connect(endpoint))?;
    let (kind, content, summary) = match command {
        Command::Recording(_) => {
            let content = runtime.block_on(client.save_recording(session))?;
            let Span { after_tick, ticks, seconds } = recording::span(content.as_slice())?;
            ensure!(ticks > 0, "the session `{session}` has no tick to save");
            let (first, last) = (after_tick + 1, after_tick + ticks);
            (output::RECORDING, content, format!("ticks {first} to {last} ({seconds:.1} s)"))
        }
        Command::Snapshot(_) => {
            let exported = runtime.block_on(client.export_snapshot(session))?;
            (output::SNAPSHOT, exported.snapshot, format!("the state after tick {}", exported.tick))
        }
    };
    // Nobody edits these, and scripts save over the last one on purpose.
    output::write_all(&[Output { path, kind, existing: Existing::Replace, content: &content }])?;
    let report = format!("wrote {} ({} bytes): {summary}", path.display(), content.len());
    if output::is_stream(path) {
        // The stream may be standard output, where the report would spoil the file.
        console::print_aside(report);
    } else {
        console::print(report)?;
    }
    Ok(ExitCode::SUCCESS)
}
