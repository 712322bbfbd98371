//! Whole sessions, driven message by message without a socket.

mod ai;
mod authority;
mod bad_input;
mod commands;
mod cover_plays;
mod cover_properties;
mod cover_props;
mod cover_reported;
mod cover_rounds;
mod cover_settings;
mod foreign_physics;
mod kit;
mod level_nodes;
mod navigation;
mod probes;
mod recording;
mod snapshots;
mod state;
mod support;
mod ticks;
mod walk;
mod weapons;
