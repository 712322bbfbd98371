//! Whole sessions, driven message by message without a socket.

mod bad_input;
mod commands;
mod probes;
mod support;
mod ticks;
mod walk;
