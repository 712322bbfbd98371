//! Standard output and error, for a reader that may go away.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line at once. A reader that has had enough, as `head` has, is no error.
pub(crate) fn print(line: impl Display) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    // One write a line: `Display` alone would make many.
    let written = stdout.write_all(format!("{line}\n").as_bytes()).and_then(|()| stdout.flush());
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(io::Error::other(format!("cannot write the output: {error}"))),
        Ok(()) => Ok(()),
    }
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn print_aside(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
