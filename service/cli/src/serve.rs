//! `defilade serve`.

mod access;
mod limits;
mod ports;
mod recordings;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::panic;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::builder::BoolishValueParser;
use defilade::demo::{self, Demo};
use defilade::tuning;
use defilade_sdk::Client;
use defilade_server::{Config, Server, StoreAddress};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

/// The flags of `defilade serve`.
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    ports: ports::PortFlags,
    /// Also play a match on a built-in arena, so that there is a session to look at.
    #[arg(long, env = "DEFILADE_DEMO", value_parser = BoolishValueParser::new())]
    demo: bool,
    /// A YAML or JSON tuning that every session starts from.
    #[arg(long, env = "DEFILADE_TUNING", value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Where sessions outlive the service: a folder, a redis:// or rediss:// URL, or `off`. The default is `defilade/store` under
    /// $XDG_STATE_HOME or ~/.local/state.
    #[arg(long, env = "DEFILADE_STORE", value_name = "STORE", hide_env_values = true)]
    store: Option<String>,
    /// The HOST:PORT at which other replicas reach this one's gRPC port. The default is the address
    /// that it is bound to, or else the one from which it reaches the store.
    #[arg(long, env = "DEFILADE_ADVERTISE", value_name = "ADDRESS")]
    advertise: Option<String>,
    /// How many threads play ticks. The default is one for each core.
    #[arg(long, env = "DEFILADE_THREADS", value_name = "COUNT")]
    #[arg(default_value_t = Config::default().threads)]
    threads: NonZeroUsize,
    /// How the log on standard error is written.
    #[arg(long, env = "DEFILADE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// The least that is logged: off, error, warn, info, debug or trace.
    #[arg(long, env = "DEFILADE_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    #[command(flatten, next_help_heading = "Access")]
    access: access::AccessFlags,
    #[command(flatten, next_help_heading = "Recordings")]
    recordings: recordings::RecordingFlags,
    #[command(flatten, next_help_heading = "Limits")]
    limits: limits::LimitFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

/// Serves until SIGINT or SIGTERM.
pub(crate) fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let config = Config {
        tuning: Arc::new(
            arguments.tuning.as_deref().map(tuning::read).transpose()?.unwrap_or_default(),
        ),
        tuning_file: arguments.tuning,
        playground: demo::playground(),
        websocket: arguments.ports.websocket(),
        admin: arguments.ports.admin(),
        grpc: arguments.ports.grpc,
        access: arguments.access.access()?,
        tls: arguments.access.tls(),
        // Not clap's to parse, as its error would repeat a password in the URL.
        store: arguments
            .store
            .as_deref()
            .map_or(Ok(StoreAddress::Default), str::parse)
            .map_err(|rule| anyhow::anyhow!("--store: {rule}"))?,
        advertise: arguments.advertise,
        recordings: arguments.recordings.into(),
        threads: arguments.threads,
        limits: arguments.limits.into(),
    };
    start_logging(arguments.log_format, arguments.log_level);
    #[cfg(unix)]
    allow_many_sockets();
    let wants_token = config.access.token.is_some();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let server = runtime.block_on(async {
        // Listen first: a signal can follow the announcement at once.
        let stop = stop_signal().context("cannot listen for signals")?;
        let server = Server::start(config)?;
        let demo = match arguments.demo {
            true => {
                let client = Client::over(server.channel());
                Some(Demo::open(client).await.context("cannot open the demo")?)
            }
            false => None,
        };
        // Nobody has to read standard output.
        announce(&server, arguments.demo, wants_token).ok();

        match demo {
            Some(demo) => demo.play_until(stop).await,
            None => stop.await,
        }
        anyhow::Ok(server)
    })?;
    tracing::info!("stopping");
    // This closes the demo's connection, which the server would otherwise wait for.
    drop(runtime);
    server.shutdown();
    Ok(ExitCode::SUCCESS)
}

fn start_logging(format: LogFormat, level: LevelFilter) {
    // At debug, the HTTP/2 libraries log every frame.
    let filter =
        Targets::new().with_target("defilade", level).with_default(level.min(LevelFilter::INFO));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = match format {
        LogFormat::Text if io::stderr().is_terminal() => lines.boxed(),
        LogFormat::Text => lines.with_ansi(false).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
    panic::set_hook(Box::new(|panic| {
        let backtrace = std::backtrace::Backtrace::capture();
        tracing::error!(%backtrace, "{panic}");
    }));
}

fn announce(server: &Server, with_demo: bool, wants_token: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Defilade {} is ready.", env!("CARGO_PKG_VERSION"))?;
    for endpoint in server.grpc_endpoints() {
        writeln!(out, "  Connect to  {endpoint}")?;
    }
    // A port that is off keeps its line, since programs read up to the last one.
    let off = |flag: &str| format!("off ({flag} ADDRESS turns it on)");
    writeln!(out, "  WebSocket   {}", server.websocket_url().unwrap_or(off("--websocket")))?;
    writeln!(out, "  Open        {}", server.admin_url().unwrap_or(off("--admin")))?;
    if with_demo {
        writeln!(out, "{}", demo::banner(&server.grpc_endpoint(), wants_token))?;
    }
    Ok(())
}

/// The usual limit of 1,024 open files would be met long before `--max-connections`.
#[cfg(unix)]
fn allow_many_sockets() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }) {
        tracing::debug!(%error, "cannot raise the limit on open files");
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
