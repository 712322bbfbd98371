//! A value encoded for a snapshot, and a cache for the values that seldom change.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

/// The hash used for checksums and state hashes: XXH3-64. It detects accidental damage, but is no
/// defence against deliberate changes.
pub fn hash(bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytes)
}

/// The cached encoding of a value that seldom changes. The value's owner replaces the cache when
/// the value changes, so all snapshots taken in between share one encoding.
pub(crate) type PartCache = Arc<OnceLock<Packed>>;

/// A value as MessagePack in an LZ4 block.
pub(crate) struct Packed {
    /// The number of bytes before compression.
    pub(crate) length: u64,
    pub(crate) compressed: Vec<u8>,
    /// The hash of the bytes before compression, so that it does not depend on the compressor.
    pub(crate) hash: u64,
}

impl Packed {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        let plain = rmp_serde::to_vec_named(value).expect("MessagePack can hold any state");
        Self {
            length: plain.len() as u64,
            compressed: lz4_flex::compress(&plain),
            hash: hash(&plain),
        }
    }
}
