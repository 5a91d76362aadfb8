//! Puzzles from files, in every form that people keep them in.

mod line;
#[cfg(test)]
mod tests;
mod text;

use serde_json::Value;

use super::grid::{Digit, Grid};
use super::replay::clash;
use crate::input::json::{self, Item};
use crate::input::{Fields, InputError, Record, Source, Table, quoted};

/// The names of the field that holds the cells. Widely used CSV collections have the second.
const CELLS: [&str; 2] = ["puzzle", "quizzes"];

/// A cheap guess at whether the text is meant to hold puzzles, right or wrong.
pub(super) fn recognises(source: &Source) -> bool {
    let head = source.head();
    let an_array_a_line = || head.replace(char::is_whitespace, "").replace(']', "\n");
    let has_grid =
        || text::has_puzzles(head) || json::is_json(source) && text::has_puzzles(&an_array_a_line());
    !head.contains("\"tubes\"") && has_grid()
}

/// Reads every puzzle, or refuses the whole text.
pub(super) fn parse(source: &Source) -> Result<Vec<Record<Grid>>, InputError> {
    let from_fields = |line, fields: Fields| {
        fields.record(source, line, "puzzle", |fields| {
            let cells = fields.get(CELLS[0])?.or(fields.get(CELLS[1])?);
            record(line, &cells_of(cells.ok_or("`puzzle` is missing; it holds the 81 cells")?)?)
        })
    };
    if json::is_json(source) {
        return json::read_each(source, Some(is_whole), |line, item| match item {
            Item::Object(fields) => from_fields(line, fields),
            Item::Bare(rows) => cells_of(&rows)
                .and_then(|cells| record(line, &cells))
                .map_err(|cause| source.error(line, cause)),
        });
    }
    match CELLS.iter().find_map(|name| Table::find(source, name).filter(|table| table.named_columns() > 1)) {
        Some(table) => table.read_each(&["id", "name", CELLS[0], CELLS[1]], from_fields),
        None => text::read(source),
    }
}

/// Whether an element of an array has more than eight rows' cells, and so is meant as a puzzle by itself.
fn is_whole(element: &Value) -> bool {
    cells_of(element).is_ok_and(|cells| cells.len() > 8 * 9)
}

/// The cells of a text, a number, or arrays of those.
fn cells_of(value: &Value) -> Result<Vec<Digit>, String> {
    let cell = |symbol: char| {
        let odd =
            || format!("{} is no cell; write 1 to 9, and . or 0 for a blank", quoted(&symbol.to_string()));
        line::cell(symbol).ok_or_else(odd)
    };
    match value {
        Value::Array(items) => Ok(items.iter().map(cells_of).collect::<Result<Vec<_>, _>>()?.concat()),
        Value::String(text) => text.chars().filter(|&symbol| !line::is_frame(symbol)).map(cell).collect(),
        other => match other.as_u64() {
            Some(digit @ 0..=9) => Ok(vec![digit as Digit]),
            _ => Err(format!(
                "{} is no cell; write 0 to 9, or the cells as a text",
                quoted(&other.to_string())
            )),
        },
    }
}

fn record(line: usize, cells: &[Digit]) -> Result<Record<Grid>, String> {
    let grid = Grid(cells.try_into().map_err(|_| format!("found {} cells; a puzzle has 81", cells.len()))?);
    match clash(&grid) {
        Some(clash) => Err(format!("the clues {clash}; correct one of them")),
        None => Ok(Record::new(line, grid)),
    }
}
