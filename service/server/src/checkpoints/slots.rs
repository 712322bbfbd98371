//! Tracks what a session's two checkpoint slots in the store should hold.

use crate::store::{ClaimOutcome, Fingerprint, RecordState, Slot};

/// A valid checkpoint in a slot.
pub(crate) struct Saved {
    pub(crate) tick: u64,
    /// The epoch in which it was written or read.
    pub(crate) epoch: u64,
    pub(crate) levels: Vec<String>,
    /// The fingerprint that the store reported at that time.
    pub(crate) fingerprint: Fingerprint,
}

#[derive(Default)]
pub(crate) struct Slots {
    /// `None` for a slot whose content is not known to be valid.
    saved: [Option<Saved>; 2],
    newest: Slot,
}

impl Slots {
    /// Chooses the slot to overwrite, which is never the one with the newest valid checkpoint. A
    /// failed write may still have changed the slot, so it is not trusted until
    /// [`Self::note_saved`].
    pub(crate) fn begin_write(&mut self) -> Slot {
        let slot = if self.saved[self.newest].is_some() { 1 - self.newest } else { self.newest };
        self.saved[slot] = None;
        slot
    }

    pub(crate) fn note_saved(&mut self, slot: Slot, saved: Saved) {
        (self.saved[slot], self.newest) = (Some(saved), slot);
    }

    /// Forgets each checkpoint that the store no longer has, or whose level it lacks. Returns
    /// whether there was any.
    pub(crate) fn drop_lost(&mut self, record: &RecordState) -> bool {
        let mut has_lost = false;
        for (saved, fingerprint) in self.saved.iter_mut().zip(&record.fingerprints) {
            let is_lost = |saved: &mut Saved| {
                let lacks_level = saved.levels.iter().any(|it| record.missing_levels.contains(it));
                record.outcome == ClaimOutcome::New
                    || saved.fingerprint != *fingerprint
                    || lacks_level
            };
            has_lost |= saved.take_if(is_lost).is_some();
        }
        has_lost
    }

    pub(crate) fn are_both_saved(&self) -> bool {
        self.saved.iter().all(Option::is_some)
    }

    /// The checkpoint that the host may rely on. It is the older of the two, in case the newer one
    /// is damaged, and both must be from the same epoch.
    pub(crate) fn durable(&self) -> Option<&Saved> {
        let (newer, older) =
            (self.saved[self.newest].as_ref()?, self.saved[1 - self.newest].as_ref()?);
        (older.epoch == newer.epoch).then_some(older)
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = &String> {
        self.saved.iter().flatten().flat_map(|saved| &saved.levels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn save(slots: &mut Slots, tick: u64, epoch: u64) {
        let slot = slots.begin_write();
        slots.note_saved(
            slot,
            Saved { tick, epoch, levels: Vec::new(), fingerprint: vec![tick as u8] },
        );
    }

    #[test]
    fn a_checkpoint_that_a_rival_may_have_overwritten_is_not_counted_on() {
        let mut slots = Slots::default();
        let durable_tick = |slots: &Slots| slots.durable().map(|saved| saved.tick);
        save(&mut slots, 1, 1);
        save(&mut slots, 2, 1);
        assert_eq!(durable_tick(&slots), Some(1));

        save(&mut slots, 3, 2);
        assert_eq!(durable_tick(&slots), None);

        save(&mut slots, 4, 2);
        assert_eq!(durable_tick(&slots), Some(3));
        assert!(slots.drop_lost(&RecordState {
            fingerprints: [vec![9], vec![4]],
            ..ClaimOutcome::Owned.into()
        }));
        assert_eq!((durable_tick(&slots), slots.begin_write()), (None, 0));
    }
}
