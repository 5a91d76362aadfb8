//! Levels from files, in every form that people keep them in.

mod draft;
#[cfg(test)]
mod tests;
mod text;
mod tubes;

use serde_json::Value;

use self::draft::{Draft, Tube};
use super::level::Level;
use crate::input::json::{self, Item};
use crate::input::{InputError, Record, Source, Table, quoted, scalar};

const NO_TUBES: &str = "`tubes` is missing; it lists the balls of each tube";

/// A cheap guess at whether the text is meant to hold levels, right or wrong.
///
/// Any word can be a colour, so a grid of another puzzle may pass for tubes: ask stricter readers first.
pub(super) fn recognises(source: &Source) -> bool {
    if json::is_json(source) {
        json::is_nested_array(source) || ["tubes", "capacity"].iter().any(|key| json::has_key(source, key))
    } else {
        text::has_tubes(source.head()) || Table::find(source, "tubes").is_some()
    }
}

/// Reads every level, or refuses the whole text.
pub(super) fn parse(source: &Source) -> Result<Vec<Record<Level>>, InputError> {
    if !json::is_json(source) {
        if let Some(table) = Table::find(source, "tubes").filter(|table| table.named_columns() > 1) {
            return read_table(source, &table);
        }
        return text::read(source);
    }
    let record = |line, tubes: &Value, capacity| {
        let draft = Draft { line, capacity, tubes: tubes_of(line, tubes)? };
        draft.finish(source.is_top_first()).map_err(|(_, cause)| cause)
    };
    json::read_each(source, None, |line, item| match item {
        Item::Bare(tubes) => record(line, &tubes, None).map_err(|cause| source.error(line, cause)),
        Item::Object(fields) => fields.record(source, line, "level", |fields| {
            let tubes = fields.get("tubes")?.ok_or(NO_TUBES)?;
            record(line, tubes, fields.count("capacity")?)
        }),
    })
}

/// Reads CSV whose `tubes` cells hold JSON arrays, or text with `;` between tubes.
fn read_table(source: &Source, table: &Table) -> Result<Vec<Record<Level>>, InputError> {
    table.read_each(&["id", "name", "capacity", "tubes"], |line, fields| {
        fields.record(source, line, "level", |fields| {
            let cell = fields.text("tubes")?.ok_or(NO_TUBES)?;
            let capacity = fields.count("capacity")?;
            let tubes = if cell.starts_with('[') {
                let broken = |error| format!("`tubes` is broken JSON: {error} of the cell");
                tubes_of(line, &serde_json::from_str(&cell).map_err(broken)?)?
            } else {
                let mut tubes = tubes::Layout::of(&cell).tubes((line, &cell));
                tubes::spell_out(&mut tubes, capacity);
                tubes
            };
            Draft { line, capacity, tubes }.finish(source.is_top_first()).map_err(|(_, cause)| cause)
        })
    })
}

fn tubes_of(line: usize, tubes: &Value) -> Result<Vec<Tube>, String> {
    let found = |value: &Value| quoted(&value.as_str().map_or_else(|| value.to_string(), str::to_owned));
    let slot = |ball: &Value| match ball {
        Value::Null => Ok(String::new()),
        _ => scalar(ball).ok_or_else(|| format!("{} is not a colour; write a name or a number", found(ball))),
    };
    let tube = |tube: &Value| match tube {
        Value::Array(balls) => Ok(Tube { line, slots: balls.iter().map(slot).collect::<Result<_, _>>()? }),
        Value::String(word) if draft::is_no_ball(word.trim()) => Ok(Tube { line, slots: Vec::new() }),
        _ => Err(format!(r#"{} is not a tube; write an array such as ["red", "blue"], or []"#, found(tube))),
    };
    let tubes = tubes
        .as_array()
        .ok_or_else(|| format!("{} is not a level; write an array of tubes", found(tubes)))?;
    tubes.iter().map(tube).collect()
}
