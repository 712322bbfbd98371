//! `defilade save`: takes something from a live session, and puts it in a file.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use defilade_sdk::{Client, DEFAULT_ENDPOINT};
use defilade_session::recording::is_recording;

use crate::console;
use crate::output::{self, cannot_write};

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
    let (content, mut file) = runtime.block_on(async {
        let client = Client::connect(endpoint).await?;
        anyhow::Ok(match command {
            Command::Recording(_) => (
                client.save_recording(session).await?,
                output::create(path, "recording", is_recording)?,
            ),
            Command::Snapshot(_) => (
                client.export_snapshot(session).await?.snapshot,
                output::create(path, "snapshot", defilade_session::is_snapshot)?,
            ),
        })
    })?;
    file.write_all(&content).with_context(|| cannot_write(path))?;
    console::print(format_args!("wrote {} ({} bytes)", path.display(), content.len()))?;
    Ok(ExitCode::SUCCESS)
}
