//! Standard output and error, for a reader that may go away.
//!
//! Ids and names come from files and from hosts, and may hold anything. All that is printed passes
//! through here, where whatever a terminal would act on is written as an escape.

use std::fmt::Display;
use std::io::{self, Write};

use defilade_document::escape;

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
