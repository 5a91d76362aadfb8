//! Boards from files, in every form that people keep them in.

mod cells;
mod grids;
mod records;
#[cfg(test)]
mod tests;

use super::board::{Board, Cell};
use super::replay::Game;
use crate::input::json::{self, Item};
use crate::input::{Fields, InputError, Record, Source, Table};

/// A cheap guess at whether the text is meant to hold boards, right or wrong.
pub(super) fn recognises(source: &Source) -> bool {
    if json::is_nested_array(source) {
        records::looks_like_rows(source.head())
    } else if json::is_json(source) && source.head().contains('{') {
        ["puzzle", "width"].iter().any(|key| json::has_key(source, key))
    } else {
        table(source).is_some() || grids::has_rows(source.head())
    }
}

/// Reads every board, or refuses the whole text.
pub(super) fn parse(source: &Source) -> Result<Vec<Record<Board>>, InputError> {
    let from_fields = |line, fields: Fields| {
        fields.record(source, line, "board", |fields| record(line, &records::from_fields(fields)?))
    };
    if json::is_json(source) {
        json::read_each(source, None, |line, item| match item {
            Item::Object(fields) => from_fields(line, fields),
            Item::Bare(value) => records::from_value(&value, None, None)
                .and_then(|rows| record(line, &rows))
                .map_err(|cause| source.error(line, cause)),
        })
    } else if let Some(table) = table(source) {
        table.read_each(&["id", "name", "width", "height", "puzzle"], from_fields)
    } else {
        grids::read(source)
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

fn record(line: usize, rows: &[Vec<Cell>]) -> Result<Record<Board>, String> {
    let mut record = Record::new(line, Board::from_rows(rows)?);
    if Game::new(&record.instance).is_lost() {
        return Err("the board starts with three Xs in a line, so it is already lost; move one".into());
    }
    if record.instance.os.count_ones() < 2 {
        record
            .warnings
            .push("the board has fewer than two Os besides the player, so it cannot be won".into());
    }
    Ok(record)
}
