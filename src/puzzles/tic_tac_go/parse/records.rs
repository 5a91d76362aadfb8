//! Boards from the fields of a record, and from JSON rows.

use serde_json::Value;

use super::cells::{self, Rows};
use crate::input::{Item, as_text, found, json::first_value};
use crate::puzzles::tic_tac_go::rules::board::{Cell, SIDE};

/// The names of the field that holds the cells.
pub(super) const CELLS: [&str; 4] = ["puzzle", "board", "grid", "rows"];

/// The names of a field that places walls, which only the cells may do.
const WALLS: [&str; 8] =
    ["walls", "wall", "wallcells", "wallpositions", "obstacles", "barriers", "blocks", "blocked"];

/// A mere count of the walls changes nothing.
fn places_walls(name: &str, value: &Value) -> bool {
    let is_list = || {
        let text = as_text(value).to_lowercase();
        text.parse::<u32>().is_err() && !["", "[]", "{}", "null", "none", "true", "false"].contains(&&*text)
    };
    WALLS.contains(&&*name.to_lowercase().replace(['_', '-', ' '], "")) && is_list()
}

pub(super) fn rows(item: &Item) -> Result<Rows, String> {
    let fields = match item {
        Item::Named(fields) => fields,
        Item::Bare(value) => return from_value(value, None, None),
    };
    if let Some((name, _)) = fields.iter().find(|(name, value)| places_walls(name, value)) {
        return Err(format!(
            "`{name}` is not read; write each wall as a W among the cells, and leave it out"
        ));
    }
    let side = |name| match fields.count(name)? {
        Some(cells) if !SIDE.contains(&cells) => {
            Err(format!("`{name}` is {cells}; a board is 3 to 8 cells each way"))
        }
        cells => Ok(cells),
    };
    let (_, puzzle) =
        fields.any_of(&CELLS)?.ok_or("`puzzle` is missing or blank; it gives the cells row by row")?;
    let (width, height) = (side("width")?, side("height")?);
    let rows = from_value(puzzle, width, height)?;
    for (name, stated, found) in
        [("width", width, rows.first().map_or(0, Vec::len)), ("height", height, rows.len())]
    {
        if let Some(stated) = stated.filter(|&stated| stated != found) {
            return Err(format!("`{name}` is {stated}, but the rows make it {found}; correct one of them"));
        }
    }
    Ok(rows)
}

/// Reads a board written as one string or as an array of rows.
fn from_value(value: &Value, width: Option<usize>, height: Option<usize>) -> Result<Rows, String> {
    match value {
        Value::String(text) => cells::board(text, width, height),
        Value::Array(rows) if rows.len() > *SIDE.end() => {
            Err(format!("the board has {} rows; it must be 3 to 8 cells each way", rows.len()))
        }
        Value::Array(rows) => {
            let mut rows = rows.iter().map(row).collect::<Result<Rows, _>>()?;
            let width = rows.iter().map(Vec::len).chain(width).max().unwrap_or(0);
            rows.iter_mut().for_each(|row| row.resize(width, Cell::Wall));
            Ok(rows)
        }
        _ => Err(format!("{} is not a board; write its cells as a string or as rows", found(value))),
    }
}

fn row(value: &Value) -> Result<Vec<Cell>, String> {
    match value {
        Value::Array(cells) => cells.iter().map(cell).collect(),
        Value::String(text) => cells::row(text),
        _ => Err(format!("{} is not a row; write an array of cells", found(value))),
    }
}

fn cell(value: &Value) -> Result<Cell, String> {
    let remedy = r#"use "" for floor, "X", "O", "U" for the player and "B" for wall"#;
    value.as_str().and_then(spelled).ok_or_else(|| format!("{} is not a cell; {remedy}", found(value)))
}

fn spelled(text: &str) -> Option<Cell> {
    match text.trim() {
        "" => Some(Cell::Floor),
        symbol => Cell::from_symbol(symbol.parse().ok()?),
    }
}

/// Whether nearly all strings in a nested array are cells, of kinds that one-letter colours would not be.
pub(super) fn looks_like_rows(json: &str) -> bool {
    let strings: Vec<_> = json.split('"').skip(1).step_by(2).map(spelled).collect();
    let count = |cell| strings.iter().filter(|&&found| found == cell).count();
    let has = |cell| count(Some(cell)) > 0;
    5 * count(None) <= strings.len()
        && cells::are_few_players(count(Some(Cell::Player)), strings.len())
        && (count(Some(Cell::Player)) == 1 || has(Cell::Floor) && (has(Cell::X) || has(Cell::Player)))
}

/// Whether the JSON value that starts a text has a board's cells.
pub(super) fn starts_as_board(json: &str) -> bool {
    let Some(text) = first_value(json).map(|value| value.to_string()) else { return false };
    looks_like_rows(&text) && text.starts_with("[[\"") || super::grids::has_rows(&text.replace("\\n", "/"))
}
