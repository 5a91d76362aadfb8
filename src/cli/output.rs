//! Data goes to standard output, and everything else to standard error.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use console::{Alignment, measure_text_width, pad_str, style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::input::{Source, Transcript, printable};

const MAX_WARNINGS: usize = 20;
/// A wider cell shifts the rest of its own line, and widens no other.
const MAX_COLUMN_WIDTH: usize = 60;

/// Standard output's reader has gone away, as `head` does. It has all that it wants, so this is no error.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub(super) struct Closed;

pub(super) fn print(text: &str) -> Result<()> {
    until_closed(stream(text.as_bytes()))
}

/// Fails with [`Closed`], so that the work of making more can stop.
pub(super) fn stream(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout();
    written(out.write_all(bytes).and_then(|()| out.flush()))
}

/// What a write to standard output came to.
pub(super) fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Closed.into()),
        written => written.context("cannot write to standard output"),
    }
}

pub(super) fn until_closed(streamed: Result<()>) -> Result<()> {
    streamed.or_else(|error| if error.is::<Closed>() { Ok(()) } else { Err(error) })
}

pub(super) fn note(text: &str) {
    // There is nowhere left to report a failure.
    writeln!(io::stderr(), "{text}").ok();
}

pub(super) fn error(text: &str) {
    let lines: Vec<_> = text.lines().map(printable).collect();
    note(&format!("{} {}", style("error:").for_stderr().red().bold(), lines.join("\n")));
}

pub(super) fn warn(warnings: impl IntoIterator<Item = String>) {
    let mut warnings = warnings.into_iter();
    let show = |text: &str| note(&format!("{} {text}", style("warning:").for_stderr().yellow().bold()));
    warnings.by_ref().take(MAX_WARNINGS).for_each(|warning| show(&printable(&warning)));
    match warnings.count() {
        0 => {}
        more => show(&format!("and {more} more")),
    }
}

/// Says what was read from a picture, whatever the format of the data that follows.
pub(super) fn announce(Transcript { source, seen }: Transcript) -> Source {
    if let Some(seen) = seen {
        note(&printable(&format!("Read {} as {seen}", source.name())));
    }
    source
}

/// A bar that is drawn only on a terminal, and erased when it is dropped.
pub(super) fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {human_pos}/{human_len} {elapsed} {wide_msg}");
    let bar = ProgressBar::new(length as u64).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}

/// Lines of aligned cells under a heading. Columns that are empty below that are left out.
pub(super) fn table(
    alignments: &[Alignment],
    heading: &[&str],
    lines: impl Iterator<Item = Vec<String>>,
) -> String {
    let heading = heading.iter().map(|&cell| cell.to_owned()).collect();
    let lines = lines.map(|line| line.iter().map(|cell| printable(cell)).collect());
    let lines: Vec<Vec<_>> = [heading].into_iter().chain(lines).collect();
    let width = |column: usize| {
        let widths = lines.iter().map(|line| measure_text_width(&line[column]));
        widths.filter(|&width| width <= MAX_COLUMN_WIDTH).max().unwrap_or(0)
    };
    let is_used = |&column: &usize| lines.iter().skip(1).any(|line| !line[column].is_empty());
    let columns: Vec<_> =
        (0..alignments.len()).filter(is_used).map(|column| (column, width(column))).collect();
    let aligned = lines.iter().map(|line| {
        let cells =
            columns.iter().map(|&(column, width)| pad_str(&line[column], width, alignments[column], None));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    });
    aligned.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_long_cell_pads_no_other_line() {
        let long = "x".repeat(5000);
        let lines = [["short", "1"], [&long, "2"]].map(|line| line.map(String::from).to_vec());
        let table = table(&[Alignment::Left; 2], &["title", "n"], lines.into_iter());
        assert_eq!(table, format!("title  n\nshort  1\n{long}  2\n"));
    }
}
