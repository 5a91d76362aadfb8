//! Puzzles from plain text: one a line, or nine rows each.

use std::collections::HashSet;

use super::clues::record;
use super::line::{Line, Row, cell, counts, needs_sheet, section};
use super::variants;
use crate::input::{InputError, Labels, Record, Sink, Source};
use crate::puzzles::sudoku::rules::grid::{BLANK, Digit, Grid};

/// What can be told only from many lines.
struct Layout {
    sheet: bool,
    /// The unusual signs for a blank in rows with clues. Nine of any other sign are a rule, not a row.
    signs: HashSet<char>,
    /// Whether rows that could be spacing or rules are that, since the others make whole grids.
    is_spaced: bool,
}

impl Layout {
    fn of(source: &Source) -> Self {
        let sheet = source.head().lines().any(needs_sheet);
        let sign = |text| match Line::of(text, sheet) {
            Line::Row(row) if row.has_clues() => row.sign,
            _ => None,
        };
        let signs = source.head().lines().filter_map(sign).collect();
        let mut layout = Self { sheet, signs, is_spaced: false };
        if sheet || !layout.signs.is_empty() {
            let mut rows = [0, 0];
            for (_, text) in puzzle_lines(source) {
                if let Line::Row(row) = layout.line(text) {
                    rows[usize::from(may_be_spacing(text, &row))] += 1;
                }
            }
            layout.is_spaced = rows[0] % 9 == 0 && rows[1] % 9 != 0;
        }
        layout
    }

    fn line<'a>(&self, text: &'a str) -> Line<'a> {
        match Line::of(text, self.sheet) {
            Line::Row(row) if may_be_spacing(text, &row) => {
                let is_rule = row.sign.is_some_and(|sign| !self.signs.contains(&sign));
                if is_rule || self.is_spaced { Line::Nothing } else { Line::Row(row) }
            }
            line => line,
        }
    }
}

fn may_be_spacing(text: &str, row: &Row) -> bool {
    !row.has_clues() && !text.chars().any(|symbol| cell(symbol).is_some())
}

/// The lines, with their numbers. A SadMan file has its clues under `[Puzzle]`, and the player's work elsewhere.
fn puzzle_lines(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    let is_puzzle = |name: &str| name.eq_ignore_ascii_case("puzzle");
    let has_sections = source.head().lines().filter_map(section).any(is_puzzle);
    let mut is_inside = true;
    (1..).zip(source.text().lines()).filter(move |(_, text)| {
        let name = section(text).filter(|_| has_sections);
        is_inside = name.map_or(is_inside, is_puzzle);
        is_inside && name.is_none()
    })
}

/// The rows of a grid so far.
#[derive(Default)]
struct Rows {
    start: usize,
    cells: Vec<Digit>,
    /// The sign for a blank in the last row that has one.
    sign: Option<Option<char>>,
}

impl Rows {
    fn push(&mut self, line: usize, Row { cells, sign }: Row) -> Result<(), &'static str> {
        if cells.contains(&0) && *self.sign.get_or_insert(sign) != sign {
            return Err(
                "this row has another sign for a blank than the rows above; write . or 0 for a blank",
            );
        }
        self.start = if self.cells.is_empty() { line } else { self.start };
        self.cells.extend(cells);
        Ok(())
    }

    fn check_none(&self, source: &Source) -> Result<(), InputError> {
        let rows = self.cells.len() / 9;
        let cause = || format!("the grid that starts here ends after row {rows}; a grid has 9");
        if self.cells.is_empty() { Ok(()) } else { Err(source.error(self.start, cause())) }
    }
}

fn heads_a_solution(text: &str) -> bool {
    let word = text.trim_start_matches(['#', '/', '[', '"', ' ']).split(|c: char| !c.is_alphabetic()).next();
    let headings = ["solution", "solutions", "answer", "answers", "solved"];
    word.is_some_and(|word| headings.iter().any(|heading| word.eq_ignore_ascii_case(heading)))
}

fn is_one_long_word(text: &str) -> bool {
    (70..100).contains(&text.trim().len()) && !text.trim().contains([' ', '\t', ',', ';', ':'])
}

pub(super) fn read(source: &Source, sink: Sink<Grid>) -> Result<(), InputError> {
    // The sections that are passed over may name a variant too.
    if source.head().lines().any(|text| section(text).is_some()) {
        source.check_lines(source.lines(), variants::check_text)?;
    }
    let layout = Layout::of(source);
    let (mut rows, mut title, mut found) = (Rows::default(), None, 0);
    // Text straight below a grid belongs to that grid, unless the next follows at once.
    let mut is_below_grid = false;
    let (mut announced, mut labels, mut is_solution) = (None, Labels::default(), false);
    for (number, text) in puzzle_lines(source) {
        source.check_instance_size(number, text)?;
        variants::check_text(text).map_err(|cause| source.error(number, cause))?;
        is_solution |= found > 0 && heads_a_solution(text);
        let mut label = None;
        match layout.line(text) {
            Line::Nothing if text.trim().is_empty() && is_below_grid => {
                (title, is_below_grid) = (None, false)
            }
            Line::Nothing => {}
            // One word of this length was meant as a whole puzzle, so the others keep their positions.
            Line::Broken(cause) if rows.cells.is_empty() && is_one_long_word(text) => {
                sink(Err(source.error(number, cause)))?;
                (found, title) = (found + 1, None);
            }
            Line::Broken(cause) => return Err(source.error(number, cause)),
            Line::Title => {
                rows.check_none(source)?;
                title = Some(text.trim_matches([' ', '\t', ',', ';', '"']));
                // A number above a later puzzle shows that they number the puzzles rather than count them.
                if let [count] = counts(text)[..] {
                    announced = (found == 0).then(|| announced.unwrap_or((number, count)));
                    title = title.filter(|_| found > 0);
                }
            }
            Line::Puzzle(cells, before) => {
                rows.check_none(source)?;
                (rows.start, rows.cells, label) = (number, cells, before);
            }
            Line::Row(row) => rows.push(number, row).map_err(|cause| source.error(number, cause))?,
        }
        if rows.cells.len() == 81 && is_solution && !rows.cells.contains(&BLANK) {
            (rows, title) = (Rows::default(), None);
        } else if rows.cells.len() == 81 {
            let Rows { start, cells, .. } = std::mem::take(&mut rows);
            let (id, name) = (label.map(|label| labels.id(label)), title.take().map(Into::into));
            sink(match record(start, &cells) {
                Ok(record) => Ok(Record { id, name, ..record }),
                Err(cause) => Err(source.error(start, cause).in_record("puzzle", id.as_deref())),
            })?;
            (found, is_below_grid, is_solution) = (found + 1, true, false);
        }
    }
    rows.check_none(source)?;
    match announced {
        // Above one puzzle a number may be its own, and 3 or 9 may be the size.
        Some((line, count)) if found > 1 && ![found, 3, 9].contains(&count) => Err(source.error(
            line,
            format!("it announces {count} puzzles, but {found} follow; correct the count, or remove it"),
        )),
        _ => Ok(()),
    }
}
