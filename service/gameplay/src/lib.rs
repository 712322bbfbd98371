//! The rules of Defilade: cover, weapons, states and bots.
//!
//! Everything here is a function of its arguments: no clock, no I/O, no unseeded randomness. The
//! rules learn about the level only through [`probe::Probes`]. All vectors are in the one frame
//! that [`space`] describes.

pub mod actor;
pub mod ai;
pub mod body;
pub mod cover;
pub mod input;
pub mod presence;
pub mod probe;
pub mod random;
pub mod saved;
pub mod space;
pub mod state;
pub mod time;
pub mod tuning;
pub mod weapon;
