//! Levels from files, in every form that people keep them in.

mod brackets;
mod draft;
mod heading;
mod marks;
mod order;
mod records;
mod remarks;
mod stated;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod tubes;

use std::collections::HashSet;

use self::heading::Heading;
pub(crate) use self::order::BallOrder;
use self::records::TUBES;
use super::level::Level;
use crate::input::json::{self, Item};
use crate::input::{self, InputError, Record, Sink, Source, Table};

/// Any word can be a colour, so there are two kinds of evidence: the file speaks of tubes, or its first level
/// reads, which it does only if it states its capacity or its colours fill whole tubes.
pub(super) fn recognises(source: &Source) -> bool {
    let speaks_of_tubes = match json::is_json(source) {
        true => ["tubes", "bottles", "flasks", "vials"].iter().any(|key| json::has_key(source, key)),
        false => table(source).is_some(),
    };
    speaks_of_tubes || input::first(source, read_each).is_some_and(|level| !could_be_a_grid(&level))
}

/// The rows of a Latin square, or a list of permutations, fill whole tubes too.
fn could_be_a_grid(level: &Level) -> bool {
    let is_distinct = |tube: &[u8]| tube.iter().collect::<HashSet<_>>().len() == tube.len();
    level.capacity != 2 && draft::is_full(level) && level.tubes().all(is_distinct)
}

pub(super) fn resemblance(source: &Source) -> f32 {
    let head = source.head().to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| head.contains(word));
    let unbracketed = brackets::as_text(source);
    if mentions(&["tube", "bottle", "flask", "vial", "ball", "capacit"]) {
        0.7
    } else if json::is_json(source) && unbracketed.is_none() {
        let is_stacked = json::is_nested_array(source) || mentions(&["color", "colour", "layout", "[]"]);
        if is_stacked { 0.2 } else { 0.0 }
    } else if text::has_tubes(unbracketed.as_ref().unwrap_or(source).head()) {
        0.4
    } else {
        0.0
    }
}

/// Reads every level, or refuses the whole text.
pub(super) fn parse(source: &Source) -> Result<Vec<Record<Level>>, InputError> {
    input::collect(source, read_each)
}

pub(super) fn read_each(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    let top_first = source.is_top_first();
    if let Some(table) = table(source) {
        order::check_comments(source, table.titles())?;
        let mut heading = Heading::new(source, table.titles());
        let read =
            |line, fields: input::Fields| {
                let heading = heading.above(line)?;
                sink(fields.record(source, line, "level", |fields| {
                    records::of_row(line, fields, heading, top_first)
                })?)
            };
        return table.read_each(&table.columns().collect::<Vec<_>>(), read).map(drop);
    }
    order::check_comments(source, (1..).zip(source.head().lines()))?;
    if let Some(unbracketed) = brackets::as_text(source) {
        return text::read(&unbracketed, sink);
    }
    if !json::is_json(source) {
        return text::read(source, sink);
    }
    let mut heading = Heading::new(source, json::comments(source));
    let read = |line, item| {
        let heading = heading.above(line)?;
        sink(match item {
            Item::Bare(tubes) => records::of_array(line, &tubes, heading, top_first)
                .map_err(|cause| source.error(line, cause))?,
            Item::Object(fields) => fields.record(source, line, "level", |fields| {
                records::of_object(line, fields, heading, top_first)
            })?,
        })
    };
    json::read_each(source, None, read).map(drop)
}

fn table(source: &Source) -> Option<Table<'_>> {
    let find = |name| Table::find(source, name).filter(|table| table.named_columns() > 1);
    TUBES.into_iter().filter(|_| !json::is_json(source)).find_map(find)
}
