//! Puzzles from plain text: one a line, or nine rows each.

use std::collections::HashSet;

use super::line::{Line, Tail, is_empty_row, needs_sheet};
use super::record;
use crate::input::{InputError, Record, Source};
use crate::puzzles::sudoku::grid::{Digit, Grid};

/// Whether the text has a line that is nearly a puzzle, or is mostly rows that could be a Sudoku's.
pub(super) fn has_puzzles(text: &str) -> bool {
    let sheet = text.lines().any(needs_sheet);
    let numbered = text.lines().filter(|line| line.contains(|symbol| matches!(symbol, '1'..='9')));
    let is_row = |line: &&str| matches!(Line::of(line, sheet), Line::Row(row) if has_distinct_clues(&row));
    let rows = numbered.clone().filter(is_row).count();
    // Rows of distinct digits can be tubes too, but only a level has a lone dash, for an empty tube.
    let has_empty_tube = text.lines().any(|line| line.trim() == "-");
    let is_sparse_grid =
        text.lines().filter(|line| is_row(line) || is_row_with_odd_blanks(line)).count() == 9;
    let is_comment = |line: &&str| line.trim_start().starts_with("# ");
    text.lines().filter(|line| !is_comment(line)).any(is_nearly_a_puzzle)
        || !has_empty_tube && (is_sparse_grid || rows >= 3 && 2 * rows > numbered.count())
}

/// Mistakes are allowed for, so that the reader gets to name them. No other puzzle's cells are digits and dots.
fn is_nearly_a_puzzle(line: &str) -> bool {
    let cells = |word: &str| word.chars().filter_map(super::line::cell).count();
    let has_few_signs = |word: &str| {
        word.chars().filter(|&symbol| super::line::cell(symbol).is_none()).collect::<HashSet<_>>().len() <= 2
    };
    let is_long =
        |word: &str| cells(word) >= 70 || word.len() == 81 && cells(word) >= 17 && has_few_signs(word);
    match Line::of(line, false) {
        Line::Puzzle(cells, _) if cells.chunks(9).all(has_distinct_clues) => true,
        _ => line.split([' ', '\t', ',', ';', '"', '/', '|']).any(is_long),
    }
}

/// Nine cells, with some other sign for a blank. The reader refuses that, and says what to write.
fn is_row_with_odd_blanks(line: &str) -> bool {
    let symbols = line.chars().filter(|&symbol| symbol == '-' || !super::line::is_frame(symbol));
    let (clues, blanks): (Vec<_>, Vec<_>) = symbols.take(10).partition(char::is_ascii_digit);
    let digits: Vec<_> = clues.iter().copied().filter_map(super::line::cell).collect();
    clues.len() + blanks.len() == 9
        && blanks.iter().all(|&blank| blank == blanks[0])
        && has_distinct_clues(&digits)
}

fn has_distinct_clues(row: &[Digit]) -> bool {
    (1..=9).all(|digit| row.iter().filter(|&&other| other == digit).count() <= 1)
}

pub(super) fn read(source: &Source) -> Result<Vec<Record<Grid>>, InputError> {
    let sheet = source.head().lines().any(needs_sheet);
    // Empty rows are spacing if the others make whole grids. Otherwise they are rows without clues.
    let is_filled_row = |line: &str| matches!(Line::of(line, sheet), Line::Row(_)) && !is_empty_row(line);
    let come_in_nines =
        |kind: &dyn Fn(&str) -> bool| source.text().lines().filter(|line| kind(line)).count() % 9 == 0;
    let is_spaced = sheet && come_in_nines(&is_filled_row) && !come_in_nines(&is_empty_row);
    let (mut records, mut rows, mut start) = (Vec::new(), Vec::new(), 0);
    let mut title: Option<(usize, &str)> = None;
    let unfinished = |start, rows: &[Digit]| {
        source.error(
            start,
            format!("the grid that starts here ends after row {}; a grid has 9", rows.len() / 9),
        )
    };
    let stray = |line| source.error(line, "this line has no puzzle below it; start a comment with #");
    for (number, text) in (1..).zip(source.text().lines()) {
        source.check_instance_size(number, text)?;
        let tail = match Line::of(text, sheet) {
            Line::Nothing => continue,
            Line::Row(_) if is_spaced && is_empty_row(text) => continue,
            Line::Broken(cause) => return Err(source.error(number, cause)),
            Line::Title | Line::Puzzle(..) if !rows.is_empty() => return Err(unfinished(start, &rows)),
            // A heading of several lines may open the file, but further down it would hide a lost puzzle.
            Line::Title => match title.replace((number, text)) {
                Some((earlier, _)) if !records.is_empty() => return Err(stray(earlier)),
                _ => continue,
            },
            Line::Puzzle(cells, tail) => {
                (start, rows) = (number, cells);
                tail
            }
            Line::Row(row) => {
                start = if rows.is_empty() { number } else { start };
                rows.extend(row);
                Tail::Comment
            }
        };
        if rows.len() == 81 {
            let mut record =
                record(start, &std::mem::take(&mut rows)).map_err(|cause| source.error(start, cause))?;
            record.name =
                title.take().map(|(_, title)| title.trim_matches([' ', '\t', ',', ';', '"']).to_owned());
            if tail == Tail::MoreCells {
                record
                    .warnings
                    .push("the line has more than 81 cells; the rest is taken for a comment".into());
            }
            records.push(record);
        }
    }
    match title {
        _ if !rows.is_empty() => Err(unfinished(start, &rows)),
        Some((line, _)) if !records.is_empty() => Err(stray(line)),
        _ => Ok(records),
    }
}
