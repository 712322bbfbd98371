//! The two kinds of cover.

use serde::{Deserialize, Serialize};

/// How cover was taken, which decides how firmly it holds the actor.
///
/// Snapshots store it as the boolean `sticky`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum CoverKind {
    /// Taken by moving into a wall or crouching at it. It guides the actor and is easy to leave.
    Soft,
    /// Taken with the cover button. It holds the actor to the wall and stops it at the edges.
    Sticky,
}

impl CoverKind {
    /// Whether this is [`Self::Sticky`].
    pub fn is_sticky(self) -> bool {
        self == Self::Sticky
    }
}

impl From<bool> for CoverKind {
    fn from(is_sticky: bool) -> Self {
        if is_sticky { Self::Sticky } else { Self::Soft }
    }
}

impl From<CoverKind> for bool {
    fn from(kind: CoverKind) -> Self {
        kind.is_sticky()
    }
}
