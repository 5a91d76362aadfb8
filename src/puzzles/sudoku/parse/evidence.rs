//! Whether a text is meant to hold Sudokus, right or wrong.

use std::collections::HashSet;

use super::line::{Line, cell, has_pencil_marks, is_frame, needs_sheet};
use super::open_sudoku;
use crate::input::{self, Source, json};
use crate::puzzles::sudoku::rules::grid::Digit;

pub(in crate::puzzles::sudoku) fn recognises(source: &Source) -> bool {
    let head = source.head();
    if ["tubes", "bottles"].iter().any(|key| json::has_key(source, key) && json::is_json(source)) {
        return false;
    }
    let an_array_a_line = || head.replace(char::is_whitespace, "").replace(']', "\n");
    open_sudoku::is_one(source)
        || has_puzzles(head)
        || json::is_json(source) && has_puzzles(&an_array_a_line())
        || !has_empty_tube(head) && input::first(source, super::read_each).is_some()
}

pub(in crate::puzzles::sudoku) fn resemblance(source: &Source) -> f32 {
    let head = source.head();
    // A row may have a letter for its label.
    let is_drawn =
        |line: &&str| line.chars().filter(|&symbol| !is_frame(symbol) && cell(symbol).is_none()).count() < 2;
    let digits = |line: &str| line.chars().filter_map(cell).collect::<Vec<_>>();
    let is_wide = |line: &&str| line.len() >= 5 && !line.starts_with(';');
    let rows = head.lines().filter(is_wide).filter(is_drawn).filter(|line| !is_tray(line)).map(digits);
    let rows = rows.filter(|row| !row.is_empty() && has_distinct_clues(row)).count();
    let is_long = |line: &str| (60..100).contains(&line.len()) && is_drawn(&line) && digits(line).len() >= 17;
    let lines = || head.lines().filter(|line| !line.trim().is_empty());
    if lines().take(2).any(|line| line.to_lowercase().contains("sudoku")) {
        0.8
    } else if rows >= 7 && 3 * rows >= lines().count() && !has_empty_tube(head) || head.lines().any(is_long) {
        0.5
    } else {
        0.0
    }
}

/// Rows of distinct digits can be tubes too, but only a level has a lone dash, for an empty tube.
fn has_empty_tube(text: &str) -> bool {
    text.lines().any(|line| line.trim() == "-")
}

/// Whether the text has a line that is nearly a puzzle, or is mostly rows that could be a Sudoku's.
fn has_puzzles(text: &str) -> bool {
    let sheet = text.lines().any(needs_sheet);
    let numbered = text.lines().filter(|line| line.contains(|symbol| matches!(symbol, '1'..='9')));
    let is_row = |line: &&str| match Line::of(line, sheet) {
        Line::Row(row) => has_distinct_clues(&row.cells) && !is_tray(line),
        _ => has_pencil_marks(line),
    };
    let rows = numbered.clone().filter(is_row).count();
    let is_sparse_grid = text.lines().filter(is_row).count() == 9;
    let is_comment = |line: &&str| line.trim_start().starts_with("# ");
    text.lines().filter(|line| !is_comment(line)).any(is_nearly_a_puzzle)
        || !has_empty_tube(text) && (is_sparse_grid || rows >= 3 && 2 * rows > numbered.count())
}

/// A blank and the numbers 1 to 8 are a tray of sliding tiles far more often than a row that lacks only its 9.
fn is_tray(line: &str) -> bool {
    ('1'..='8').all(|digit| line.contains(digit)) && (line.contains('0') || !line.contains('9'))
}

/// Mistakes are allowed for, so that the reader gets to name them. No other puzzle's cells are digits and dots.
fn is_nearly_a_puzzle(line: &str) -> bool {
    let cells = |word: &str| word.chars().filter_map(cell).count();
    let has_few_signs =
        |word: &str| word.chars().filter(|&symbol| cell(symbol).is_none()).collect::<HashSet<_>>().len() <= 2;
    let is_long = |word: &str| {
        let has_clue = word.contains(|symbol| matches!(symbol, '1'..='9'));
        has_clue && cells(word) >= 70
            || (79..=83).contains(&word.len()) && cells(word) >= 17 && has_few_signs(word)
    };
    match Line::of(line, false) {
        Line::Puzzle(cells, _) if cells.chunks(9).all(has_distinct_clues) => true,
        _ => line.split([' ', '\t', ',', ';', '"', '/', '|']).any(is_long),
    }
}

fn has_distinct_clues(row: &[Digit]) -> bool {
    (1..=9).all(|digit| row.iter().filter(|&&other| other == digit).count() <= 1)
}
