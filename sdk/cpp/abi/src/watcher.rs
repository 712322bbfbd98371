//! A spectator's end of a session.

use std::mem::MaybeUninit;
use std::sync::Mutex;

use defilade_sdk::blocking::Watcher;
use defilade_sdk::v1::{WatchRequest, WatchResponse};

use crate::arguments::{exclusive, output, required};
use crate::client::{DefiladeClient, duration};
use crate::error::{DefiladeError, catch_errors, free};
use crate::memory::{DefiladeBuffer, DefiladeBytes, DefiladeText};
use crate::session::{name, number};

/// Follows a session: a baseline, then updates. If it is slow, it gets a gap and a new baseline.
pub struct DefiladeWatcher(Mutex<Watcher>);

/// Starts to watch the session that a `WatchRequest` names. It needs a sidecar.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_watch(
    client: Option<&DefiladeClient>,
    request: DefiladeBytes,
    watcher: Option<&mut MaybeUninit<Option<Box<DefiladeWatcher>>>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let watcher = output("watcher", watcher)?;
        let request: WatchRequest = request.decode("request")?;
        let started = required("client", client)?.0.watch(request)?;
        *watcher = Some(Box::new(DefiladeWatcher(started.into())));
        Ok(())
    })
}

/// Gives the next `WatchResponse`. Its `data` is NULL if none comes by the deadline, and after
/// `closed`. With a negative deadline it waits.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_watcher_next(
    watcher: Option<&DefiladeWatcher>,
    deadline_seconds: f64,
    message: Option<&mut MaybeUninit<DefiladeBuffer>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let message = output("message", message)?;
        let mut watcher = exclusive("watcher", watcher.map(|watcher| &watcher.0))?;
        let kind = match duration(deadline_seconds) {
            Some(deadline) => watcher.next_within(deadline)?,
            None => watcher.next().transpose()?,
        };
        if kind.is_some() {
            *message = DefiladeBuffer::encode(&WatchResponse { kind });
        }
        Ok(())
    })
}

/// As `defilade_session_name`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_watcher_name(
    watcher: Option<&DefiladeWatcher>,
    table: i32,
    number: u32,
) -> DefiladeBuffer {
    let watcher = exclusive("watcher", watcher.map(|watcher| &watcher.0));
    watcher.map(|watcher| name(watcher.names(), table, number)).unwrap_or_default()
}

/// As `defilade_session_number`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_watcher_number(
    watcher: Option<&DefiladeWatcher>,
    table: i32,
    text: DefiladeText,
) -> i64 {
    let watcher = exclusive("watcher", watcher.map(|watcher| &watcher.0));
    watcher.map_or(-1, |watcher| number(watcher.names(), table, &text))
}

/// Stops watching.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_watcher_free(watcher: Option<Box<DefiladeWatcher>>) {
    free(watcher);
}
