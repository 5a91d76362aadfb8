//! A tray from the fields of a JSON object or a CSV row.

use super::numbers::{self, FORM, Goal};
use super::{goals, marks};
use crate::input::{Fields, Item, as_text, json::first_value, quoted};
use crate::puzzles::sliding_tile::tray::{Costs, Tray};

/// The names of the field that holds the tiles.
pub(super) const TILES: [&str; 2] = ["tiles", "puzzle"];
/// Fields that must agree with the number of tiles.
const SIDES: [&str; 6] = ["side", "width", "height", "rows", "cols", "columns"];

pub(super) fn tray(item: &Item, usual: Goal, costs: Costs) -> Result<Tray, String> {
    let fields = match item {
        Item::Named(fields) => fields,
        Item::Bare(tiles) => return Ok(usual.tray(numbers::tiles(&tiles.to_string())?)),
    };
    let (key, tiles) = fields.any_of(&TILES)?.ok_or_else(|| format!("it has no `tiles`; {FORM}"))?;
    let tray = stated(fields, numbers::tiles(&as_text(tiles))?, usual)?;
    let is_read = |name: &str| name.eq_ignore_ascii_case(key) || name.eq_ignore_ascii_case("goal");
    let others = || fields.iter().filter(|(name, _)| !is_read(name));
    others().try_for_each(|(name, value)| marks::check_field(name, value, costs))?;
    match others().find(|(name, value)| goals::contradicts(name, value, &tray)) {
        Some((name, _)) => {
            Err(format!("`{name}` looks like a goal; write `goal`, with its tiles or \"blank last\""))
        }
        None => Ok(tray),
    }
}

/// Whether the JSON value that starts a text is a tray.
pub(super) fn starts_as_tray(json: &str) -> bool {
    first_value(json).is_some_and(|value| numbers::is_tray(&value.to_string()))
}

fn stated(fields: &Fields, tiles: Vec<u8>, usual: Goal) -> Result<Tray, String> {
    let count = tiles.len();
    for name in SIDES {
        if let Some(side) = fields.count(name)?.filter(|side| side * side != count) {
            return Err(format!("`{name}` is {side}, but there are {count} numbers; a tray must be square"));
        }
    }
    let Some(goal) = fields.get("goal")?.map(as_text) else { return Ok(usual.tray(tiles)) };
    let name = goal.to_lowercase().replace(|c: char| c.is_whitespace() || c == '_', "-");
    match (name.trim_start_matches("blank-"), numbers::tiles(&goal)) {
        ("first", _) => Ok(Goal::BlankFirst.tray(tiles)),
        ("last", _) => Ok(Goal::BlankLast.tray(tiles)),
        (_, Ok(goal)) if goal.len() == count => Ok(Tray::new(tiles, goal)),
        (_, Ok(goal)) => {
            Err(format!("`tiles` has {count} numbers and `goal` has {}; give both the same", goal.len()))
        }
        (_, Err(cause)) => Err(format!("in `goal`, which is {}: {cause}", quoted(&goal))),
    }
}
