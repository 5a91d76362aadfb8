//! The replays that go with an experiment's report.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use super::contents::{Card, Group};
use super::folder;
use super::pages::{INDEX, Pages};
use super::replay::{Entry, Heading};
use crate::input::{Source, printable};
use crate::results::{KeptInstance, Presentation, REPLAYS_FOLDER, Results, Row};
use crate::{Registry, report};

/// Writes a page for each instance that the folders' manifests keep. Returns the warnings.
pub(crate) fn write_replays(
    registry: &Registry,
    folders: &[impl AsRef<Path>],
    out: &Path,
) -> Result<Vec<String>> {
    let Results { manifest, rows, .. } = report::merge(folders)?;
    let shown = &manifest.report;
    if let Some(kept) = shown.replays.iter().find(|kept| registry.find_puzzle(&kept.domain).is_err()) {
        let cause =
            format!("`{}` is not built in; `searchlab run` writes them anew", printable(&kept.domain));
        return Ok(vec![format!("the replays are left as they are, since {cause}")]);
    }
    let mut runs: HashMap<_, _> = rows
        .chunk_by(|a, b| (&a.domain, &a.dataset, &a.instance) == (&b.domain, &b.dataset, &b.instance))
        .map(|rows| ((&rows[0].domain, &rows[0].dataset, &rows[0].instance), rows))
        .collect();
    let order = if shown.strategies.is_empty() { &manifest.strategies } else { &shown.strategies };
    let links = [("Report", "../index.html"), ("Replays", INDEX)];
    let mut pages = Pages::new(&printable(&manifest.name), &links, false)?;

    let (mut groups, mut warnings) = (Vec::new(), Vec::new());
    for (number, kept) in (1..).zip(&shown.replays) {
        let caption = printable(&format!("{} / {}", kept.domain, kept.dataset));
        let (mut entries, mut labels) = (Vec::new(), Vec::new());
        for (place, KeptInstance { id, name, text }) in (1..).zip(&kept.instances) {
            // A shard has rows for only some instances.
            let Some(rows) = runs.remove(&(&kept.domain, &kept.dataset, id)) else { continue };
            let source = Source::exported(format!("the manifest's copy of {id} in {caption}"), text);
            let instance = match registry.instances(&kept.domain, &source) {
                // It may name a file that is not on this machine, which need not cost the report.
                Err(refusal) => {
                    warnings.push(format!("replays of {caption} are left out: {refusal}"));
                    break;
                }
                Ok(mut instances) => instances.pop().context("a kept instance is empty")?,
            };
            let title = printable(name.as_ref().unwrap_or(id));
            let heading = Heading { file: format!("{number}-{place}.html"), caption: caption.clone(), title };
            entries.push(Entry { heading, instance, runs: as_shown(rows, order, shown) });
            labels.push(if name.is_some() { printable(id) } else { place.to_string() });
        }
        let cards = pages.replays(&entries, None)?.into_iter().zip(labels);
        let cards = cards.map(|(card, label)| Card { label, ..card }).collect();
        groups.push(Group { title: caption, first_column: None, cards });
    }
    let summary =
        "The shortest solution that the strategies found for each instance. ≤ marks one not proven shortest.";
    pages.contents(INDEX, "Replays", summary, &groups)?;
    warnings.extend(pages.write(&out.join(REPLAYS_FOLDER))?);
    Ok(warnings)
}

/// Removes the replays of an earlier report, which hold instances that the config no longer wants shown.
pub(crate) fn remove_replays(out: &Path) -> Result<()> {
    folder::clear(&out.join(REPLAYS_FOLDER))
}

/// The runs that the report shows, in its order and under its names.
fn as_shown(rows: &[Row], order: &[String], shown: &Presentation) -> Vec<Row> {
    let is_repeated = rows.iter().any(|row| row.repeat > 1);
    let in_order = order.iter().flat_map(|label| rows.iter().filter(move |row| row.strategy == *label));
    let rows: Vec<_> = in_order.cloned().collect();
    let named = |(name, row): (String, Row)| {
        let strategy = if is_repeated { format!("{name}, repeat {}", row.repeat) } else { name };
        Row { strategy, ..row }
    };
    report::names_of(&rows, shown).into_iter().zip(rows).map(named).collect()
}
