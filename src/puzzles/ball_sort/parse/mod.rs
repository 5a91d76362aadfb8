//! Levels from files, in every form that people keep them in.
//!
//! Any word can be a colour, so doubtful text is settled by counting balls: a reading stands if its colours fill whole
//! tubes. That tells a title from a tube, `abba` from a colour's name, and a break between levels from mere spacing.

mod draft;
mod evidence;
mod heading;
mod marks;
mod order;
mod records;
mod remarks;
mod slots;
mod stated;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use self::draft::PARTIAL_COLOURS;
pub(super) use self::evidence::resemblance;
use self::heading::Heading;
pub(crate) use self::order::TOP_FIRST;
use self::records::TUBES;
use self::stated::is_setting;
use self::text::brackets;
use super::rules::level::Level;
use crate::input::{self, InputError, Item, Sink, Source, Table, json};

/// Any word can be a colour, so there are two kinds of evidence: the file speaks of tubes, or its first level
/// reads, which it does only if its colours fill whole tubes. Where they need not, it must also look like a level.
pub(super) fn recognises(source: &Source) -> bool {
    let speaks_of_tubes = match json::is_json(source) {
        true => ["tubes", "bottles", "flasks", "vials"].iter().any(|key| json::has_key(source, key)),
        false => table(source).is_some(),
    };
    let is_borne_out = |level: Level| level.part_filled().next().is_none() || resemblance(source) > 0.0;
    speaks_of_tubes || input::first(source, read_each).is_some_and(is_borne_out)
}

/// Reads every level, or refuses the whole text.
pub(super) fn read_each(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    let check_order = |line: &str| match order::check_remark(line, source) {
        Err(_) if is_setting(line) => Ok(()),
        verdict => verdict,
    };
    if let Some(table) = table(source) {
        source.check_lines(table.titles(), check_order)?;
        let mut heading = Heading::new(source, table.titles());
        let read =
            |line, row| sink(records::level(source, line, Item::Named(row), heading.above(line)?, true));
        return table.read_each(|_| true, read).map(drop);
    }
    let unbracketed = brackets::as_text(source);
    if unbracketed.is_some() || !json::is_json(source) {
        source.check_lines(source.lines(), check_order)?;
        return text::read(unbracketed.as_ref().unwrap_or(source), sink);
    }
    source.check_lines(json::comments(source), check_order)?;
    let mut heading = Heading::new(source, json::comments(source));
    json::read_each(source, None, |line, item| {
        sink(records::level(source, line, item, heading.above(line)?, false))
    })
}

fn table(source: &Source) -> Option<Table<'_>> {
    let find = |name| Table::find(source, name).filter(|table| table.named_columns() > 1);
    TUBES.into_iter().filter(|_| !json::is_json(source)).find_map(find)
}
