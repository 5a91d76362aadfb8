//! Boards from files, in every form that people keep them in.

mod cells;
mod grids;
mod records;
#[cfg(test)]
mod tests;

use super::rules::board::{Board, Cell};
use crate::input::{InputError, Item, Sink, Source, Table, json, python};
use cells::record;

/// A cheap guess at whether the text is meant to hold boards, right or wrong.
pub(super) fn recognises(source: &Source) -> bool {
    let translated = python::as_json(source);
    let source = translated.as_ref().unwrap_or(source);
    if json::is_nested_array(source) {
        records::looks_like_rows(source.head())
    } else if json::is_json(source) && source.head().contains('{') {
        let has_key = |key| json::has_key(source, key);
        let has_cells = source.head().split('"').skip(1).step_by(2).any(grids::could_be_cells);
        (has_key("puzzle") || has_key("width"))
            && has_cells
            && !["tubes", "bottles", "tiles"].into_iter().any(has_key)
            || records::CELLS
                .iter()
                .filter_map(|key| json::after_key(source, key))
                .any(records::starts_as_board)
    } else {
        table(source).is_some_and(|table| table.starts_with("puzzle", grids::could_be_cells))
            || grids::has_rows(source.head())
    }
}

/// The symbols of one player, two Os and little else, in whatever notation.
pub(super) fn resemblance(source: &Source) -> f32 {
    let words = source.head().split(|c: char| !c.is_alphanumeric() && c != '@');
    let letters: Vec<_> = words.filter_map(|word| word.parse().ok()).map(Cell::from_symbol).collect();
    let count = |cell| letters.iter().filter(|&&letter| letter == cell).count();
    let has_pieces = count(Some(Cell::Player)) > 0 && count(Some(Cell::O)) >= 2 * count(Some(Cell::Player));
    if has_pieces && 5 * count(None) < letters.len() { 0.6 } else { 0.0 }
}

pub(super) fn read_each(source: &Source, sink: Sink<Board>) -> Result<(), InputError> {
    let translated = python::as_json(source);
    let source = translated.as_ref().unwrap_or(source);
    let mut read = |line, item: Item| {
        sink(item.record(source, line, "board", |item| record(line, &records::rows(item)?)))
    };
    if json::is_json(source) {
        json::read_each(source, None, read)
    } else if let Some(table) = table(source) {
        let is_read = |name: &str| !records::CELLS[1..].contains(&name);
        table.read_each(is_read, |line, row| read(line, Item::Named(row))).map(drop)
    } else {
        grids::read(source, sink)
    }
}

impl Board {
    /// Reads cells in one run, or says why they are no board.
    pub(crate) fn from_symbols(symbols: &str, width: usize, height: usize) -> Result<Self, String> {
        Ok(record(0, &cells::board(symbols, Some(width), Some(height))?)?.instance)
    }
}

/// The text as CSV, unless its lone word "puzzle" is only the title of a drawn grid.
fn table(source: &Source) -> Option<Table<'_>> {
    Table::find(source, "puzzle").filter(|table| table.named_columns() > 1 || !grids::is_drawn(source.head()))
}
