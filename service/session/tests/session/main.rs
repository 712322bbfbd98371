//! Whole sessions, driven message by message without a socket.

mod authority;
mod bad_input;
mod commands;
mod probes;
mod state;
mod support;
mod ticks;
mod walk;
