//! Level files.

mod error;
mod triangles;

pub use error::LevelError;
pub use triangles::{Summary, Triangles};

/// How large a level may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelLimits {
    /// The size of the file, and of what it unpacks to.
    pub max_bytes: usize,
    /// The number of triangles, with every instance counted.
    pub max_triangles: usize,
}

impl Default for LevelLimits {
    fn default() -> Self {
        Self { max_bytes: 256 << 20, max_triangles: 5_000_000 }
    }
}
