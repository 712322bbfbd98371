//! Reading a text file, and writing any text so that it stays text.

use std::fmt::Display;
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

/// Text with its unsafe characters as escapes. JSON and YAML read those alike within double quotes,
/// so a line of either keeps its meaning.
pub fn escape(text: impl Display) -> String {
    let mut escaped = String::new();
    for character in text.to_string().chars() {
        match character {
            '\n' => escaped += "\\n",
            '\r' => escaped += "\\r",
            '\t' => escaped += "\\t",
            _ if is_unsafe(character) => escaped += &format!("\\u{:04x}", u32::from(character)),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Whether a character can command a terminal, end a line, or reorder the text around it.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        // Separators of lines, and overrides of the direction of writing.
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        // YAML does not allow these bare.
        || matches!(character, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
