//! The rules of Defilade: cover, weapons, states and bots.
//!
//! Everything here is a function of its arguments: no clock, no I/O, no unseeded randomness. The
//! rules learn about the level only through [`probe::Probes`]. All vectors are in the one frame
//! that [`space`] describes.
//!
//! Imports point one way. From the top:
//!
//! 1. [`actor`] runs one character's systems.
//! 2. [`tuning`] gathers the settings of all systems.
//! 3. The systems are [`ai`], then [`cover`] and [`weapon`], then [`state`].
//! 4. [`sense`] feels walls for them.
//! 5. The other modules are the types that the systems share.

pub mod actor;
pub mod ai;
pub mod body;
pub mod cover;
pub mod hitbox;
pub mod input;
pub mod presence;
pub mod probe;
pub mod random;
pub mod saved;
pub mod sense;
pub mod setting;
pub mod space;
pub mod state;
pub mod time;
pub mod tuning;
pub mod weapon;
