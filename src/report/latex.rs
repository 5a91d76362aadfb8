//! A section's main figures and its sweeps as tables for a paper.

use anyhow::Result;
use serde_json::json;

use super::files::signature;
use super::grid::Grid;
use super::section::Section;
use super::statistics::Sample;
use super::sweep::Sweep;
use super::tables::{self, Cell, Column};
use super::{maths, templating};
use crate::results::Metric;
use crate::text::{distinct, grouped, printable, slug};

/// The pages' columns that fit the width of a paper, beside the first of the averages.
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

/// Each file's name and its text.
pub(super) fn tables(section: &Section) -> Result<Vec<(String, String)>> {
    [main_table(section)]
        .into_iter()
        .chain(section.sweeps.iter().map(|sweep| sweep_table(section, sweep)))
        .collect()
}

pub(super) fn sweep_file(section: &Section, sweep: &Sweep) -> String {
    format!("{}.sweep-{}.tex", section.slug, slug(&sweep.option))
}

/// Names the characters that would stop pdfLaTeX.
pub(super) fn warning<'a>(kind: &str, texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let lines = texts.flat_map(str::lines).filter(|line| !line.starts_with('%'));
    let unset: String =
        distinct(lines.flat_map(str::chars).filter(|&c| !maths::can_be_set(c))).into_iter().collect();
    (!unset.is_empty()).then(|| {
        format!("pdfLaTeX cannot set these characters of the {kind}: {unset}. Choose other `names` under [report], or use LuaLaTeX with a font that has them.")
    })
}

fn main_table(section: &Section) -> Result<(String, String)> {
    let file = format!("{}.table.tex", section.slug);
    let mut columns: Vec<_> = [tables::coverage, tables::scores, tables::averages]
        .iter()
        .flat_map(|table| table(section))
        .collect();
    let typical = format!("Typical {}", section.measure.word());
    columns.retain(|column| KEPT.contains(&column.heading.as_str()) || column.heading == typical);
    for column in &mut columns {
        column.cells.truncate(section.series.len());
        column.heading += &in_one_unit(column.metric, &mut column.cells.iter_mut().collect::<Vec<_>>());
    }
    let mut notes = vec![section.averages_scope()];
    if !section.common.is_empty() {
        notes.push("Typical is the geometric mean.".into());
        notes.extend(section.spaces.notes());
    }
    if section.complete.len() < section.instances {
        notes.push(section.score_scope().replacen("Over", "Scores are over", 1));
    }
    if section.series.iter().any(|series| series.contest.is_some()) {
        let contests = || section.series.iter().map(|series| series.contest);
        let speed_ups = contests().map(|contest| Cell::or_dash(contest.map(|it| it.speed_up.show_mean())));
        let tests = contests().map(|contest| Cell::or_dash(contest.map(|it| it.test.show())));
        columns.extend([Column::new("Speed-up", speed_ups), Column::new(tables::P_HEADING, tests)]);
        let measure = section.measure.title().to_lowercase();
        notes.push(format!(
            "Speed-ups and Wilcoxon tests are of {measure}, against {}.",
            section.baseline().name
        ));
    }
    let names = section.series.iter().map(|series| name(series.given.as_deref(), series.strategy));
    let content = json!({
        "signature": signature(&file),
        "title": section.title(),
        "names": names.collect::<Vec<_>>(),
        "columns": columns,
        "notes": notes,
    });
    Ok((file, templating::latex(include_str!("templates/table.tex"), &content)?))
}

fn sweep_table(section: &Section, sweep: &Sweep) -> Result<(String, String)> {
    let (file, mut grid) = (sweep_file(section, sweep), Grid::of(section, sweep));
    for panel in &mut grid.panels {
        let metric = panel.rows[0].metric;
        panel.title += &in_one_unit(
            metric,
            &mut panel.rows.iter_mut().flat_map(|row| &mut row.cells).collect::<Vec<_>>(),
        );
    }
    grid.families =
        sweep.families.iter().map(|family| name(family.given.as_deref(), &family.label)).collect();
    let notes = [
        vec![section.averages_scope(), "The best of each row is bold.".into()],
        section.unlike(section.measure),
    ];
    let content = json!({"signature": signature(&file), "title": section.title(), "grid": grid, "notes": notes.concat()});
    Ok((file, templating::latex(include_str!("templates/sweep.tex"), &content)?))
}

/// As LaTeX. Only a name that the user has chosen can hold maths.
fn name(given: Option<&str>, label: &str) -> String {
    let name = printable(given.unwrap_or(label));
    let pieces = if given.is_some() { maths::pieces(&name) } else { vec![(&*name, false)] };
    let in_maths = |c: char| match maths::command(c) {
        Some(command) => format!("\\{command} "),
        None if c.is_ascii() => c.into(),
        None => format!("\\mbox{{{c}}}"),
    };
    let latex = |(piece, is_maths): (&str, bool)| match is_maths {
        true => format!("${}$", piece.chars().map(in_maths).collect::<String>()),
        false => piece.chars().map(templating::latex_of).collect(),
    };
    pieces.into_iter().map(latex).collect()
}

/// Rewrites the cells in the unit that suits their median, with equal decimals, and returns what to add to their heading.
fn in_one_unit(metric: Option<Metric>, cells: &mut [&mut Cell]) -> String {
    let Some((metric, values)) = metric.zip(Sample::new(cells.iter().filter_map(|cell| cell.value))) else {
        return String::new();
    };
    let units: &[(&str, f64)] = match metric {
        Metric::Time | Metric::FirstTime => &[(" (µs)", 1e-3), (" (ms)", 1.0), (" (s)", 1e3)],
        Metric::Memory => &[(" (KiB)", 1024.0), (" (MiB)", 1_048_576.0)],
        _ => &[("", 1.0)],
    };
    let &(unit, size) = units.iter().rfind(|(_, size)| *size <= values.median()).unwrap_or(&units[0]);
    // The least value keeps about three figures, and a count stays whole.
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&step| values.quantile(0.0) / size < step).count();
    let decimals = if metric.counts_nodes() { 0 } else { decimals };
    for (text, value) in cells.iter_mut().filter_map(|cell| Some((&mut cell.text, cell.value?))) {
        let digits = format!("{:.decimals$}", value / size);
        let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
        *text = whole.parse().map_or_else(|_| whole.into(), grouped) + fraction;
    }
    unit.into()
}
