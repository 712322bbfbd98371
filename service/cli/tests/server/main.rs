//! `defilade serve`, tried from outside.

#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod api;
mod calls;
mod crashes;
mod crowds;
mod embedded;
mod excess;
mod http;
mod levels;
mod lifetime;
mod metrics;
mod navigation;
mod nginx;
mod pages;
mod play;
mod recordings;
mod replicas;
mod resume;
mod scenarios;
mod snapshots;
mod socket;
mod start;
mod tls;
mod tokens;
mod transport;
mod watch;
mod websocket;
mod workload;
