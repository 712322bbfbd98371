//! How level files are named.

use sha2::{Digest, Sha256};

/// The name under which the service stores a level file: its SHA-256, in lower-case hex.
pub fn level_hash(bytes: &[u8]) -> String {
    crate::hex(&Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_hash_is_sha256_in_hex() {
        let abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(level_hash(b"abc"), abc);
    }
}
