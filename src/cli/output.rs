//! Data goes to standard output, and everything else to standard error.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use console::{Alignment, measure_text_width, pad_str, style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::input::printable;

const MAX_WARNINGS: usize = 20;

pub(super) fn print(text: &str) -> Result<()> {
    write(|out| out.write_all(text.as_bytes()))
}

/// A reader that has gone away, as `head` does, has all that it wants, so that is no error.
pub(super) fn write(produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = io::stdout();
    match produce(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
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

/// A bar that is drawn only on a terminal, and erased when it is dropped.
pub(super) fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {human_pos}/{human_len} {elapsed} {wide_msg}");
    let bar = ProgressBar::new(length as u64).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}

/// Lines of aligned cells. Columns that are empty below the first line are left out.
pub(super) fn table(alignments: &[Alignment], lines: &[Vec<String>]) -> String {
    let lines: Vec<Vec<_>> =
        lines.iter().map(|line| line.iter().map(|cell| printable(cell)).collect()).collect();
    let width = |column: usize| lines.iter().map(|line| measure_text_width(&line[column])).max().unwrap_or(0);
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
