//! Trays from files: records, a tray a line, drawn squares, or Burns's positions.

mod goals;
mod marks;
mod numbers;
mod positions;
mod records;
#[cfg(test)]
mod tests;
mod text;
mod unstated;

use std::collections::HashSet;

use super::tray::{Costs, SIDES, Tray};
use crate::input::{InputError, Item, Reader, Record, Sink, Source, Table, json};
use records::TILES;
use unstated::Unstated;
pub(crate) use unstated::{BLANK_FIRST, BLANK_LAST};

pub(super) fn recognises(source: &Source) -> bool {
    if json::is_json(source) {
        // An empty list is a tube, and no row of a tray.
        let is_lists = !source.head().contains('{') && !source.head().contains("[]");
        json::has_key(source, "tiles")
            || json::after_key(source, "puzzle").is_some_and(records::starts_as_tray)
            || numbers::is_tray(source.head())
            || is_lists && text::begins_with_a_tray(source)
    } else if let Some(table) = table(source) {
        table.columns().any(|name| name == "tiles") || table.starts_with("puzzle", numbers::is_tray)
    } else {
        positions::is_one(source) || text::begins_with_a_tray(source) && !text::has_other_header(source)
    }
}

/// A tray with a slip in it still has about as many different numbers as a tray has cells, and none far higher.
pub(super) fn resemblance(source: &Source) -> f32 {
    if text::OTHER_THINGS.iter().any(|key| json::has_key(source, key)) {
        return 0.0;
    } else if numbers::words(source.head()).next().is_some_and(numbers::is_tray) {
        return 0.6;
    }
    let tiles: HashSet<_> = numbers::words(source.head()).take(26).filter_map(numbers::tile).collect();
    let is_like = tiles.len() >= 7 && tiles.iter().all(|&tile| tile <= tiles.len() + 2);
    let has_shape = numbers::words(source.head().lines().next().unwrap_or_default()).count() >= 8;
    let is_short = numbers::words(source.head()).count() <= 26;
    match (is_like && !text::has_other_header(source), has_shape || is_short) {
        (true, true) => 0.6,
        (true, false) => 0.2,
        _ => 0.0,
    }
}

pub(super) fn reader(costs: Costs) -> Reader<Tray> {
    match costs {
        Costs::Unit => |source, sink| read_each(source, sink, Costs::Unit),
        Costs::Heavy => |source, sink| read_each(source, sink, Costs::Heavy),
    }
}

/// Reads every tray, or refuses the whole text.
fn read_each(source: &Source, sink: Sink<Tray>, costs: Costs) -> Result<(), InputError> {
    check_column(source)?;
    let mut unstated = Unstated::new(source);
    let goal = unstated.goal();
    let check_line = |line: &str| marks::check_line(line, costs).and_then(|()| goals::check_line(line, goal));
    let mut read = |line, item: Item| {
        let record = item
            .record(source, line, "tray", |item| Ok(Record::new(line, records::tray(item, goal, costs)?)));
        let has_goal = matches!(item, Item::Named(fields) if matches!(fields.get("goal"), Ok(Some(_))));
        sink(if has_goal { record } else { unstated.note(record) })
    };
    if json::is_json(source) && source.head().contains('{') {
        source.check_lines(json::comments(source), check_line)?;
        json::read_each(source, None, read)?;
    } else if let Some(table) = table(source) {
        source.check_lines(table.titles(), check_line)?;
        table.read_each(|_| true, |line, row| read(line, Item::Named(row)))?;
    } else if positions::is_one(source) {
        sink(positions::read(source))?;
    } else {
        source.check_lines(source.lines(), check_line)?;
        text::read(source, &mut unstated, sink)?;
    }
    unstated.check()
}

/// The numbers of a `stack` column may well make trays, but nobody means them so.
fn check_column(source: &Source) -> Result<(), InputError> {
    let is_long = |cell: &str| numbers::words(cell).count() > *SIDES.end();
    let is_only_header = || table(source).is_none() && text::has_other_header(source);
    match Table::find(source, "stack").filter(|table| table.starts_with("stack", is_long) || is_only_header())
    {
        Some(table) => Err(source.error(
            table.line(),
            "a `stack` column holds pancakes, not trays; use --domain pancakes, or name the column `tiles`",
        )),
        None => Ok(()),
    }
}

/// The word "puzzle" alone may be the title of a drawn square.
fn table(source: &Source) -> Option<Table<'_>> {
    let is_table = |table: &Table| table.named_columns() > 1 || table.starts_with(TILES[1], numbers::is_tray);
    Table::find(source, TILES[0]).or_else(|| Table::find(source, TILES[1]).filter(is_table))
}
