//! The casts that an actor made in the last tick, in their order, with their answers.

use defilade_gameplay::probe::{Cast, Hit};

/// Enough for an actor that aims from cover. Later casts of a tick are not kept.
const MAX_CASTS: usize = 14;
const SPARE_CASTS: usize = 2;

#[derive(Debug, Default)]
pub(super) struct RecentCasts {
    answered: Vec<([u64; 8], Option<Hit>)>,
    next: usize,
}

impl RecentCasts {
    #[inline]
    pub(super) fn rewind(&mut self) {
        // A shot comes last and not in every tick, so a few more are kept than were made.
        let kept = self.next + SPARE_CASTS;
        if self.answered.capacity() > kept {
            self.answered.truncate(kept);
            self.answered.shrink_to(kept);
        }
        self.next = 0;
    }

    pub(super) fn forget(&mut self) {
        self.answered.clear();
    }

    /// The last tick's answer, if its cast at the same position in the sequence was identical.
    #[inline]
    pub(super) fn recall(&mut self, cast: &Cast) -> Option<&Option<Hit>> {
        self.next += 1;
        let (asked, hit) = self.answered.get(self.next - 1)?;
        let difference = asked.iter().zip(key(cast)).fold(0, |bits, (was, is)| bits | was ^ is);
        (difference == 0).then_some(hit)
    }

    /// Stores the answer for a cast that [`Self::recall`] has just missed.
    pub(super) fn note(&mut self, cast: &Cast, hit: Option<Hit>) {
        if let Some(entry) = self.answered.get_mut(self.next - 1) {
            *entry = (key(cast), hit);
        } else if self.answered.len() < MAX_CASTS {
            self.answered.reserve_exact(1);
            self.answered.push((key(cast), hit));
        }
    }
}

/// Casts are compared by their bits, because 0.0 and -0.0 can give different answers.
#[inline]
fn key(&Cast { origin: from, direction: to, length_m, radius_m, .. }: &Cast) -> [u64; 8] {
    [from.x, from.y, from.z, to.x, to.y, to.z, length_m, radius_m].map(f64::to_bits)
}
