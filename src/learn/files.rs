//! Writing the files of `ranker`, and the tables of `ranker eval`.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Corpus;
use super::evaluation::{Accuracy, Evaluation, Interval};
use crate::atomic::replace;
use crate::input::guard;
use crate::models::Scorer;
use crate::text::decimal;

struct Table {
    file: &'static str,
    /// The columns that it always starts with.
    header: &'static str,
}

const SCORERS: Table =
    Table { file: "ranker.csv", header: "scorer,instances,decisions,top1,top3,top1_low,top1_high" };
const FEATURES: Table = Table { file: "features.csv", header: "feature,weight,top1_alone" };
const DECISIONS: Table = Table { file: "decisions.csv", header: "instance,decision,prefix,move,right,score" };

/// What writing to `path` would destroy. A file that cannot be read could be anything, so that is an error.
pub(super) fn content_at(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.is_file() || !path.exists(), "{}: it is a folder or a device; name a file", path.display());
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {}; name another file", path.display())),
    }
}

/// Whatever happens, `path` holds either its old content or the whole of `what`.
pub(super) fn write_bytes(what: &str, bytes: &[u8], path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    replace(path, |file| file.write_all(bytes)).with_context(|| format!("cannot write {what}"))
}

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
    models: &[Scorer],
    evaluation: &Evaluation,
) -> Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let fraction = |value| decimal(value, 6);

    let scorers = evaluation.comparison.iter().flat_map(|comparison| &comparison.scorers);
    let rivals = evaluation.comparison.iter().flat_map(|comparison| &comparison.rivals);
    let leads = if models.len() > 1 { &["lead", "lead_low", "lead_high"][..] } else { &[] };
    let all = scorers
        .map(|accuracy| (accuracy, None))
        .chain(rivals.map(|rival| (&rival.accuracy, Some(rival.lead))));
    let rows = all.map(|(Accuracy { scorer, top1, top3 }, lead)| {
        let lead =
            lead.map(|Interval { value, low, high }| [value, low, high].map(fraction)).unwrap_or_default();
        let counts = [corpus.coverage.labelled, corpus.coverage.decisions].map(|count| count.to_string());
        [
            &[guard(scorer)][..],
            &counts,
            &[top1.value, *top3, top1.low, top1.high].map(fraction),
            &lead[..leads.len()],
        ]
        .concat()
    });
    SCORERS.write(out, leads, rows)?;

    let rows = (evaluation.features.iter())
        .map(|feature| vec![guard(&feature.name), fraction(feature.weight), fraction(feature.top1_alone)]);
    FEATURES.write(out, &[], rows)?;

    let decisions = (corpus.instances.iter()).flat_map(|instance| {
        (1..).zip(&instance.decisions).map(move |(number, decision)| (instance, number, decision))
    });
    let rows = decisions.flat_map(|(instance, number, decision)| {
        let scores: Vec<_> = models.iter().map(|model| decision.scores(model)).collect();
        decision.candidates.iter().enumerate().map(move |(place, candidate)| {
            let mut cells = vec![
                guard(&instance.id),
                u32::to_string(&number),
                guard(&decision.prefix),
                guard(&candidate.moves),
            ];
            cells.extend([candidate.right.to_string(), scores[0][place].to_string()]);
            cells.extend(candidate.features.iter().map(f32::to_string));
            cells.extend(scores[1..].iter().map(|scores| scores[place].to_string()));
            cells
        })
    });
    let rivals: Vec<_> = models[1..].iter().map(|model| format!("score {}", model.name)).collect();
    DECISIONS.write(
        out,
        &[corpus.features.clone(), rivals.iter().map(String::as_str).collect()].concat(),
        rows,
    )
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
