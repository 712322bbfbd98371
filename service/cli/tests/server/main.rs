//! `defilade serve`, tried from outside.

#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod calls;
mod crashes;
mod http;
mod levels;
mod lifetime;
mod navigation;
mod play;
mod resume;
mod scenarios;
mod start;
mod transport;
mod watch;
mod workload;
