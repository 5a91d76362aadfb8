//! Puzzles from files, in every form that people keep them in.

mod clues;
mod evidence;
mod line;
mod open_sudoku;
#[cfg(test)]
mod tests;
mod text;
mod variants;

use serde_json::Value;

use self::clues::record;
pub(super) use self::evidence::{recognises, resemblance};
use self::line::Line;
use super::rules::grid::{BLANK, Digit, Grid};
use crate::input::{InputError, Item, Sink, Source, Table, found, json, python, xml};

/// The names of the field that holds the cells. Widely used CSV collections have the second.
const CELLS: [&str; 5] = ["puzzle", "quizzes", "board", "grid", "sudoku"];

pub(super) fn read_each(source: &Source, sink: Sink<Grid>) -> Result<(), InputError> {
    let translated = python::as_json(source);
    let source = translated.as_ref().unwrap_or(source);
    let mut read =
        |line, item: Item| sink(item.record(source, line, "puzzle", |item| record(line, &cells_in(item)?)));
    let find = |name| Table::find(source, name).filter(|table| table.named_columns() > 1);
    if xml::is_xml(source) {
        open_sudoku::read(source, sink)
    } else if is_json(source) {
        source.check_lines(json::comments(source), variants::check_text)?;
        json::read_each(source, Some(is_whole), read)
    } else if let Some(table) = CELLS[..2].iter().copied().find_map(find) {
        source.check_lines(table.titles(), variants::check_text)?;
        table.read_each(|_| true, |line, row| read(line, Item::Named(row))).map(drop)
    } else {
        text::read(source, sink)
    }
}

fn cells_in(item: &Item) -> Result<Vec<Digit>, String> {
    let fields = match item {
        Item::Named(fields) => fields,
        Item::Bare(rows) => return cells_of(rows),
    };
    let (key, cells) = fields.any_of(&CELLS)?.ok_or("`puzzle` is missing; it holds the 81 cells")?;
    let mut others = fields.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(key));
    others.try_for_each(|(name, value)| variants::check_field(name, value))?;
    cells_of(cells)
}

/// A section such as `[Puzzle]`, or a row in brackets on each line, is text.
fn is_json(source: &Source) -> bool {
    let first =
        source.head().lines().map(str::trim).find(|line| line.starts_with(['[', '{'])).unwrap_or_default();
    let is_row = first.matches('[').count() == 1
        && first.contains(']')
        && matches!(Line::of(first, false), Line::Row(_));
    json::is_json(source) && line::section(first).is_none() && !is_row
}

/// Whether an element of an array has more than eight rows' cells, and so is meant as a puzzle by itself.
fn is_whole(element: &Value) -> bool {
    cells_of(element).is_ok_and(|cells| cells.len() > 8 * 9)
}

/// The cells of a text, a number, or arrays of those.
fn cells_of(value: &Value) -> Result<Vec<Digit>, String> {
    match value {
        Value::Array(items) => Ok(items.iter().map(cells_of).collect::<Result<Vec<_>, _>>()?.concat()),
        Value::String(text) if ["", "-1"].contains(&text.trim()) => Ok(vec![BLANK]),
        Value::String(text) => line::cells(text),
        Value::Null => Ok(vec![BLANK]),
        other => match other.as_f64().filter(|number| number.fract() == 0.0) {
            Some(digit @ -1.0..=9.0) => Ok(vec![digit.max(0.0) as Digit]),
            _ => Err(format!("{} is no cell; write 0 to 9, or the cells as a text", found(other))),
        },
    }
}
