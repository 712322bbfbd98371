//! Asks the caller for memory before a parse takes it.

use super::LevelError;

/// A callback that receives the total bytes that a parse is about to hold, not counting the file.
/// Returning an error stops the parse with that message.
pub type Reserve<'a> = &'a mut dyn FnMut(usize) -> Result<(), String>;

pub(super) struct MemoryBudget<'a> {
    reserve: Option<Reserve<'a>>,
    held_bytes: usize,
}

impl<'a> MemoryBudget<'a> {
    pub(super) fn new(reserve: Reserve<'a>) -> Self {
        Self { reserve: Some(reserve), held_bytes: 0 }
    }

    pub(super) fn unlimited() -> Self {
        Self { reserve: None, held_bytes: 0 }
    }

    /// Reserves memory that is held until the parse ends.
    pub(super) fn reserve(&mut self, bytes: usize) -> Result<(), LevelError> {
        self.held_bytes = self.held_bytes.saturating_add(bytes);
        self.reserve_briefly(0)
    }

    /// Reserves memory that is freed before the next reservation.
    pub(super) fn reserve_briefly(&mut self, bytes: usize) -> Result<(), LevelError> {
        let Some(reserve) = &mut self.reserve else { return Ok(()) };
        reserve(self.held_bytes.saturating_add(bytes)).map_err(LevelError::NoMemory)
    }
}
