//! Feeling walls. No other module knows what a wall is: players, bots and the generator of nodes
//! all decide from the [`Wall`] that this one gives them.
//!
//! From the bottom:
//!
//! 1. A *column* is 18 cm of wall. It is felt at several heights, so that no pipe or slit decides.
//! 2. A *strip* is a row of columns. It lasts from tick to tick, and grows at the front as the
//!    body moves.
//! 3. The *stretch* is the part of the strip that is one piece of cover, between two ends.
//! 4. The *outline* is the surface that a ruler would lie against, across grooves and over ribs.
//! 5. A *reading* turns those into plain data for one place: the face, the top and the two flanks.
//!
//! The other files answer what is asked only now and then: what lies past an end, how deep the
//! cover is, and whether a body has floor and room.

mod beyond;
mod column;
mod depth;
mod face;
mod fill;
mod outline;
mod reading;
mod room;
mod search;
mod sight;
mod stretch;
mod strip;
mod tolerances;
mod top;
mod wall;

pub use self::beyond::{across_gap, round_corner};
pub use self::depth::{Depth, measure_depth};
pub use self::face::{Face, Flaw, Sensed};
pub use self::reading::{Flank, Height};
pub use self::room::{
    Obstacle, floor_below, floor_room_m, has_headroom, has_room_to_pass, has_room_to_stand,
    obstacle, room_to_sink_m,
};
pub use self::sight::{Look, Sight, is_still_there};
pub use self::tolerances::{
    ANGLE_SLACK_DEG, FEELER_RADIUS_M, RELIEF_M, SKIN_M, TALLEST_M, Tolerances, exceeds,
};
pub use self::wall::{Change, Move, Wall};
