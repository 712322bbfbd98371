//! Players in a match, through the real binary and its sockets.

#![cfg(unix)]

#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

mod brawler;
mod brawls;
mod exports;
mod hiding;
mod hosting;
mod outages;
mod prediction;
mod proxy;
mod relaying;
mod rig;
mod strangers;
mod tickets;
