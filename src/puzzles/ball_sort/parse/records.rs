//! Levels from JSON values and from rows of CSV.

use serde_json::Value;

use super::draft::Draft;
use super::marks::normalised;
use super::order;
use super::slots::{Tube, is_no_ball};
use super::stated::Stated;
use super::text::tubes::{Layout, check_spelling, spell_out};
use crate::input::{Fields, InputError, Item, Record, Source, found, scalar};
use crate::puzzles::ball_sort::rules::level::Level;

/// The names of the field that lists the tubes.
pub(super) const TUBES: [&str; 8] =
    ["tubes", "bottles", "flasks", "vials", "stacks", "beakers", "jars", "containers"];
/// The names of the field that lists the balls, where a tube is an object.
const BALLS: [&str; 7] = ["balls", "colors", "colours", "contents", "content", "items", "values"];

/// The level of a JSON value, or of a CSV file's row.
pub(super) fn level(
    source: &Source,
    line: usize,
    item: Item,
    heading: &Stated,
    is_row: bool,
) -> Result<Record<Level>, InputError> {
    item.record(source, line, "level", |item| {
        let (tubes, mut stated) = match item {
            Item::Named(fields) => split(fields, heading, source)?,
            Item::Bare(tubes) => (tubes, Stated::default()),
        };
        let tubes = match tubes.as_str().filter(|_| is_row) {
            Some(cell) if cell.starts_with('[') => {
                let broken = |error| format!("`tubes` is broken JSON: {error} of the cell");
                of_array(line, &serde_json::from_str(cell).map_err(broken)?, &mut stated)?
            }
            Some(cell) => of_text(line, cell, stated.capacity.or(heading.capacity))?,
            None => of_array(line, tubes, &mut stated)?,
        };
        stated.inherit(heading);
        Draft { line, stated, tubes }.finish(source).map_err(|(_, cause)| cause)
    })
}

/// The tubes, and what the other fields say of them.
fn split<'a>(fields: &'a Fields, heading: &Stated, source: &Source) -> Result<(&'a Value, Stated), String> {
    let (key, tubes) = fields.any_of(&TUBES)?.ok_or("`tubes` is missing; it lists the balls of each tube")?;
    let mut stated = Stated::default();
    let mut others = fields.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(key));
    others.try_for_each(|(name, value)| stated.note(name, value))?;
    for (name, value) in fields.iter().filter(|_| stated.top_first.or(heading.top_first).is_none()) {
        order::check_field(value, source).map_err(|cause| format!("in `{name}`, {cause}"))?;
    }
    Ok((tubes, stated))
}

/// Reads a cell with `;` between tubes.
fn of_text(line: usize, cell: &str, capacity: Option<usize>) -> Result<Vec<Tube>, String> {
    let mut tubes = Layout::of(cell).tubes((line, cell));
    spell_out(&mut tubes, capacity);
    check_spelling(&tubes, capacity)?;
    Ok(tubes)
}

fn of_array(line: usize, tubes: &Value, stated: &mut Stated) -> Result<Vec<Tube>, String> {
    let no_level = || format!("{} is not a level; write an array of tubes", found(tubes));
    tubes
        .as_array()
        .ok_or_else(no_level)?
        .iter()
        .map(|tube| Ok(Tube { line, slots: slots(tube, stated)? }))
        .collect()
}

fn slots(tube: &Value, stated: &mut Stated) -> Result<Vec<String>, String> {
    let no_tube =
        || format!(r#"{} is not a tube; write an array such as ["red", "blue"], or []"#, found(tube));
    match tube {
        Value::Array(balls) => balls.iter().map(slot).collect(),
        Value::String(word) if is_no_ball(word.trim()) => Ok(Vec::new()),
        Value::Object(fields) => {
            let (balls, others): (Vec<_>, Vec<_>) =
                fields.iter().partition(|(name, _)| BALLS.contains(&&*name.to_lowercase()));
            let [(_, Value::Array(balls))] = balls[..] else { return Err(no_tube()) };
            others.into_iter().try_for_each(|(name, value)| stated.note(name, value))?;
            balls.iter().map(slot).collect()
        }
        _ => Err(no_tube()),
    }
}

fn slot(ball: &Value) -> Result<String, String> {
    let word = if ball.is_null() { Some(String::new()) } else { scalar(ball) };
    word.map(normalised).ok_or_else(|| format!("{} is not a colour; write a name or a number", found(ball)))
}
