//! The errors of commands to the state manager.

use std::ops::RangeInclusive;

/// A bad command to the state manager. It changed nothing.
///
/// A well-formed request that the rules refuse is no error, but a [`Permission`](super::Permission).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StateError {
    /// No state, overlay or action has this name or number. The text suggests the nearest.
    #[error("{0}")]
    Unknown(String),
    /// A name is not well formed.
    #[error("`{name}` is not a valid {what}: {rule}")]
    BadName {
        /// What the name was to stand for.
        what: &'static str,
        /// The name.
        name: String,
        /// What such a name looks like.
        rule: &'static str,
    },
    /// A text is too long.
    #[error("{field} has {bytes} bytes; the limit is {limit}")]
    TooLong {
        /// The text's field.
        field: &'static str,
        /// Its length.
        bytes: usize,
        /// The longest allowed.
        limit: usize,
    },
    /// A number is out of range, or not a number.
    #[error("{field} is {value}; it must be from {least} to {most}")]
    OutOfRange {
        /// The number's field.
        field: &'static str,
        /// The number.
        value: f64,
        /// The lowest allowed.
        least: f64,
        /// The highest allowed.
        most: f64,
    },
    /// A table or a stack is full.
    #[error("too many {what}; the limit is {limit}")]
    Full {
        /// What it holds.
        what: &'static str,
        /// How many it holds.
        limit: usize,
    },
}

/// The range of durations and amounts. It is more than any game needs, and small enough that sums
/// stay precise.
pub(super) const AMOUNTS: RangeInclusive<f64> = 0.0..=1e9;

pub(super) fn check_range(
    field: &'static str,
    value: Option<f64>,
    range: RangeInclusive<f64>,
) -> Result<(), StateError> {
    match value {
        Some(value) if !range.contains(&value) => {
            Err(StateError::OutOfRange { field, value, least: *range.start(), most: *range.end() })
        }
        _ => Ok(()),
    }
}

pub(super) fn check_length(field: &'static str, text: &str) -> Result<(), StateError> {
    const LIMIT: usize = 256;
    if text.len() > LIMIT {
        return Err(StateError::TooLong { field, bytes: text.len(), limit: LIMIT });
    }
    Ok(())
}
