//! Both ends of a player's link, as state machines. `docs/multiplayer.md` describes the protocol.
//!
//! The service keeps a [`Seat`] for each player, and shows it each tick as a [`TickReport`]. A seat
//! only reads its session: what the player does goes to the host, and comes back in a tick. A client
//! keeps a [`Predictor`], which plays its own actor by the same rules.

mod channels;
mod claims;
mod controls;
mod correction;
mod events;
mod feed;
mod inbox;
mod meshes;
mod predictor;
mod report;
mod seat;
mod shots;
mod sight;

pub use self::channels::Channels;
pub use self::claims::LARGEST_ERROR_M;
pub use self::inbox::{Arrival, MAX_REQUEST_BYTES};
pub use self::meshes::MeshStore;
pub use self::predictor::{Predicted, Predictor, Preview};
pub use self::report::TickReport;
pub use self::seat::{Followed, Pass, Seat, ended};
pub use self::shots::unpack_shot;
