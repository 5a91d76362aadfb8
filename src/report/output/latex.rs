//! The tables for a paper: the overview, and each section's main figures and sweeps.

use anyhow::Result;
use serde_json::json;

use super::table::{Cell, Column, Head, Table};
use super::{grid, tables};
use crate::harness::Outcome;
use crate::report::comparison::names::Name;
use crate::report::comparison::section::Section;
use crate::report::comparison::standings::Standings;
use crate::report::comparison::sweep::Sweep;
use crate::report::comparison::trial::Class;
use crate::report::files::signature;
use crate::report::statistics::sample::Sample;
use crate::report::{maths, templating};
use crate::results::Metric;
use crate::text::{distinct, grouped, printable, slug};

pub(crate) const OVERVIEW_FILE: &str = "overview.tex";

/// Each file's name and its text.
pub(crate) fn tables(sections: &[Section]) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    if let Some(mut table) = grid::overview(sections) {
        table.columns.iter_mut().for_each(with_unit);
        let mut notes = grid::overview_notes(sections);
        notes.push(Standings::KEY.into());
        files.push(render(OVERVIEW_FILE.into(), "Strategies by datasets", vec![table], &notes)?);
    }
    for section in sections {
        files.push(main_table(section)?);
        for sweep in &section.sweeps {
            files.push(sweep_table(section, sweep)?);
        }
    }
    Ok(files)
}

pub(crate) fn sweep_file(section: &Section, sweep: &Sweep) -> String {
    format!("{}.sweep-{}.tex", section.slug, slug(&sweep.option))
}

/// Names the characters that would stop pdfLaTeX.
pub(crate) fn warning<'a>(kind: &str, texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let lines = texts.flat_map(str::lines).filter(|line| !line.starts_with('%'));
    let unset: String =
        distinct(lines.flat_map(str::chars).filter(|&c| !maths::can_be_set(c))).into_iter().collect();
    (!unset.is_empty()).then(|| {
        format!("pdfLaTeX cannot set these characters of the {kind}: {unset}. Choose other `names` under [report], or use LuaLaTeX with a font that has them.")
    })
}

/// Those of the pages' columns that fit the width of a paper.
fn main_table(section: &Section) -> Result<(String, String)> {
    let mut columns = vec![tables::solved(section)];
    let proofs = [Class::Optimal, Class::Ended(Outcome::Unsolvable)].into_iter();
    columns.extend(
        proofs.filter(|&class| section.has_any(class)).map(|class| tables::counts(section, Some(class))),
    );
    let is_kept = |column: &Column| match column.metric {
        Some(metric) => [section.measure, Metric::Time, Metric::Expanded].contains(&metric),
        None => column.heading == tables::SPACE,
    };
    columns.extend(tables::effort(section).into_iter().filter(is_kept));
    columns.push(tables::lengths(section));
    columns.extend(tables::scores(section).into_iter().skip(1));
    let mut notes = tables::effort_notes(section);
    let contests: Vec<_> = section.series.iter().map(|series| section.contest(series)).collect();
    if contests.iter().any(Option::is_some) {
        columns.extend(tables::contests(section, &contests).into_iter().take(3));
        let (measure, baseline) = (section.measure.title().to_lowercase(), &section.baseline().name);
        notes.push(format!(
            "Verdicts, speed-ups with 95% intervals, and Wilcoxon tests are of {measure}, against {baseline}. {}",
            Standings::KEY
        ));
        let is_cut = contests.iter().flatten().any(|contest| contest.is_cut != [false; 2]);
        notes.extend(is_cut.then(|| tables::SPEED_UP_KEY.into()));
    }
    notes.extend(distinct(
        [section.measure, Metric::Expanded].into_iter().flat_map(|it| section.cautions(it)),
    ));
    for column in &mut columns {
        column.cells.truncate(section.series.len());
        with_unit(column);
    }
    let rows = section.series.iter().map(|series| Head::new(series.written.clone())).collect();
    let table = Table { title: String::new(), corner: "Strategy".into(), rows, columns };
    render(format!("{}.table.tex", section.slug), &section.title(), vec![table], &notes)
}

fn sweep_table(section: &Section, sweep: &Sweep) -> Result<(String, String)> {
    let [mut effort, quality] = grid::sweep(section, sweep);
    let mut cells: Vec<_> = effort.columns.iter_mut().flat_map(|column| &mut column.cells).collect();
    effort.title += &in_one_unit(Some(section.measure), &mut cells);
    let notes =
        [grid::sweep_notes(section), vec![Standings::KEY.into()], section.cautions(section.measure)].concat();
    render(sweep_file(section, sweep), &section.title(), vec![effort, quality], &notes)
}

/// The panels stand one below the other, under the headings of the last, which has the most columns.
fn render(file: String, title: &str, mut panels: Vec<Table>, notes: &[String]) -> Result<(String, String)> {
    for Table { rows, columns, .. } in &mut panels {
        rows.iter_mut().for_each(|row| row.name = name(&row.written));
        columns.iter_mut().for_each(|column| column.heading = heading(&column.written));
    }
    let content = json!({"signature": signature(&file), "title": title, "panels": panels, "notes": notes});
    Ok((file, templating::escaped(include_str!("../templates/table.tex"), &content, templating::latex_of)?))
}

/// A line for each word, to keep the column narrow. A chosen name stays whole, since its maths may have spaces.
fn heading(written: &Name) -> String {
    if written.is_given {
        return name(written);
    }
    let lines = written.text.replace(" / ", "\u{a0}/ ");
    let lines = lines.split(' ').map(|line| name(&Name::label(line.replace('\u{a0}', " "))));
    lines.collect::<Vec<_>>().join(r"\\")
}

fn with_unit(column: &mut Column) {
    column.written.text += &in_one_unit(column.metric, &mut column.cells.iter_mut().collect::<Vec<_>>());
}

/// As LaTeX.
fn name(written: &Name) -> String {
    let name = printable(&written.text);
    let pieces = if written.is_given { maths::pieces(&name) } else { vec![(&*name, false)] };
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
    // The least value keeps about three figures, but large counts stay whole.
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&step| values.quantile(0.0) / size < step).count();
    let most = if metric.counts_nodes() { usize::from(values.quantile(1.0) < 999.0) } else { usize::MAX };
    let decimals = decimals.min(most);
    for (text, value) in cells.iter_mut().filter_map(|cell| Some((&mut cell.text, cell.value?))) {
        let digits = format!("{:.decimals$}", value / size);
        let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
        let sign = Cell::SIGNS.into_iter().rfind(|sign| text.starts_with(sign)).unwrap_or_default();
        *text = format!("{sign}{}{fraction}", whole.parse().map_or_else(|_| whole.into(), grouped));
    }
    unit.into()
}
