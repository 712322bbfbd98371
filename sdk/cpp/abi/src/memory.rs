//! The types for bytes and text that cross the C boundary, either borrowed or owned.

use std::ffi::c_char;
use std::ptr;

use prost::Message;

/// Bytes that are borrowed for a call. `data` may be NULL if `size` is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DefiladeBytes {
    pub(crate) data: *const u8,
    pub(crate) size: usize,
}

impl DefiladeBytes {
    /// Borrows `bytes` for C. The caller must keep them alive for as long as the result is used.
    pub(crate) fn lend(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr(), size: bytes.len() }
    }
}

/// Text that is borrowed for a call.
#[repr(transparent)]
pub struct DefiladeText(pub(crate) *const c_char);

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
