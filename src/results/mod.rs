//! The result files, read and written in one place.

mod appender;
mod cell;
mod error;
mod evaluation;
mod folder;
mod key;
mod manifest;
mod origin;
mod outcome;
mod presentation;
mod progress;
mod row;
mod shard;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use appender::Appender;
pub(crate) use cell::guard;
pub(crate) use error::ResultsError;
pub(crate) use evaluation::{
    Accuracy, Band, Comparison, Coverage, CurvePoint, Evaluation, Feature, Interval, Scorers,
};
pub(crate) use folder::{Results, replace};
pub(crate) use key::Key;
pub(crate) use manifest::{Dataset, FORMAT_VERSION, Limits, Manifest};
pub use outcome::Outcome;
pub(crate) use presentation::{KeptDataset, KeptInstance, Presentation};
pub(crate) use progress::Progress;
pub(crate) use row::Row;
pub(crate) use shard::{Planned, Shard};
pub(crate) use table::{header as csv_header, lines as csv_lines};

pub(crate) const RUNS_FILE: &str = "runs.csv";
pub(crate) const PROGRESS_FILE: &str = "progress.csv";
pub(crate) const REPLAYS_FOLDER: &str = "replays";
pub(crate) const MANIFEST_FILE: &str = "manifest.json";
