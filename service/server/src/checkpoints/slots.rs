//! What a keeper believes its session's two slots in the store to hold.

use crate::store::{Held, Slot, Stamp, Verdict};

/// A sound checkpoint in a slot.
pub(crate) struct Saved {
    pub(crate) tick: u64,
    /// In which it was written or read.
    pub(crate) epoch: u64,
    pub(crate) levels: Vec<String>,
    /// As the store reported it then.
    pub(crate) stamp: Stamp,
}

#[derive(Default)]
pub(crate) struct Slots {
    /// `None` for a slot that cannot be counted on.
    saved: [Option<Saved>; 2],
    newest: Slot,
}

impl Slots {
    /// Chooses the slot that matters less. A write that fails may still have happened, so that
    /// slot is not counted on until [`Self::note_saved`].
    pub(crate) fn begin_write(&mut self) -> Slot {
        let slot = if self.saved[self.newest].is_some() { 1 - self.newest } else { self.newest };
        self.saved[slot] = None;
        slot
    }

    pub(crate) fn note_saved(&mut self, slot: Slot, saved: Saved) {
        (self.saved[slot], self.newest) = (Some(saved), slot);
    }

    /// Stops counting on each checkpoint that the store no longer has, or whose level it lacks.
    /// Tells whether there was one.
    pub(crate) fn drop_lost(&mut self, held: &Held) -> bool {
        let mut has_lost = false;
        for (saved, stamp) in self.saved.iter_mut().zip(&held.stamps) {
            let is_lost = |saved: &mut Saved| {
                let lacks_level = saved.levels.iter().any(|it| held.missing_levels.contains(it));
                held.verdict == Verdict::New || saved.stamp != *stamp || lacks_level
            };
            has_lost |= saved.take_if(is_lost).is_some();
        }
        has_lost
    }

    pub(crate) fn are_both_saved(&self) -> bool {
        self.saved.iter().all(Option::is_some)
    }

    /// The checkpoint that the host may count on: the older of two from one epoch.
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
        slots.note_saved(slot, Saved { tick, epoch, levels: Vec::new(), stamp: vec![tick as u8] });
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
        assert!(slots.drop_lost(&Held { stamps: [vec![9], vec![4]], ..Verdict::Held.into() }));
        assert_eq!((durable_tick(&slots), slots.begin_write()), (None, 0));
    }
}
