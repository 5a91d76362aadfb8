//! The table and the chart that `ranker bootstrap` keeps beside its model.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{charts, files};
use crate::learn::Round;
use crate::text::decimal;

const HEADER: &str = "round,seconds,level,instances,solved,expanded,decisions,loss\n";

pub(crate) struct Curve<'a> {
    pub model: &'a Path,
    /// The generator's options for each.
    pub levels: &'a [&'a str],
    pub expansions: u64,
}

impl Curve<'_> {
    /// The table's and the chart's.
    pub fn paths(&self) -> [PathBuf; 2] {
        ["curve.csv", "curve.svg"].map(|extension| self.model.with_added_extension(extension))
    }

    /// Refuses to take the place of somebody else's files. A chart is ours if our table is beside it.
    pub fn check(&self) -> Result<()> {
        let [table, picture] = self.paths();
        let has_table =
            std::fs::read(&table).is_ok_and(|bytes| bytes.starts_with(HEADER.trim_end().as_bytes()));
        match [table, picture].iter().find(|path| !has_table && path.exists()) {
            Some(path) => bail!(
                "{}: searchlab did not write this and will not overwrite it; name another --out",
                path.display()
            ),
            None => Ok(()),
        }
    }

    pub fn write(&self, rounds: &[Round]) -> Result<()> {
        let [table, picture] = self.paths();
        if rounds.is_empty() {
            return Ok(());
        }
        let line =
            |&Round { round, seconds, level, instances, solved, expanded, decisions, loss }: &Round| {
                let (seconds, expanded, loss) =
                    (decimal(seconds.into(), 1), decimal(expanded.into(), 1), decimal(loss.into(), 4));
                format!("{round},{seconds},{level},{instances},{solved},{expanded},{decisions},{loss}\n")
            };
        files::write(&table, (HEADER.to_owned() + &rounds.iter().map(line).collect::<String>()).as_bytes())?;
        let name = self.model.file_name().unwrap_or_default().to_string_lossy();
        let chart = charts::bootstrap::draw(&name, rounds, self.levels, self.expansions)?;
        files::write(&picture, chart.wide.svg)
    }
}
