//! Checks the arguments that come from C, so that a bad one gives an error and not a crash.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::slice;
use std::sync::{Mutex, MutexGuard, TryLockError};

use prost::Message;

use crate::error::{DefiladeError, Outcome};
use crate::memory::{DefiladeBytes, DefiladeText};

impl DefiladeBytes {
    pub(crate) fn get(&self, name: &str) -> Outcome<&[u8]> {
        match (self.data.is_null(), self.size) {
            (_, 0) => Ok(&[]),
            (true, _) => Err(DefiladeError::null(name)),
            // SAFETY: the header has the caller lend `size` bytes for the call.
            (false, size) => Ok(unsafe { slice::from_raw_parts(self.data, size) }),
        }
    }

    pub(crate) fn decode<T: Message + Default>(&self, name: &str) -> Outcome<T> {
        T::decode(self.get(name)?).map_err(|why| DefiladeError::misuse(format!("`{name}`: {why}")))
    }
}

impl DefiladeText {
    pub(crate) fn optional(&self, name: &str) -> Outcome<Option<&str>> {
        // SAFETY: the header has the caller end its text with a NUL, and lend it for the call.
        let text = (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_str());
        text.transpose().map_err(|_| DefiladeError::misuse(format!("`{name}` is not UTF-8")))
    }

    pub(crate) fn get(&self, name: &str) -> Outcome<&str> {
        self.optional(name)?.ok_or_else(|| DefiladeError::null(name))
    }
}

/// Checks an output pointer and writes the default value to it, so that the caller can safely free
/// it even after a failure.
pub(crate) fn output<'a, T: Default>(
    name: &str,
    place: Option<&'a mut MaybeUninit<T>>,
) -> Outcome<&'a mut T> {
    Ok(required(name, place)?.write(T::default()))
}

pub(crate) fn required<T>(name: &str, pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| DefiladeError::null(name))
}

/// Locks an object for one call. A call from a second thread, or from a probe callback, gets an
/// error instead of a data race.
pub(crate) fn exclusive<'a, T>(
    name: &str,
    object: Option<&'a Mutex<T>>,
) -> Outcome<MutexGuard<'a, T>> {
    required(name, object)?.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => DefiladeError::misuse(format!("`{name}` is in another call")),
        TryLockError::Poisoned(_) => DefiladeError::panic("an earlier call has left it unsound"),
    })
}
