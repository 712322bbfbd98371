//! The level budget, which also covers the files that are being received or parsed.

use std::sync::Arc;

use super::{Level, Levels, Memory};
use crate::lock;

/// Memory that is reserved for a level while it is received and parsed. Dropping the reservation
/// releases it.
pub(super) struct Reservation {
    levels: Arc<Levels>,
    bytes: usize,
    peak_bytes: usize,
}

impl Reservation {
    pub(super) fn new(levels: Arc<Levels>) -> Self {
        Self { levels, bytes: 0, peak_bytes: 0 }
    }

    /// Sets the reserved size, evicting unused levels if necessary. The error explains why the
    /// budget has no room.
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

    /// Stores a level in the reserved memory, and releases the rest of the reservation.
    ///
    /// After a restart, levels are parsed again in whatever order their hosts return. So levels are
    /// kept together only if the budget would allow any one of them to be parsed last.
    pub(super) fn fill(mut self, mut level: Level) -> Result<(), String> {
        level.parsing_bytes = self.peak_bytes.saturating_sub(level.size_bytes());
        let needs = |kept: Footprint| {
            kept.bytes + level.size_bytes() + kept.parsing_bytes.max(level.parsing_bytes)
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

/// The memory that a set of levels needs.
#[derive(Clone, Copy, Default)]
struct Footprint {
    bytes: usize,
    /// The largest extra amount that one of them needs while it is parsed.
    parsing_bytes: usize,
}

impl Footprint {
    fn with(self, level: &Level) -> Self {
        let parsing_bytes = self.parsing_bytes.max(level.parsing_bytes);
        Self { bytes: self.bytes + level.size_bytes(), parsing_bytes }
    }
}

impl Memory {
    /// Removes unused levels, least recently used first, until `needs` of the remaining ones fits
    /// the budget. If it cannot fit, nothing is removed.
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
