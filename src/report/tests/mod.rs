//! Whole reports, made from rows small enough to work out by hand.

mod answers;
mod charts;
mod comparisons;
mod figures;
mod merging;
mod pages;
mod scores;
mod sweeps;

use std::collections::HashMap;
use std::fs;

use tempfile::{TempDir, tempdir};

use super::Report;
use crate::harness::Outcome;
use crate::results::{Limits, Manifest, Measure, Presentation, Results, Row};

pub(super) fn ended(instance: &str, strategy: &str, outcome: Outcome) -> Row {
    Row {
        domain: "puzzle".into(),
        dataset: "set".into(),
        instance: instance.into(),
        strategy: strategy.into(),
        repeat: 1,
        outcome,
        time_ms: 9000.0,
        ..Row::default()
    }
}

pub(super) fn solved(instance: &str, strategy: &str, length: u32, time_ms: f64) -> Row {
    Row { length: Some(length.into()), time_ms, ..ended(instance, strategy, Outcome::Solved) }
}

pub(super) fn stored(manifest: Manifest, rows: Vec<Row>) -> TempDir {
    let folder = tempdir().unwrap();
    Results { rows, ..Results::new(manifest) }.write(folder.path()).unwrap();
    folder
}

#[track_caller]
pub(super) fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part} in\n{text}");
    }
}

struct Written {
    out: TempDir,
    report: Report,
}

impl Written {
    fn from_folders(folders: &[impl AsRef<std::path::Path>]) -> anyhow::Result<Self> {
        let out = tempdir()?;
        Ok(Self { report: super::write(folders, out.path())?, out })
    }

    fn of(manifest: Manifest, rows: Vec<Row>) -> Self {
        Self::from_folders(&[stored(manifest, rows)]).unwrap()
    }

    fn from_rows(rows: Vec<Row>) -> Self {
        Self::of(Manifest::default(), rows)
    }

    fn shown_as(report: Presentation, rows: Vec<Row>) -> Self {
        Self::of(Manifest { report, ..Manifest::default() }, rows)
    }

    /// Measured in expansions, of which a run may make `limit`.
    fn counted(limit: Option<u64>, shown: Presentation, rows: Vec<Row>) -> Self {
        let report = Presentation { measure: Measure::Expanded, ..shown };
        let limits = Limits { expansions: limit, ..Limits::default() };
        Self::of(Manifest { report, limits, ..Manifest::default() }, rows)
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.out.path().join(name)).unwrap()
    }

    fn chart(&self, name: &str) -> String {
        self.file(&format!("charts/puzzle-set.{name}.svg"))
    }

    fn charts(&self) -> Vec<String> {
        let entries = fs::read_dir(self.out.path().join("charts")).unwrap();
        let files = entries.map(Result::unwrap).filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            files.map(|entry| format!("charts/{}", entry.file_name().display())).collect();
        names.sort();
        names
    }

    fn summary<const N: usize>(&self, strategy: &str, columns: [&str; N]) -> [String; N] {
        self.cells("summary.csv", strategy, columns)
    }

    /// Of the strategy's last row in a CSV file.
    fn cells<const N: usize>(&self, file: &str, strategy: &str, columns: [&str; N]) -> [String; N] {
        let text = self.file(file);
        let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize::<HashMap<String, String>>();
        let row = rows.map(Result::unwrap).filter(|row| row["strategy"] == strategy).last().unwrap();
        columns.map(|column| row[column].clone())
    }
}
