//! The sockets, session registry and metrics of Defilade.
//!
//! One control thread accepts connections, serves HTTP and sweeps out what has expired. It deals the
//! gRPC connections round to the tick threads, each of which has a runtime of its own. A tick is
//! decoded, played and encoded in the task of its stream, under its session's lock alone.
//!
//! ```
//! use defilade_server::{Config, Server};
//!
//! let server = Server::start(Config::loopback())?;
//! assert!(server.grpc_endpoint().starts_with("http://127.0.0.1:"));
//! server.shutdown();
//! # Ok::<(), defilade_server::StartError>(())
//! ```

mod config;
mod grpc;
mod host;
mod http;
mod levels;
mod listener;
mod metrics;
mod server;
mod service;
mod sessions;
mod workload;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use config::{Address, Config, Limits, StartError, parse_tcp_address};
pub use server::Server;

/// Panics in the rules are caught inside their locks, so a poisoned lock still guards sound data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
