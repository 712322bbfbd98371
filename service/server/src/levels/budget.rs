//! The level budget, which also covers the files that are being received or parsed.

use std::sync::Arc;

use super::{Level, Levels, Memory};
use crate::lock;

/// Memory that a level takes before it is stored. Dropping it gives the memory back.
pub(super) struct Reservation {
    levels: Arc<Levels>,
    bytes: usize,
    peak_bytes: usize,
}

impl Reservation {
    pub(super) fn new(levels: Arc<Levels>) -> Self {
        Self { levels, bytes: 0, peak_bytes: 0 }
    }

    /// Evicts unused levels to make room. The error says why there is none.
    pub(super) fn resize(&mut self, bytes: usize) -> Result<(), String> {
        let mut memory = lock(&self.levels.memory);
        let others = memory.reserved_bytes - self.bytes;
        let needs = |kept: Footprint| (others + kept.bytes).saturating_add(bytes);
        let evicted = memory.make_room(needs, self.levels.limits.level_budget_bytes)?;
        (memory.reserved_bytes, self.bytes) = (others + bytes, bytes);
        self.peak_bytes = self.peak_bytes.max(bytes);
        drop(memory);
        self.forget(evicted);
        Ok(())
    }

    /// Puts a level in the reserved room, and gives back the rest.
    ///
    /// After a restart, the levels are read again in the order in which their hosts come back. So
    /// they are kept together only if any one of them could be read last.
    pub(super) fn fill(mut self, mut level: Level) -> Result<(), String> {
        level.reading_bytes = self.peak_bytes.saturating_sub(level.size_bytes());
        let needs = |kept: Footprint| {
            kept.bytes + level.size_bytes() + kept.reading_bytes.max(level.reading_bytes)
        };
        let mut memory = lock(&self.levels.memory);
        let evicted = memory.make_room(needs, self.levels.limits.level_budget_bytes)?;
        memory.reserved_bytes -= std::mem::take(&mut self.bytes);
        memory.levels.insert(level.summary.hash.clone(), level);
        drop(memory);
        self.forget(evicted);
        Ok(())
    }

    fn forget(&self, evicted: Vec<Level>) {
        for level in evicted {
            self.levels.forget(level, "level evicted");
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        lock(&self.levels.memory).reserved_bytes -= self.bytes;
    }
}

/// What some levels take.
#[derive(Clone, Copy, Default)]
struct Footprint {
    bytes: usize,
    /// The most that one of them takes besides, while it is read.
    reading_bytes: usize,
}

impl Footprint {
    fn with(self, level: &Level) -> Self {
        let reading_bytes = self.reading_bytes.max(level.reading_bytes);
        Self { bytes: self.bytes + level.size_bytes(), reading_bytes }
    }
}

impl Memory {
    /// Takes out unused levels, the longest unused first, until `needs` of those that stay fits the
    /// budget. If that cannot be done, it takes out none.
    fn make_room(
        &mut self,
        needs: impl Fn(Footprint) -> usize,
        budget: usize,
    ) -> Result<Vec<Level>, String> {
        let (in_use, mut unused): (Vec<_>, Vec<_>) =
            self.levels.values().partition(|level| level.is_in_use());
        let mut kept = in_use.into_iter().fold(Footprint::default(), Footprint::with);
        if needs(kept) > budget {
            return Err(format!(
                "reading the level beside those that are in use or arriving takes at least {} bytes \
                 of memory, which is over the level budget of {budget}",
                needs(kept)
            ));
        }
        unused.sort_by_key(|level| level.last_used);
        while let Some(newest) = unused.pop_if(|level| needs(kept.with(level)) <= budget) {
            kept = kept.with(newest);
        }
        let evicted: Vec<_> = unused.iter().map(|level| level.summary.hash.clone()).collect();
        Ok(evicted.iter().filter_map(|hash| self.levels.remove(hash)).collect())
    }
}
