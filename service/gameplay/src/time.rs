//! Spans of session time, and comparing sums of ticks with durations.

/// A span of session time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeSpan {
    /// When it starts.
    pub start_s: f64,
    /// When it ends.
    pub end_s: f64,
}

/// Sums of `dt` miss round figures by far less than this, and no tick is this short.
pub const ROUNDING_S: f64 = 1e-7;

/// Whether `elapsed_s` has reached `limit_s`. Nine ticks at 60 Hz reach 0.15 s, whichever way
/// their sum was rounded.
pub fn reached(elapsed_s: f64, limit_s: f64) -> bool {
    elapsed_s + ROUNDING_S >= limit_s
}
