//! Learning to rank moves: labelled decisions, and the training and evaluation of models.

mod accuracy;
mod cache;
mod corpus;
#[cfg(feature = "learn")]
mod destination;
mod evaluate;
mod evaluation;
mod example;
#[cfg(feature = "learn")]
mod files;
#[cfg(feature = "learn")]
mod fit;
mod labels;
#[cfg(feature = "learn")]
mod network;
mod shortest_paths;
#[cfg(all(test, feature = "learn"))]
mod tests;
#[cfg(feature = "learn")]
mod train;
mod walk;

pub(crate) use cache::Cache;
pub(crate) use corpus::{Corpus, Labelling, Shown, legend_of};
#[cfg(feature = "learn")]
pub(crate) use destination::Destination;
pub(crate) use evaluate::evaluate;
pub(crate) use evaluation::{Accuracy, Comparison, Coverage, Evaluation, Interval, Rival};
#[cfg(feature = "learn")]
pub(crate) use files::{check_folder, write_tables};
#[cfg(feature = "learn")]
pub(crate) use network::{Bootstrap, Progress, Round, Shape, Supervised, check_export, export};
#[cfg(feature = "learn")]
pub(crate) use train::train;
