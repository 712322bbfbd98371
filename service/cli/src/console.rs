//! Standard output and error, for a reader that may go away.
//!
//! Ids and names come from files and from hosts, and may hold anything. All that is printed passes
//! through here, where whatever a terminal would act on is written as an escape.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints one line at once. A reader that has had enough, as `head` has, is no error.
pub(crate) fn print(line: impl Display) -> io::Result<()> {
    print_lines([line])
}

/// Prints several lines at once.
pub(crate) fn print_lines(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    let text: String = lines.into_iter().map(|line| escape(line) + "\n").collect();
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(io::Error::other(format!("cannot write the output: {error}"))),
        Ok(()) => Ok(()),
    }
}

/// Prints one line to standard error. If that fails, there is nowhere left to say so.
pub fn print_aside(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape(line));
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
