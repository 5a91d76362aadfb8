//! Writing the files of `ranker`, and the tables of `ranker eval`.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::iter::repeat;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Corpus;
use super::evaluation::{Accuracy, Comparison, Evaluation, Interval};
use crate::atomic::replace;
use crate::input::guard;
use crate::models::Scorer;
use crate::text::decimal;

/// A file's name, and the columns that it always starts with.
type Table = (&'static str, &'static str);

const SCORERS: Table = ("ranker.csv", "scorer,instances,decisions,top1,top3,top1_low,top1_high");
const FEATURES: Table = ("features.csv", "feature,weight,top1_alone");
const DECISIONS: Table = ("decisions.csv", "instance,decision,prefix,move,right,score");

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
    for (file, header) in [SCORERS, FEATURES, DECISIONS] {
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
    let write =
        |(file, header): Table, more_columns: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>| {
            let written = replace(&out.join(file), |file| {
                let mut writer = csv::Writer::from_writer(file);
                writer.write_record(header.split(',').chain(more_columns.iter().copied()))?;
                for row in rows {
                    writer.write_record(row)?;
                }
                writer.flush()
            });
            written.context("cannot write the evaluation")
        };
    let fraction = |value| decimal(value, 6);

    let leads = if models.len() > 1 { &["lead", "lead_low", "lead_high"][..] } else { &[] };
    let row = |Accuracy { scorer, top1, top3 }: &Accuracy, lead: Option<Interval>| {
        let lead = lead.map(|lead| [lead.value, lead.low, lead.high].map(fraction)).unwrap_or_default();
        let counts = [corpus.coverage.labelled, corpus.coverage.decisions].map(|count| count.to_string());
        let shares = [top1.value, *top3, top1.low, top1.high].map(fraction);
        [&[guard(scorer)][..], &counts, &shares, &lead[..leads.len()]].concat()
    };
    let mut rows = evaluation.comparison.iter().flat_map(|Comparison { scorers, rivals, .. }| {
        let rivals = rivals.iter().map(|rival| row(&rival.accuracy, Some(rival.lead)));
        scorers.iter().map(|accuracy| row(accuracy, None)).chain(rivals)
    });
    write(SCORERS, leads, &mut rows)?;

    let mut rows = (evaluation.features.iter())
        .map(|feature| vec![guard(&feature.name), fraction(feature.weight), fraction(feature.top1_alone)]);
    write(FEATURES, &[], &mut rows)?;

    let decisions = corpus.instances.iter().flat_map(|one| repeat(&one.id).zip(1_u32..).zip(&one.decisions));
    let mut rows = decisions.flat_map(|((id, number), decision)| {
        let scores: Vec<_> = models.iter().map(|model| decision.scores(model)).collect();
        decision.candidates.iter().enumerate().map(move |(place, candidate)| {
            let mut cells = vec![guard(id), number.to_string(), guard(&decision.prefix)];
            cells.extend([
                guard(&candidate.moves),
                candidate.right.to_string(),
                scores[0][place].to_string(),
            ]);
            cells.extend(candidate.features.iter().map(f32::to_string));
            cells.extend(scores[1..].iter().map(|scores| scores[place].to_string()));
            cells
        })
    });
    let rivals: Vec<_> = models[1..].iter().map(|model| format!("score {}", model.name)).collect();
    let columns: Vec<_> = corpus.features.iter().copied().chain(rivals.iter().map(String::as_str)).collect();
    write(DECISIONS, &columns, &mut rows)
}
