//! The level budget, which also covers the files that are being received or parsed.

use std::sync::Arc;

use super::{Level, Levels, Memory};
use crate::lock;

/// Memory that a level takes before it is stored. Dropping it gives the memory back.
pub(super) struct Reservation {
    levels: Arc<Levels>,
    bytes: usize,
}

impl Reservation {
    pub(super) fn new(levels: Arc<Levels>) -> Self {
        Self { levels, bytes: 0 }
    }

    /// Evicts unused levels to make room. The error says why there is none.
    pub(super) fn resize(&mut self, bytes: usize) -> Result<(), String> {
        let mut memory = lock(&self.levels.memory);
        let others = memory.reserved_bytes - self.bytes;
        let evicted = memory.make_room(bytes, others, self.levels.limits.level_budget_bytes)?;
        (memory.reserved_bytes, self.bytes) = (others + bytes, bytes);
        drop(memory);
        for level in evicted {
            self.levels.forget(level, "level evicted");
        }
        Ok(())
    }

    /// Puts a level in the reserved room, and gives back the rest.
    pub(super) fn fill(mut self, level: Level) {
        let mut memory = lock(&self.levels.memory);
        memory.reserved_bytes -= std::mem::take(&mut self.bytes);
        memory.levels.insert(level.summary.hash.clone(), level);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        lock(&self.levels.memory).reserved_bytes -= self.bytes;
    }
}

impl Memory {
    /// Takes out unused levels, the longest unused first, until `wanted` bytes fit the budget beside
    /// those `reserved` by others. If that cannot be done, it takes out none.
    fn make_room(
        &mut self,
        wanted: usize,
        reserved: usize,
        budget: usize,
    ) -> Result<Vec<Level>, String> {
        let mut taken = reserved + self.levels.values().map(Level::size_bytes).sum::<usize>();
        let fits = |taken: usize| taken.saturating_add(wanted) <= budget;
        if fits(taken) {
            return Ok(Vec::new());
        }
        let mut unused: Vec<_> = self.levels.values().filter(|level| !level.is_in_use()).collect();
        unused.sort_by_key(|level| level.last_used);
        let mut evicted = Vec::new();
        for level in unused {
            if !fits(taken) {
                taken -= level.size_bytes();
                evicted.push(level.summary.hash.clone());
            }
        }
        if !fits(taken) {
            return Err(format!(
                "reading the level takes at least {wanted} bytes of memory, and the levels that are \
                 in use or arriving take {taken}, which is over the level budget of {budget}"
            ));
        }
        Ok(evicted.iter().filter_map(|hash| self.levels.remove(hash)).collect())
    }
}
