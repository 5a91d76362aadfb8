//! A section's main figures as a table for a paper.

use anyhow::Result;
use serde_json::json;

use super::files::signature;
use super::section::Section;
use super::{tables, templating};

/// The pages' columns that fit the width of a paper.
const KEPT: [&str; 9] = [
    "Solved",
    "Proven shortest",
    "Proven unsolvable",
    "PAR2",
    "IPC quality",
    "Median time",
    "Median expanded",
    "Space",
    "Mean length",
];

/// The file's name and its text.
pub(super) fn table(section: &Section) -> Result<(String, String)> {
    let file = format!("{}.table.tex", section.slug);
    let mut columns: Vec<_> = [tables::coverage, tables::scores, tables::averages]
        .iter()
        .flat_map(|table| table(section))
        .collect();
    columns.retain(|column| KEPT.contains(&column.heading.as_str()));
    let mut notes = vec![section.averages_scope()];
    if !section.common.is_empty() {
        notes.extend(section.spaces.notes());
    }
    if section.complete.len() < section.instances {
        notes.push(section.score_scope().replacen("Over", "Scores are over", 1));
    }
    let content = json!({
        "signature": signature(&file),
        "title": section.title(),
        "names": section.series.iter().map(|series| &series.name).collect::<Vec<_>>(),
        "columns": columns,
        "notes": notes,
    });
    Ok((file, templating::latex(include_str!("templates/table.tex"), &content)?))
}
