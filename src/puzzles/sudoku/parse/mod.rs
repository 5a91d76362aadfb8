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
use crate::input::json::{self, Item};
use crate::input::{Fields, InputError, Sink, Source, Table, python, quoted, xml};

/// The names of the field that holds the cells. Widely used CSV collections have the second.
const CELLS: [&str; 5] = ["puzzle", "quizzes", "board", "grid", "sudoku"];

pub(super) fn read_each(source: &Source, sink: Sink<Grid>) -> Result<(), InputError> {
    let translated = python::as_json(source);
    let source = translated.as_ref().unwrap_or(source);
    let from_fields = |line, fields: Fields| {
        fields.record(source, line, "puzzle", |fields| {
            let (key, cells) = fields.any_of(&CELLS)?.ok_or("`puzzle` is missing; it holds the 81 cells")?;
            let mut others = fields.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(key));
            others.try_for_each(|(name, value)| variants::check_field(name, value))?;
            record(line, &cells_of(cells)?)
        })
    };
    if xml::is_xml(source) {
        return open_sudoku::read(source, sink);
    }
    if is_json(source) {
        variants::check_lines(source, json::comments(source))?;
        let read = |line, item| {
            sink(match item {
                Item::Object(fields) => from_fields(line, fields),
                Item::Bare(rows) => cells_of(&rows)
                    .and_then(|cells| record(line, &cells))
                    .map_err(|cause| source.error(line, cause)),
            })
        };
        return json::read_each(source, Some(is_whole), read);
    }
    let find = |name| Table::find(source, name).filter(|table| table.named_columns() > 1);
    match CELLS[..2].iter().copied().find_map(find) {
        Some(table) => {
            variants::check_lines(source, table.titles())?;
            let columns: Vec<_> = table.columns().collect();
            table.read_each(&columns, |line, fields| sink(from_fields(line, fields))).map(drop)
        }
        None => text::read(source, sink),
    }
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
            _ => Err(format!(
                "{} is no cell; write 0 to 9, or the cells as a text",
                quoted(&other.to_string())
            )),
        },
    }
}
