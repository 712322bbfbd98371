//! Asks the caller for memory before a parse takes it.

use super::LevelError;

/// Is told how many bytes a parse is about to hold in all, beside the file itself. An error stops
/// the parse, and is its message.
pub type Reserve<'a> = &'a mut dyn FnMut(usize) -> Result<(), String>;

pub(super) struct Meter<'a> {
    reserve: Option<Reserve<'a>>,
    held_bytes: usize,
}

impl<'a> Meter<'a> {
    pub(super) fn new(reserve: Reserve<'a>) -> Self {
        Self { reserve: Some(reserve), held_bytes: 0 }
    }

    pub(super) fn unlimited() -> Self {
        Self { reserve: None, held_bytes: 0 }
    }

    /// For memory that is held until the parse ends.
    pub(super) fn take(&mut self, bytes: usize) -> Result<(), LevelError> {
        self.held_bytes = self.held_bytes.saturating_add(bytes);
        self.borrow(0)
    }

    /// For memory that is freed before the next call.
    pub(super) fn borrow(&mut self, bytes: usize) -> Result<(), LevelError> {
        let Some(reserve) = &mut self.reserve else { return Ok(()) };
        reserve(self.held_bytes.saturating_add(bytes)).map_err(LevelError::NoMemory)
    }
}
