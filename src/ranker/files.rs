//! The tables that `ranker eval` writes.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Corpus, Scorer};
use crate::report::text::decimal;
use crate::results::{Accuracy, Evaluation, guard, replace};

struct Table {
    file: &'static str,
    /// The columns that it always starts with.
    header: &'static str,
}

const SCORERS: Table =
    Table { file: "ranker.csv", header: "scorer,instances,decisions,top1,top3,top1_low,top1_high" };
const FEATURES: Table = Table { file: "features.csv", header: "feature,weight,top1_alone" };
const DECISIONS: Table = Table { file: "decisions.csv", header: "instance,decision,prefix,move,right,score" };

/// Refuses a folder where a table would take the place of somebody else's file.
pub(crate) fn check_folder(out: &Path) -> Result<()> {
    ensure!(out.is_dir() || !out.exists(), "{}: it is a file; name a folder", out.display());
    for Table { file, header } in [SCORERS, FEATURES, DECISIONS] {
        let (path, mut start) = (out.join(file), Vec::new());
        let read = File::open(&path).and_then(|file| file.take(header.len() as u64).read_to_end(&mut start));
        ensure!(
            read.is_err() || start == header.as_bytes(),
            "{}: searchlab did not write this and will not overwrite it; name another folder",
            path.display()
        );
    }
    Ok(())
}

/// Writes ranker.csv, features.csv and decisions.csv.
pub(crate) fn write_tables(
    out: &Path,
    corpus: &Corpus,
    scorer: &Scorer,
    evaluation: &Evaluation,
) -> Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let fraction = |value| decimal(value, 6);

    let scorers = evaluation.comparison.iter().flat_map(|comparison| &comparison.scorers);
    let rows = scorers.map(|Accuracy { scorer, top1, top3 }| {
        let counts = [corpus.coverage.labelled, corpus.coverage.decisions].map(|count| count.to_string());
        [&[scorer.clone()][..], &counts, &[top1.value, *top3, top1.low, top1.high].map(fraction)].concat()
    });
    SCORERS.write(out, &[], rows)?;

    let rows = (evaluation.features.iter())
        .map(|feature| vec![guard(&feature.name), fraction(feature.weight), fraction(feature.top1_alone)]);
    FEATURES.write(out, &[], rows)?;

    let decisions = (corpus.instances.iter()).flat_map(|instance| {
        (1..).zip(&instance.decisions).map(move |(number, decision)| (instance, number, decision))
    });
    let rows = decisions.flat_map(|(instance, number, decision)| {
        decision.candidates.iter().map(move |candidate| {
            let mut cells = vec![
                guard(&instance.id),
                u32::to_string(&number),
                guard(&decision.prefix),
                guard(&candidate.moves),
            ];
            cells.extend([candidate.right.to_string(), (scorer.score)(&candidate.features).to_string()]);
            cells.extend(candidate.features.iter().map(f32::to_string));
            cells
        })
    });
    DECISIONS.write(out, &corpus.features, rows)
}

impl Table {
    fn write(
        &self,
        out: &Path,
        more_columns: &[&str],
        mut rows: impl Iterator<Item = Vec<String>>,
    ) -> Result<()> {
        let written = replace(&out.join(self.file), |file| {
            let mut writer = csv::Writer::from_writer(file);
            writer.write_record(self.header.split(',').chain(more_columns.iter().copied()))?;
            rows.try_for_each(|row| writer.write_record(row))?;
            writer.flush()
        });
        written.context("cannot write the evaluation")
    }
}
