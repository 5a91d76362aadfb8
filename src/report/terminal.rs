//! The summary as plain text.

use console::{Alignment, measure_text_width, pad_str};

use super::answers;
use super::ranker::AccuracyTable;
use super::section::Section;
use super::tables::{self, Column};
use crate::results::Metric;
use crate::text::plural;

/// How the headings begin of the pages' columns that a terminal has no room for.
const OMITTED: [&str; 4] = ["Mean time", "Mean expanded", "Typical", "Length /"];

/// A longer name gets a line of its own, above its figures.
const NAME_WIDTH: usize = 44;

pub(super) fn summary(sections: &[Section]) -> String {
    if sections.is_empty() {
        return "No run has finished yet.\n".into();
    }
    sections.iter().map(section).collect::<Vec<_>>().join("\n")
}

fn section(section: &Section) -> String {
    let mut columns = tables::coverage(section);
    columns.extend(tables::averages(section));
    columns.retain(|column| !OMITTED.iter().any(|start| column.heading.starts_with(start)));
    let mut lines = vec![format!("{}: {}", section.title(), plural(section.instances, "instance"))];
    lines.extend(table(section.series.iter().map(|series| series.name.clone()), &columns));
    lines.push(section.averages_scope());
    lines.extend(section.reference_scope());
    lines.extend(section.cautions());
    if !section.common.is_empty() {
        lines
            .extend([Metric::Expanded, Metric::Memory].into_iter().flat_map(|metric| section.unlike(metric)));
    }
    lines.push(String::new());
    lines.extend(
        answers::of(section).iter().map(|it| format!("{}: {} – {}", it.question, it.winner, it.detail)),
    );
    let ranker = section
        .ranker
        .map(|evaluation| format!("\nRanking of moves:\n{}", AccuracyTable::of(evaluation).text()));
    lines.join("\n") + "\n" + &ranker.unwrap_or_default()
}

/// Two lines of headings, and a row for each strategy.
pub(super) fn table(names: impl Iterator<Item = String>, figures: &[Column]) -> Vec<String> {
    let names: Vec<_> = [String::new(), "strategy".into()].into_iter().chain(names).collect();
    let fits = |name: &str| measure_text_width(name) <= NAME_WIDTH;
    let short_names = names.iter().map(|name| if fits(name) { name.clone() } else { String::new() });
    let mut columns = vec![padded(short_names, Alignment::Left)];
    for Column { heading, cells, .. } in figures {
        let heading = heading.to_lowercase();
        let (above, below) = heading.rsplit_once(' ').unwrap_or(("", &heading));
        let texts = [above, below].into_iter().chain(cells.iter().map(|cell| cell.text.as_str()));
        columns.push(padded(texts.map(String::from), Alignment::Right));
    }

    let mut lines = Vec::new();
    for (line, name) in names.iter().enumerate() {
        if !fits(name) {
            lines.push(name.clone());
        }
        let cells: Vec<_> = columns.iter().map(|column| column[line].as_str()).collect();
        lines.push(cells.join("  ").trim_end().to_owned());
    }
    lines
}

fn padded(texts: impl Iterator<Item = String>, alignment: Alignment) -> Vec<String> {
    let texts: Vec<_> = texts.collect();
    let width = texts.iter().map(|text| measure_text_width(text)).max().unwrap_or(0);
    texts.iter().map(|text| pad_str(text, width, alignment, None).into_owned()).collect()
}
