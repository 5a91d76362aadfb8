//! Trays from files: records, a tray a line, or drawn squares.

mod goals;
mod numbers;
mod records;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;

use super::tray::Tray;
use crate::input::json::{self, Item};
use crate::input::{Fields, InputError, Record, Sink, Source, Table};
use numbers::Goal;

/// The switch of a source under which a tray that names no goal has the toy's.
pub(crate) const BLANK_LAST: &str = "blank-last";

pub(super) fn recognises(source: &Source) -> bool {
    if json::is_json(source) {
        // An empty list is a tube, and no row of a tray.
        let is_lists = !source.head().contains('{') && !source.head().contains("[]");
        json::has_key(source, "tiles")
            || numbers::is_tray(source.head())
            || is_lists && text::begins_with_a_tray(source)
    } else {
        Table::find(source, "tiles").is_some() || text::begins_with_a_tray(source)
    }
}

/// A tray with a slip in it still has about as many different numbers as a tray has cells, and none far higher.
pub(super) fn resemblance(source: &Source) -> f32 {
    let tiles: HashSet<_> = numbers::words(source.head()).take(26).filter_map(numbers::tile).collect();
    let is_like = tiles.len() >= 7 && tiles.iter().all(|&tile| tile <= tiles.len() + 2);
    let has_shape = numbers::words(source.head().lines().next().unwrap_or_default()).count() >= 8;
    match (is_like, has_shape || numbers::words(source.head()).count() <= 26) {
        (true, true) => 0.6,
        (true, false) => 0.2,
        _ => 0.0,
    }
}

/// Reads every tray, or refuses the whole text.
pub(super) fn read_each(source: &Source, sink: Sink<Tray>) -> Result<(), InputError> {
    let goal = if source.has_switch(BLANK_LAST) { Goal::BlankLast } else { Goal::BlankFirst };
    let from_fields = |line, fields: Fields| {
        fields.record(source, line, "tray", |fields| Ok(Record::new(line, records::tray(fields, goal)?)))
    };
    if json::is_json(source) && source.head().contains('{') {
        goals::check_lines(source, json::comments(source), goal)?;
        let read = |line, item| match item {
            Item::Object(fields) => sink(from_fields(line, fields)?),
            Item::Bare(value) => {
                let tiles = numbers::tiles(&value.to_string()).map_err(|cause| source.error(line, cause))?;
                sink(Record::new(line, goal.tray(tiles)))
            }
        };
        json::read_each(source, None, read).map(drop)
    } else if let Some(table) = Table::find(source, "tiles") {
        goals::check_lines(source, table.titles(), goal)?;
        table
            .read_each(&table.columns().collect::<Vec<_>>(), |line, fields| sink(from_fields(line, fields)?))
            .map(drop)
    } else {
        goals::check_lines(source, source.lines(), goal)?;
        text::read(source, goal, sink)
    }
}
