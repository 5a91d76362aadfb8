//! Short hashes of models, instances and labels.

use sha2::{Digest, Sha256};

/// A short hash that is the same on every machine.
pub(crate) fn digest(text: &str) -> u64 {
    Sha256::digest(text)[..6].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

pub(crate) fn hex(hash: u64) -> String {
    format!("{hash:012x}")
}
