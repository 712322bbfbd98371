//! Randomness without a generator: a number is a hash of what it is for, so none depends on which
//! others were drawn before it.

use serde::{Deserialize, Serialize};

use crate::presence::ActorId;

/// What a random number is used for. The values are part of the API, because clients predict
/// spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RandomStream {
    /// Where a pellet goes.
    Spread = 1,
    /// Which way a weapon kicks.
    Recoil = 2,
    /// The offset of a bot's periodic tasks.
    Schedule = 3,
    /// Which of several equal nodes it takes.
    Node = 4,
    /// How often it attacks from there.
    Peeks = 5,
    /// How long it hides.
    Hiding = 6,
    /// How long it attacks.
    Attack = 7,
    /// Where its aim wanders.
    Aim = 8,
    /// Where a free place is looked for.
    Place = 9,
    /// To which side its first shots miss.
    FirstMiss = 10,
}

/// One actor's random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActorRng {
    /// The session's seed.
    pub seed: u64,
    /// Whose they are.
    pub actor: ActorId,
}

impl ActorRng {
    /// A number from 0 up to 1. `counter` identifies the occasion, such as a shot, and `index`
    /// tells apart several numbers for the same occasion.
    pub fn sample(self, stream: RandomStream, counter: u64, index: u32) -> f64 {
        let words = [self.actor.0.into(), stream as u64, counter, index.into()];
        let hash =
            words.into_iter().fold(split_mix(self.seed), |hash, word| split_mix(hash ^ word));
        (hash >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// One step of SplitMix64.
fn split_mix(state: u64) -> u64 {
    let mixed = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
