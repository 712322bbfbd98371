//! `defilade run`: plays scenario files through the SDK, and judges them.

mod files;

use std::error::Error as _;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, bail};
use clap::ValueEnum;
use defilade_gameplay::tuning::Tuning;
use defilade_scenario::Scenario;
use defilade_scenario::run::{Frame, Observer, RecordingFile, Runner};
use defilade_sdk::Client;
use defilade_sdk::v1::{MovementMode, Refusal, Traces};
use defilade_server::{Config, Server};

use crate::{console, output};

/// The arguments of `defilade run`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Scenario files, or directories to search for them.
    #[arg(required = true, value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,
    /// Print every tick as a line of JSON. The report then goes to standard error.
    #[arg(long)]
    json: bool,
    /// The service to play on, as http(s)://HOST:PORT or unix:PATH [default: one of its own]
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,
    /// Who holds the level and answers the probes. As the engine, the runner does.
    #[arg(long, value_enum, default_value = "hosted")]
    traces: Party,
    /// Who moves the bodies. As the engine, the runner does [default: as --traces]
    #[arg(long, value_enum)]
    movement: Option<Party>,
    /// Record the match, for `defilade replay`. With several scenarios, this is a directory.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play under this tuning, as a service that has it as its file would. A scenario's own tuning
    /// lies over it.
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
}

/// Who does a job.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Party {
    Hosted,
    Engine,
}

/// How scenarios are played.
#[derive(Clone, Copy)]
struct Options {
    traces: Traces,
    movement: MovementMode,
    json: bool,
}

/// What came of a file, from best to worst. The number is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Passed = 0,
    Failed = 1,
    Broken = 2,
}

impl Options {
    /// Prints a line for people, where it does not mix with the JSON.
    fn report(self, line: impl Display) -> io::Result<()> {
        if self.json {
            console::print_aside(line);
            return Ok(());
        }
        console::print(line)
    }
}

/// Plays the scenarios, and gives the exit status.
pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let Arguments { paths, json, endpoint, traces, movement, record, tuning } = arguments;
    let (traces, movement) = match (traces, movement.unwrap_or(traces)) {
        (Party::Hosted, Party::Hosted) => (Traces::Hosted, MovementMode::Hosted),
        (Party::Hosted, Party::Engine) => (Traces::Hosted, MovementMode::Engine),
        (Party::Engine, Party::Engine) => (Traces::Engine, MovementMode::Engine),
        (Party::Engine, Party::Hosted) => bail!(
            "--movement hosted needs --traces hosted: the service cannot move a body without the level"
        ),
    };
    let options = Options { traces, movement, json };
    let files = files::find(&paths, tuning.as_deref())?;
    let tuning = tuning.as_deref().map(crate::tuning::read).transpose()?.map(Arc::new);
    let mut recordings =
        record.iter().flat_map(|target| files::recording_paths(target, &paths, &files));
    let files: Vec<_> = files.iter().map(|file| (file.as_path(), recordings.next())).collect();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = match endpoint {
        Some(endpoint) => runtime.block_on(play_all(&endpoint, &files, tuning, options)),
        None => {
            let server = Server::start(Config::loopback()).context("cannot start a service")?;
            let outcome =
                runtime.block_on(play_all(&server.grpc_endpoint(), &files, tuning, options));
            // This closes the connection, which the service would otherwise wait for.
            drop(runtime);
            server.shutdown();
            outcome
        }
    };
    Ok(ExitCode::from(outcome? as u8))
}

/// Plays each file, and records it at the path beside it if there is one.
async fn play_all(
    endpoint: &str,
    files: &[(&Path, Option<PathBuf>)],
    tuning: Option<Arc<Tuning>>,
    options: Options,
) -> anyhow::Result<Outcome> {
    let client = Client::connect(endpoint).await?;
    // A session would take a port that does not speak gRPC for a broken link, and retry for a minute.
    if let Err(defilade_sdk::Error::Status(status)) = client.list_sessions().await
        && let Some(cause) = status.source()
    {
        bail!("{endpoint} does not answer as a service's gRPC port does: {cause}");
    }
    let mut outcomes = Vec::new();
    for (file, recording) in files {
        let outcome = async {
            let scenario = Scenario::load_under(file, tuning.clone())?;
            play_one(&client, scenario, recording.as_deref(), options).await
        };
        outcomes.push(outcome.await.unwrap_or_else(|error| {
            console::print_aside(format_args!("error: {error:#}"));
            Outcome::Broken
        }));
    }
    let passed = outcomes.iter().filter(|&&outcome| outcome == Outcome::Passed).count();
    options.report(format_args!("{passed} passed, {} failed", outcomes.len() - passed))?;
    Ok(outcomes.into_iter().max().unwrap_or(Outcome::Broken))
}

async fn play_one(
    client: &Client,
    mut scenario: Scenario,
    recording: Option<&Path>,
    options: Options,
) -> anyhow::Result<Outcome> {
    scenario.set_modes(options.traces, options.movement);
    let file = recording.map(output::start_recording).transpose()?;
    let mut runner = Runner::new(&scenario, Printer { file: &scenario.file, options });
    let played = runner.play(client, file.map(|it| Box::new(it) as Box<dyn RecordingFile>)).await;
    // What failed before an error may well explain it.
    for line in runner.failures().iter().flat_map(|failure| failure.lines(&scenario)) {
        options.report(line)?;
    }
    played?;
    if !runner.failures().is_empty() {
        return Ok(Outcome::Failed);
    }
    options.report(format_args!("ok   {}: {}", scenario.file, scenario.name))?;
    Ok(Outcome::Passed)
}

/// Prints a scenario's warnings, and with `--json` its ticks.
struct Printer<'a> {
    file: &'a str,
    options: Options,
}

impl Observer for Printer<'_> {
    fn warning(&mut self, warning: &Refusal) {
        console::print_aside(format_args!("{}: warning: {warning}", self.file));
    }

    fn tick(&mut self, step: usize, frame: &Frame) -> io::Result<()> {
        if self.options.json { console::print(frame.to_json(step)) } else { Ok(()) }
    }
}
