//! The tables that `ranker eval` writes.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Corpus, Scorer};
use crate::report::text::decimal;
use crate::results::{Accuracy, Evaluation, guard, replace};

/// Each with how its header starts.
const TABLES: [(&str, &str); 3] = [
    ("ranker.csv", "scorer,instances,decisions,"),
    ("features.csv", "feature,weight,top1_alone"),
    ("decisions.csv", "instance,decision,prefix,"),
];

/// Refuses a folder where a table would take the place of somebody else's file.
pub(crate) fn check_folder(out: &Path) -> Result<()> {
    ensure!(out.is_dir() || !out.exists(), "{}: it is a file; name a folder", out.display());
    for (name, header) in TABLES {
        let (path, mut start) = (out.join(name), Vec::new());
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
    let header = ["scorer", "instances", "decisions", "top1", "top3", "top1_low", "top1_high"];
    write(&out.join("ranker.csv"), &header, rows)?;

    let rows = (evaluation.features.iter())
        .map(|feature| vec![guard(&feature.name), fraction(feature.weight), fraction(feature.top1_alone)]);
    write(&out.join("features.csv"), &["feature", "weight", "top1_alone"], rows)?;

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
    let header =
        [&["instance", "decision", "prefix", "move", "right", "score"], &corpus.features[..]].concat();
    write(&out.join("decisions.csv"), &header, rows)
}

fn write(path: &Path, header: &[&str], mut rows: impl Iterator<Item = Vec<String>>) -> Result<()> {
    let written = replace(path, |file| {
        let mut writer = csv::Writer::from_writer(file);
        writer.write_record(header)?;
        rows.try_for_each(|row| writer.write_record(row))?;
        writer.flush()
    });
    written.context("cannot write the evaluation")
}
