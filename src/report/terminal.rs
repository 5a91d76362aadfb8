//! The summary as plain text.

use console::{Alignment, measure_text_width, pad_str};

use super::section::Section;
use super::tables::{self, Column};
use super::text::{plural, printable};

/// The pages' columns that a terminal has no room for.
const OMITTED: [&str; 3] = ["Mean time", "Mean expanded", "Length / best"];

/// A longer name gets a line of its own, above its figures.
const NAME_WIDTH: usize = 44;

pub(super) fn summary(sections: &[Section]) -> String {
    if sections.is_empty() {
        return "No run has finished yet.\n".into();
    }
    sections.iter().map(section).collect::<Vec<_>>().join("\n")
}

fn section(section: &Section) -> String {
    let names = section.series.iter().map(|series| printable(series.strategy));
    let names: Vec<_> = [String::new(), "strategy".into()].into_iter().chain(names).collect();
    let fits = |name: &str| measure_text_width(name) <= NAME_WIDTH;
    let short_names = names.iter().map(|name| if fits(name) { name.clone() } else { String::new() });
    let mut columns = vec![padded(short_names, Alignment::Left)];
    for Column { heading, cells } in tables::coverage(section).into_iter().chain(tables::averages(section)) {
        if !OMITTED.contains(&heading.as_str()) {
            let heading = heading.to_lowercase();
            let (above, below) = heading.rsplit_once(' ').unwrap_or(("", &heading));
            let texts = [above, below].map(String::from).into_iter().chain(cells.into_iter().map(|c| c.text));
            columns.push(padded(texts, Alignment::Right));
        }
    }

    let mut lines = vec![format!("{}: {}", section.title(), plural(section.instances, "instance"))];
    for (line, name) in names.iter().enumerate() {
        if !fits(name) {
            lines.push(name.clone());
        }
        let cells: Vec<_> = columns.iter().map(|column| column[line].as_str()).collect();
        lines.push(cells.join("  ").trim_end().to_owned());
    }
    lines.push(section.scope().replacen("Over", "Averages are over", 1));
    lines.extend(section.cautions());
    if !section.common.is_empty() {
        lines.extend(section.spaces.notes());
    }
    lines.join("\n") + "\n"
}

fn padded(texts: impl Iterator<Item = String>, alignment: Alignment) -> Vec<String> {
    let texts: Vec<_> = texts.collect();
    let width = texts.iter().map(|text| measure_text_width(text)).max().unwrap_or(0);
    texts.iter().map(|text| pad_str(text, width, alignment, None).into_owned()).collect()
}
