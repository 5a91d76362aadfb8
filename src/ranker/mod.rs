//! The move ranker: labelled decisions, the linear model, its training and its evaluation.

mod accuracy;
mod cache;
mod corpus;
mod evaluate;
mod files;
mod fit;
mod labels;
mod model;
mod scorer;
#[cfg(test)]
mod tests;
mod train;
mod walk;

pub(crate) use cache::Cache;
pub(crate) use corpus::{Corpus, Labelling};
pub(crate) use evaluate::evaluate;
pub(crate) use files::{check_folder, write_tables};
pub(crate) use model::Model;
pub(crate) use scorer::{Outside, Scorer};
pub(crate) use train::train;

use sha2::{Digest, Sha256};

/// A short hash that is the same on every machine.
fn digest(text: &str) -> u64 {
    Sha256::digest(text)[..6].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

fn hex(hash: u64) -> String {
    format!("{hash:012x}")
}
