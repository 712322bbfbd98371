//! The casts of the last tick, in their order, with their answers.

use defilade_gameplay::probe::{Cast, Hit};

/// Of each purpose. An actor that holds cover or aims makes fewer.
const MOST_CASTS: usize = 16;

/// One list for each purpose, so that a shot or a glance does not put the others out of step.
#[derive(Debug, Default)]
pub(super) struct Memo([List; 3]);

#[derive(Debug, Default)]
struct List {
    answered: Vec<([u64; 8], Option<Hit>)>,
    next: usize,
}

impl Memo {
    pub(super) fn rewind(&mut self) {
        self.0.iter_mut().for_each(|list| list.next = 0);
    }

    /// The last tick's answer, if it made the same cast at this turn.
    #[inline]
    pub(super) fn recall_or(
        &mut self,
        cast: &Cast,
        answer: impl FnOnce() -> Option<Hit>,
    ) -> Option<Hit> {
        let (list, key) = (&mut self.0[cast.purpose as usize], key(cast));
        let earlier = list.answered.get_mut(list.next);
        list.next += 1;
        match earlier {
            Some((asked, hit)) => {
                if asked.iter().zip(key).any(|(was, is)| *was != is) {
                    (*asked, *hit) = (key, answer());
                }
                *hit
            }
            None => {
                let hit = answer();
                if list.answered.len() < MOST_CASTS {
                    list.answered.push((key, hit));
                }
                hit
            }
        }
    }
}

/// Bits, because the sign of a zero shows in the answer.
#[inline]
fn key(&Cast { origin: from, direction: to, length_m, radius_m, .. }: &Cast) -> [u64; 8] {
    [from.x, from.y, from.z, to.x, to.y, to.z, length_m, radius_m].map(f64::to_bits)
}
