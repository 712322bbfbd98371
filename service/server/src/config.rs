//! What a server is told at its start.

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::Open;
use defilade_world::level::LevelLimits;

use crate::address::{is_loopback, loopback};
use crate::{Access, Address, DroppedLogLines, RecordingConfig, StoreAddress, TlsFiles};

/// How to run a [`Server`](crate::Server).
#[derive(Clone)]
pub struct Config {
    /// Where gRPC is served. At least one.
    pub grpc: Vec<Address>,
    /// Where the same calls are served over WebSocket, if anywhere.
    pub websocket: Option<SocketAddr>,
    /// Where HTTP is served, if anywhere.
    pub admin: Option<SocketAddr>,
    /// Who is let in.
    pub access: Access,
    /// With these, every TCP port speaks only TLS.
    pub tls: Option<TlsFiles>,
    /// How many threads play ticks.
    pub threads: NonZeroUsize,
    /// The tuning that each session starts from.
    pub tuning: Arc<Tuning>,
    /// The file that `tuning` was read from. It is read again whenever it changes.
    pub tuning_file: Option<PathBuf>,
    /// The match that the admin view offers to play.
    pub playground: Open,
    /// Where sessions and levels outlive the server.
    pub store: StoreAddress,
    /// The `HOST:PORT` at which other replicas on that store reach this one, if not the obvious.
    pub advertise: Option<String>,
    /// What is recorded, and where.
    pub recordings: RecordingConfig,
    /// What clients may ask for, and for how long.
    pub limits: Limits,
    /// What the process's log counts, for the server to show among its metrics.
    pub dropped_log_lines: DroppedLogLines,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            grpc: vec![Address::Tcp(loopback(9460))],
            websocket: Some(loopback(9461)),
            admin: Some(loopback(9462)),
            access: Access::default(),
            tls: None,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            tuning: Arc::default(),
            tuning_file: None,
            playground: Open::default(),
            store: StoreAddress::default(),
            advertise: None,
            recordings: RecordingConfig::default(),
            limits: Limits::default(),
            dropped_log_lines: DroppedLogLines::default(),
        }
    }
}

impl Config {
    /// The defaults, on free ports of the loopback interface and without a store or any file.
    pub fn loopback() -> Self {
        Self {
            grpc: vec![Address::Tcp(loopback(0))],
            websocket: Some(loopback(0)),
            admin: Some(loopback(0)),
            store: StoreAddress::Off,
            recordings: RecordingConfig { folder: None, ..RecordingConfig::default() },
            ..Self::default()
        }
    }

    pub(crate) fn check(&self) -> Result<(), StartError> {
        if self.grpc.is_empty() {
            return Err(StartError::NoAddress);
        }
        self.access.check()?;
        let Limits { checkpoint_interval: interval, keep_lost_session: keep, .. } = self.limits;
        // A record is renewed once an interval, and must outlast a renewal that comes late.
        if !matches!(self.store, StoreAddress::Off) && interval > keep / 2 {
            return Err(StartError::CheckpointInterval { interval, keep });
        }
        let grpc = self.grpc.iter().filter_map(|address| match address {
            Address::Tcp(address) => Some(*address),
            Address::Unix(_) => None,
        });
        match grpc.chain(self.websocket).chain(self.admin).find(|address| !is_loopback(*address)) {
            Some(address) if !self.access.may_be_public() => Err(StartError::NotLoopback(address)),
            _ => Ok(()),
        }
    }
}

