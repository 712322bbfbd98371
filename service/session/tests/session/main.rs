//! Whole sessions, driven message by message without a socket.

mod commands;
mod support;
