//! The summary as plain text.

use console::{Alignment, measure_text_width, pad_str};

use super::answers;
use super::table::Column;
use super::tables;
use crate::report::comparison::section::Section;
use crate::report::ranker::AccuracyTable;
use crate::text::plural;

/// A longer name gets a line of its own, above its figures.
const NAME_WIDTH: usize = 44;

pub(crate) fn summary(sections: &[Section]) -> String {
    if sections.is_empty() {
        return "No run has finished yet.\n".into();
    }
    sections.iter().map(section).collect::<Vec<_>>().join("\n")
}

fn section(section: &Section) -> String {
    let mut columns = tables::coverage(section);
    columns.extend(tables::effort(section).into_iter().chain([tables::lengths(section)]));
    let mut lines = vec![format!("{}: {}", section.title(), plural(section.instances, "instance"))];
    lines.extend(table(section.series.iter().map(|series| series.name.clone()), &columns));
    lines.extend(tables::effort_notes(section));
    lines.extend(section.reference_scope().into_iter().chain(tables::effort_cautions(section)));
    lines.push(String::new());
    lines.extend(
        answers::of(section).iter().map(|it| format!("{}: {} – {}.", it.question, it.winner, it.detail)),
    );
    let ranker = section
        .ranker
        .map(|evaluation| format!("\nRanking of moves:\n{}", AccuracyTable::of(evaluation).text()));
    lines.join("\n") + "\n" + &ranker.unwrap_or_default()
}

/// Two lines of headings, and a row for each strategy.
pub(crate) fn table(names: impl Iterator<Item = String>, figures: &[Column]) -> Vec<String> {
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