/// What clients may ask of a server, and for how long.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The largest message on the wire.
    pub max_message_bytes: usize,
    /// The most commands in a tick. It may have as many inputs, beyond one for each actor.
    pub max_commands: usize,
    /// The most text of tunings in one message.
    pub max_tuning_bytes: usize,
    /// The most sessions at once, those whose link is lost included.
    pub max_sessions: usize,
    /// The most connections at once, on each of the three ports.
    pub max_connections: usize,
    /// The most Watch streams at once.
    pub max_watchers: usize,
    /// The limits within one session.
    pub session: defilade_session::Limits,
    /// The limits of one level file.
    pub level: LevelLimits,
    /// The memory that all stored levels may take together.
    pub level_budget_bytes: usize,
    /// How long all chunks of an upload may take to arrive.
    pub upload_timeout: Duration,
    /// How long a level that no session uses is kept.
    pub keep_unused_level: Duration,
    /// How long a TLS handshake, the head of an HTTP request or a closing handshake may take.
    pub handshake_timeout: Duration,
    /// How long a connection may have no call, and how long a call may leave its request unfinished.
    /// A Play stream is held to it only until it has a session.
    pub idle_timeout: Duration,
    /// How long a peer may read nothing or answer no ping before its link counts as lost.
    pub link_timeout: Duration,
    /// How long a session whose link is lost is kept.
    pub keep_lost_session: Duration,
    /// How often a session that has changed is checkpointed.
    pub checkpoint_interval: Duration,
    /// How long a tick thread may make no progress before the health checks fail.
    pub stuck_timeout: Duration,
    /// How long a shutdown waits for connections to close.
    pub shutdown_timeout: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_message_bytes: 4 << 20,
            max_commands: 4096,
            max_tuning_bytes: 256 << 10,
            max_sessions: 2000,
            max_connections: 4096,
            max_watchers: 1024,
            session: defilade_session::Limits::default(),
            level: LevelLimits::default(),
            level_budget_bytes: 2 << 30,
            upload_timeout: Duration::from_secs(60),
            keep_unused_level: Duration::from_secs(3600),
            handshake_timeout: Duration::from_secs(10),
            idle_timeout: Duration::from_secs(60),
            link_timeout: Duration::from_secs(30),
            keep_lost_session: Duration::from_secs(60),
            checkpoint_interval: Duration::from_secs(1),
            stuck_timeout: Duration::from_secs(30),
            shutdown_timeout: Duration::from_secs(5),
        }
    }
}

impl Limits {
    /// The most memory that one message may take once it is decoded.
    pub(crate) fn max_decoded_bytes(&self) -> usize {
        self.max_message_bytes.saturating_mul(8)
    }

    pub(crate) fn ping_interval(&self) -> Duration {
        (self.link_timeout / 3).max(Duration::from_nanos(1))
    }
}

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The config has no gRPC address.
    #[error("there is no address to serve gRPC on")]
    NoAddress,
    /// An address is open to other machines, and the config does not allow that.
    #[error(
        "{0} is not a loopback address, and whoever reaches it could read and change every \
         session; give a token with --token-file or DEFILADE_TOKEN, or pass --insecure if the \
         network keeps others out"
    )]
    NotLoopback(SocketAddr),
    /// The read-only token would protect nothing.
    #[error("the read-only token {0}")]
    Tokens(&'static str),
    /// A session's record would expire between two checkpoints.
    #[error(
        "--checkpoint-interval ({}) must be at most half of --keep-lost-session ({}), or a stored \
         session could expire between two checkpoints",
        humantime::format_duration(*interval),
        humantime::format_duration(*keep)
    )]
    CheckpointInterval {
        /// How often a session is checkpointed.
        interval: Duration,
        /// How long its record lasts.
        keep: Duration,
    },
    /// The certificate or its key cannot be used.
    #[error("{0}")]
    Tls(String),
    /// Other replicas could not be told where this one is.
    #[error("other replicas must be able to reach this one: {0}")]
    Advertise(&'static str),
    /// An address could not be bound.
    #[error("cannot listen on {address}")]
    Listen {
        /// Which one.
        address: Address,
        /// Why not.
        source: io::Error,
    },
    /// The system refused a thread or what its runtime needs.
    #[error("cannot start a thread")]
    Thread(#[source] io::Error),
}
