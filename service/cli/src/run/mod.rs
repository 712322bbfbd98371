//! `defilade run`: plays scenario files through the SDK, and judges them.

mod files;
mod judge;
mod play;
mod record;
mod refusal;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::ValueEnum;
use defilade_sdk::Client;
use defilade_server::{Config, Server};

use crate::console;
use crate::scenario::Scenario;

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
    traces: Party,
    movement: Party,
    json: bool,
}

/// What came of a file, from best to worst. The number is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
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
    let Arguments { paths, json, endpoint, traces, movement, record } = arguments;
    let options = Options { traces, movement: movement.unwrap_or(traces), json };
    if (options.traces, options.movement) == (Party::Engine, Party::Hosted) {
        bail!(
            "--movement hosted needs --traces hosted: the service cannot move a body without the level"
        );
    }
    let files = files::find(&paths)?;
    let mut tapes = record.iter().flat_map(|target| record::destinations(target, &paths, &files));
    let files: Vec<_> = files.iter().map(|file| (file.as_path(), tapes.next())).collect();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let verdict = match endpoint {
        Some(endpoint) => runtime.block_on(play_all(&endpoint, &files, options)),
        None => {
            let server = Server::start(Config::loopback()).context("cannot start a service")?;
            let verdict = runtime.block_on(play_all(&server.grpc_endpoint(), &files, options));
            // This closes the connection, which the service would otherwise wait for.
            drop(runtime);
            server.shutdown();
            verdict
        }
    };
    Ok(ExitCode::from(verdict? as u8))
}

/// Plays each file, and records it at the path beside it if there is one.
async fn play_all(
    endpoint: &str,
    files: &[(&Path, Option<PathBuf>)],
    options: Options,
) -> anyhow::Result<Verdict> {
    let client = Client::connect(endpoint).await?;
    let mut verdicts = Vec::new();
    for (file, tape) in files {
        let verdict =
            async { play_one(&client, Scenario::load(file)?, tape.as_deref(), options).await }
                .await;
        verdicts.push(verdict.unwrap_or_else(|error| {
            console::print_aside(format_args!("error: {error:#}"));
            Verdict::Broken
        }));
    }
    let passed = verdicts.iter().filter(|&&verdict| verdict == Verdict::Passed).count();
    options.report(format_args!("{passed} passed, {} failed", verdicts.len() - passed))?;
    Ok(verdicts.into_iter().max().unwrap_or(Verdict::Broken))
}

async fn play_one(
    client: &Client,
    mut scenario: Scenario,
    tape: Option<&Path>,
    options: Options,
) -> anyhow::Result<Verdict> {
    if scenario.is_scripted {
        leave_all_to_the_service(&mut scenario);
    } else {
        play::assign_parties(&mut scenario, options.traces, options.movement);
    }
    let mut failures = Vec::new();
    let played = play::play(client, &scenario, tape, options, &mut failures).await;
    // What failed before an error may well explain it.
    for line in failures.iter().flat_map(|failure| failure.lines(&scenario)) {
        options.report(line)?;
    }
    played?;
    if !failures.is_empty() {
        return Ok(Verdict::Failed);
    }
    options.report(format_args!("ok   {}: {}", scenario.file, scenario.name))?;
    Ok(Verdict::Passed)
}

/// Readies a scenario for hosted traces, and for hosted movement where it does not say otherwise.
pub(crate) fn leave_all_to_the_service(scenario: &mut Scenario) {
    play::assign_parties(scenario, Party::Hosted, Party::Hosted);
}
