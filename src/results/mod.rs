//! The result files, read and written in one place.

mod appender;
mod error;
mod folder;
mod ids;
mod manifest;
mod rows;
mod stamp;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use appender::Appender;
pub(crate) use folder::Results;
pub(crate) use ids::Ids;
pub(crate) use manifest::dataset::{Dataset, Versions, ids_with_rows};
pub(crate) use manifest::facts::Facts;
pub(crate) use manifest::presentation::{
    Given, KeptDataset, KeptInstance, Known, Plot, Presentation, Reference,
};
pub(crate) use manifest::shard::{Deal, Planned, Shard};
pub(crate) use manifest::{Confirmation, FORMAT_VERSION, Limits, Manifest, SharedTable};
pub(crate) use rows::counters::Counters;
pub(crate) use rows::key::Key;
pub(crate) use rows::length::Length;
pub(crate) use rows::metric::{Measure, Metric, Quantity};
pub(crate) use rows::progress::Progress;
pub(crate) use rows::reported::Reported;
pub(crate) use rows::row::Row;
pub(crate) use stamp::Stamp;
pub(crate) use table::user_cells::UserCells;
pub(crate) use table::{Writer as CsvWriter, header as csv_header, write_csv};

pub(crate) const RUNS_FILE: &str = "runs.csv";
pub(crate) const PROGRESS_FILE: &str = "progress.csv";
pub(crate) const REPLAYS_FOLDER: &str = "replays";
pub(crate) const MANIFEST_FILE: &str = "manifest.json";
