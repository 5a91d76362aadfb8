//! Short hashes of models, instances and labels.

use sha2::{Digest, Sha256};

/// A short hash that is the same on every machine.
pub(crate) fn digest(text: &str) -> [u8; 6] {
    let whole = Sha256::digest(text);
    std::array::from_fn(|at| whole[at])
}

/// The [`digest`] as a number.
pub(crate) fn seed_of(text: &str) -> u64 {
    digest(text).iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}
