//! Why a level cannot be read.

use std::path::PathBuf;

/// Why a level cannot be read. The text names the place in the file, but not the file.
#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    /// The level's file, or a buffer that it names, cannot be opened or read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file at fault.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
    /// The level is over [`LevelLimits::max_bytes`](super::LevelLimits), packed or unpacked.
    #[error("the level is larger than the limit of {limit} bytes")]
    TooManyBytes {
        /// The limit in force.
        limit: usize,
    },
    /// The level is over [`LevelLimits::max_triangles`](super::LevelLimits).
    #[error("the level has more than the limit of {limit} triangles")]
    TooManyTriangles {
        /// The limit in force.
        limit: usize,
    },
    /// The caller of [`parse_within`](super::parse_within) refused to reserve memory, with this
    /// message.
    #[error("{0}")]
    NoMemory(String),
    /// The bytes are in no known format.
    #[error("this is no OBJ, glTF or GLB level: {0}")]
    NotALevel(String),
    /// A byte that is not UTF-8 is in a number, or in a string that the level uses.
    #[error("line {line}: {}", defilade_document::NOT_UTF_8)]
    NotUtf8 {
        /// Counted from 1.
        line: usize,
    },
    /// The gzip stream is damaged.
    #[error("the gzip data is damaged: {0}")]
    Gzip(std::io::Error),
    /// A line of an OBJ file is wrong.
    #[error("line {line}: {problem}")]
    Obj {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        problem: String,
    },
    /// A glTF or GLB file is wrong.
    #[error("invalid glTF: {0}")]
    Gltf(String),
    /// A glTF or GLB file cannot be read without an extension that is not supported.
    #[error("the file needs {extension}, which is not supported; {advice}")]
    Unsupported {
        /// The extension's name.
        extension: String,
        /// What to do about it.
        advice: &'static str,
    },
    /// A glTF or GLB file names another file, which [`parse`](super::parse) never opens.
    #[error(
        "a buffer is in the separate file {uri:?}; embed it, or export the level as one GLB file"
    )]
    OutsideBuffer {
        /// What the file names.
        uri: String,
    },
    /// An empty that is named as a cover node is wrong.
    #[error("the cover node {name:?}: {problem}")]
    CoverNode {
        /// The empty's name.
        name: String,
        /// What is wrong with it.
        problem: String,
    },
    /// A triangle's corner is missing or not a number.
    #[error("{0}")]
    Geometry(String),
}

impl From<serde_json::Error> for LevelError {
    fn from(error: serde_json::Error) -> Self {
        Self::Gltf(error.to_string())
    }
}
