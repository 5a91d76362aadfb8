//! The result files, read and written in one place.

mod appender;
mod cell;
mod claim;
mod counters;
mod dataset;
mod error;
mod facts;
mod folder;
mod ids;
mod key;
mod line;
mod manifest;
mod metric;
mod origin;
mod presentation;
mod progress;
mod reported;
mod row;
mod shard;
mod stamp;
mod table;
#[cfg(test)]
mod tests;
mod torn;
mod union;
mod user_cells;

pub(crate) use appender::Appender;
pub(crate) use counters::Counters;
pub(crate) use dataset::{Dataset, Versions, ids_with_rows};
pub(crate) use error::ResultsError;
pub(crate) use facts::Facts;
pub(crate) use folder::Results;
pub(crate) use ids::Ids;
pub(crate) use key::Key;
pub(crate) use manifest::{Confirmation, FORMAT_VERSION, Limits, Manifest, SharedTable};
pub(crate) use metric::{Measure, Metric, Quantity};
pub(crate) use presentation::{KeptDataset, KeptInstance, Known, Plot, Presentation, Reference};
pub(crate) use progress::Progress;
pub(crate) use reported::Reported;
pub(crate) use row::Row;
pub(crate) use shard::{Deal, Planned, Shard};
pub(crate) use stamp::Stamp;
pub(crate) use table::{Writer as CsvWriter, header as csv_header, lines as csv_lines};
pub(crate) use user_cells::UserCells;

pub(crate) const RUNS_FILE: &str = "runs.csv";
pub(crate) const PROGRESS_FILE: &str = "progress.csv";
pub(crate) const REPLAYS_FOLDER: &str = "replays";
pub(crate) const MANIFEST_FILE: &str = "manifest.json";
