//! Reads a text file that a user has written.

use std::fs;
use std::path::Path;

use anyhow::Context;
use defilade_document::{Error, decode_text};

/// Gives a file's text to `read`, and names the file in any fault.
pub fn read_text<T>(path: &Path, read: impl FnOnce(&str) -> Result<T, Error>) -> anyhow::Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let outcome = decode_text(&bytes).and_then(|text| read(&text));
    Ok(outcome.map_err(|error| error.in_file(path.display()))?)
}
