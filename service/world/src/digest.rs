//! Keys for caches.

use sha2::{Digest, Sha256};

/// A hash that is the same on every machine, and too long to be equal by chance.
pub(crate) fn digest<const N: usize>(words: impl IntoIterator<Item = [u8; N]>) -> u128 {
    let hash = Sha256::digest(words.into_iter().collect::<Vec<_>>().as_flattened());
    u128::from_le_bytes(std::array::from_fn(|index| hash[index]))
}
