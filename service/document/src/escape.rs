//! Writes any text so that it stays text: in a log, on a terminal, and in JSON or YAML.

use std::fmt::Display;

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
