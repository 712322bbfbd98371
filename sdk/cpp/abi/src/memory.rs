//! What is lent to the library, and what it hands over.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{ptr, slice};

use prost::Message;

use crate::error::{DefiladeError, Outcome};

/// Bytes that are borrowed for a call. `data` may be NULL if `size` is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DefiladeBytes {
    data: *const u8,
    size: usize,
}

impl DefiladeBytes {
    /// The caller lets `bytes` outlive every use of the result.
    pub(crate) fn lend(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr(), size: bytes.len() }
    }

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

/// Text that is borrowed for a call.
#[repr(transparent)]
pub struct DefiladeText(*const c_char);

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

/// Bytes that are yours until `defilade_buffer_free`. Unless `data` is NULL, a NUL follows them.
#[repr(C)]
pub struct DefiladeBuffer {
    data: *mut u8,
    size: usize,
}

impl DefiladeBuffer {
    pub(crate) fn encode(message: &impl Message) -> Self {
        let mut bytes = Vec::with_capacity(message.encoded_len() + 1);
        message.encode(&mut bytes).expect("a vector has room for anything");
        bytes.into()
    }

    pub(crate) fn of_text(text: Option<&str>) -> Self {
        text.map_or_else(Self::default, |text| text.as_bytes().to_vec().into())
    }
}

impl From<Vec<u8>> for DefiladeBuffer {
    fn from(mut bytes: Vec<u8>) -> Self {
        let size = bytes.len();
        bytes.push(0);
        Self { data: Box::into_raw(bytes.into_boxed_slice()).cast(), size }
    }
}

impl Default for DefiladeBuffer {
    fn default() -> Self {
        Self { data: ptr::null_mut(), size: 0 }
    }
}

impl Drop for DefiladeBuffer {
    fn drop(&mut self) {
        if !self.data.is_null() {
            // SAFETY: it is the boxed slice that `from` gave up, with its NUL.
            drop(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(self.data, self.size + 1)) });
        }
    }
}

/// Frees a buffer's bytes, and leaves it empty.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_buffer_free(buffer: Option<&mut DefiladeBuffer>) {
    buffer.map(std::mem::take);
}

/// An output, emptied first so that it is sound to free after a failure.
pub(crate) fn output<'a, T: Default>(
    name: &str,
    place: Option<&'a mut MaybeUninit<T>>,
) -> Outcome<&'a mut T> {
    Ok(required(name, place)?.write(T::default()))
}

pub(crate) fn required<T>(name: &str, pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| DefiladeError::null(name))
}

/// The right to use an object. A second thread, or a probe callback, gets an error and not a race.
pub(crate) fn exclusive<'a, T>(
    name: &str,
    object: Option<&'a Mutex<T>>,
) -> Outcome<MutexGuard<'a, T>> {
    required(name, object)?.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => DefiladeError::misuse(format!("`{name}` is in another call")),
        TryLockError::Poisoned(_) => DefiladeError::panic("an earlier call has left it unsound"),
    })
}
