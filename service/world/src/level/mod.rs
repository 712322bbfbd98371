//! Level files: OBJ, glTF and GLB, plain or gzipped.
//!
//! A client calls [`read_file`] and uploads the bytes. The service calls [`parse`], which trusts
//! nothing in them and opens no file.

mod error;
mod file;
mod gltf;
mod obj;
mod polygon;
mod triangles;

use std::borrow::Cow;
use std::io::Read;

pub use error::LevelError;
pub use file::read_file;
pub use triangles::{Summary, Triangles};

use self::gltf::Container;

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

impl LevelLimits {
    fn check_triangles(&self, count: usize) -> Result<(), LevelError> {
        // Corners are numbered in 32 bits, and each triangle may bring three.
        let limit = self.max_triangles.min(1 << 30);
        if count <= limit { Ok(()) } else { Err(LevelError::TooManyTriangles { limit }) }
    }
}

/// The triangles of a self-contained level file. The format is told from the content.
pub fn parse(bytes: &[u8], limits: &LevelLimits) -> Result<Triangles, LevelError> {
    match Content::sniff(&unpack(bytes, limits.max_bytes)?)? {
        Content::Gltf(container) => gltf::parse(&container, limits),
        Content::Obj(text) => obj::parse(&text, limits),
    }
}

enum Content<'a> {
    Gltf(Container<'a>),
    Obj(Cow<'a, str>),
}

impl<'a> Content<'a> {
    fn sniff(bytes: &'a [u8]) -> Result<Self, LevelError> {
        if bytes.starts_with(b"glTF") {
            return Container::from_glb(bytes).map(Self::Gltf);
        }
        let text = decode_text(bytes)?;
        Ok(match text.trim_start().chars().next() {
            None => return Err(LevelError::NotALevel("it is empty".into())),
            Some('{') => Self::Gltf(Container { json: text, binary: None }),
            Some(_) => Self::Obj(text),
        })
    }
}

fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, LevelError> {
    defilade_document::decode_text(bytes).map_err(|error| LevelError::NotALevel(error.to_string()))
}

/// The bytes without their gzip wrapping, if they have one.
fn unpack(bytes: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, LevelError> {
    let mut content = Cow::Borrowed(bytes);
    if bytes.len() <= limit && bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unpacked = Vec::new();
        let mut decoder =
            flate2::read::MultiGzDecoder::new(bytes).take((limit as u64).saturating_add(1));
        decoder.read_to_end(&mut unpacked).map_err(LevelError::Gzip)?;
        content = Cow::Owned(unpacked);
    }
    if content.len() <= limit { Ok(content) } else { Err(LevelError::TooManyBytes { limit }) }
}

/// The start of a piece of a file, short enough for a message.
fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
