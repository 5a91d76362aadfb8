//! Stacks from files: records with a `stack`, or a stack a line.

mod rules;
mod sizes;
#[cfg(test)]
mod tests;
mod text;

use super::stack::Stack;
use crate::input::{self, InputError, Item, Record, Sink, Source, Table, as_text, json};
use sizes::{FORM, is_list, is_number};

const FIELD: &str = "stack";

/// Numbers in some order may be of many puzzles, so the file must say that they are a stack.
pub(super) fn recognises(source: &Source) -> bool {
    let reads = || input::first(source, read_each).is_some();
    if has_records(source) {
        json::has_key(source, FIELD) && reads()
    } else if let Some(table) = table(source) {
        table.starts_with(FIELD, is_list) || reads()
    } else {
        text::is_titled(source) && (reads() || text::resembles(source))
    }
}

pub(super) fn resemblance(source: &Source) -> f32 {
    let listed = json::after_key(source, FIELD).and_then(json::first_value);
    let is_like = match has_records(source) {
        true => listed.is_some_and(|value| is_list(&as_text(&value))),
        false => table(source).is_some_and(|it| it.starts_with(FIELD, is_number)) || text::resembles(source),
    };
    if is_like { 0.7 } else { 0.0 }
}

/// Reads every stack, or refuses the whole text.
pub(super) fn read_each(source: &Source, sink: Sink<Stack>) -> Result<(), InputError> {
    let mut read = |line, item: Item| {
        sink(item.record(source, line, "stack", |item| Ok(Record::new(line, stack(item)?))))
    };
    if has_records(source) {
        source.check_lines(json::comments(source), rules::check_remark)?;
        json::read_each(source, None, read)
    } else if let Some(table) = table(source) {
        source.check_lines(table.titles(), rules::check_remark)?;
        table.read_each(|_| true, |line, row| read(line, Item::Named(row))).map(drop)
    } else {
        text::read(source, sink)
    }
}

fn has_records(source: &Source) -> bool {
    json::is_json(source) && source.head().contains('{')
}

/// The word alone may be a title, above lines whose commas part sizes and not cells.
fn table(source: &Source) -> Option<Table<'_>> {
    Table::find(source, FIELD).filter(|table| table.named_columns() > 1 || table.starts_with(FIELD, is_list))
}

fn stack(item: &Item) -> Result<Stack, String> {
    let fields = match item {
        Item::Named(fields) => fields,
        Item::Bare(list) => return sizes::stack(&as_text(list)),
    };
    let list = fields.get(FIELD)?.ok_or_else(|| format!("it has no `{FIELD}`; {FORM}"))?;
    let stack = sizes::stack(&as_text(list))?;
    let is_other = |name: &str| ![FIELD, "id"].iter().any(|read| name.eq_ignore_ascii_case(read));
    let mut others = fields.iter().filter(|(name, _)| is_other(name));
    others.try_for_each(|(name, value)| rules::check_field(name, value, &stack)).map(|()| stack)
}
