//! The state manager, driven as a session drives it.

mod checklist;
mod play;
mod property;
mod rig;
