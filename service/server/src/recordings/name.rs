//! The names of recording files, and how to tell that a file is one that the service wrote.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::time::SystemTime;

use defilade_session::recording::{self, Unreadable};

/// A name has at most this much of its session's id.
const ID_CHARS: usize = 64;
/// How a name begins, with 0 for any digit.
const TIME_PATTERN: &str = "00000000T000000Z-";
const FAULT_SUFFIX: &str = "-fault";
const EXTENSION: &str = ".rec";

/// Why a recording is written. When the disk budget is full, files of an earlier variant are
/// removed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    /// The host asked for it with `Open.record`.
    Requested,
    /// The session panicked.
    Fault,
}

/// The names that a new file may take, the best first.
pub(super) fn choices(session: &str, purpose: Purpose) -> impl Iterator<Item = String> + use<> {
    let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let stem = format!("{}-{}", time.replace(['-', ':'], ""), label(session, purpose));
    (1_u64..).map(move |number| match number {
        1 => format!("{stem}{EXTENSION}"),
        _ => format!("{stem}~{number}{EXTENSION}"),
    })
}

/// Whether the file's name has the form that the service uses.
pub(super) fn has_our_form(path: &Path) -> bool {
    label_in(path).is_some()
}

/// Why the service wrote this file, or `None` if it did not. The name must match the session inside
/// the file, so that a copy which a user has renamed is never removed.
pub(super) fn identify(path: &Path) -> Option<Purpose> {
    let named = label_in(path)?;
    match recording::session_id(BufReader::new(File::open(path).ok()?)) {
        Ok(session) => [Purpose::Requested, Purpose::Fault]
            .into_iter()
            .find(|&purpose| label(&session, purpose) == named),
        // A service was killed before it had written the snapshot, so nothing in it replays.
        Err(Unreadable::Damaged { .. }) => Some(Purpose::Requested),
        Err(Unreadable::NotARecording | Unreadable::Format(_) | Unreadable::Io(_)) => None,
    }
}

/// What follows the time in a name.
fn label(session: &str, purpose: Purpose) -> String {
    let safe = |it: char| if it.is_ascii_alphanumeric() || it == '-' { it } else { '_' };
    let id: String = session.chars().take(ID_CHARS).map(safe).collect();
    match purpose {
        Purpose::Requested => id,
        Purpose::Fault => id + FAULT_SUFFIX,
    }
}

fn label_in(path: &Path) -> Option<&str> {
    let stem = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?;
    let (time, rest) = stem.split_at_checked(TIME_PATTERN.len())?;
    if time.replace(|it: char| it.is_ascii_digit(), "0") != TIME_PATTERN {
        return None;
    }
    match rest.split_once('~') {
        Some((label, number)) => number.parse::<u64>().is_ok().then_some(label),
        None => Some(rest),
    }
}
