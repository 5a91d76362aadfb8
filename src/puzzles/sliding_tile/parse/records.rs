//! A tray from the fields of a JSON object or a CSV row.

use super::goals;
use super::numbers::{self, FORM, Goal};
use crate::input::{Fields, quoted, scalar};
use crate::puzzles::sliding_tile::tray::Tray;

/// Fields that must agree with the number of tiles.
const SIDES: [&str; 6] = ["side", "width", "height", "rows", "cols", "columns"];

pub(super) fn tray(fields: &Fields, usual: Goal) -> Result<Tray, String> {
    let tray = stated(fields, usual)?;
    let is_read = |name: &str| name.eq_ignore_ascii_case("tiles") || name.eq_ignore_ascii_case("goal");
    match fields.iter().find(|(name, value)| !is_read(name) && goals::contradicts(name, value, &tray)) {
        Some((name, _)) => {
            Err(format!("`{name}` looks like a goal; write `goal`, with its tiles or \"blank last\""))
        }
        None => Ok(tray),
    }
}

fn stated(fields: &Fields, usual: Goal) -> Result<Tray, String> {
    let text = |name| {
        Ok::<_, String>(fields.get(name)?.map(|value| scalar(value).unwrap_or_else(|| value.to_string())))
    };
    let tiles = numbers::tiles(&text("tiles")?.ok_or_else(|| format!("it has no `tiles`; {FORM}"))?)?;
    for name in SIDES {
        if let Some(side) = fields.count(name)?.filter(|side| side * side != tiles.len()) {
            return Err(format!(
                "`{name}` is {side}, but there are {} numbers; a tray must be square",
                tiles.len()
            ));
        }
    }
    let Some(goal) = text("goal")? else { return Ok(usual.tray(tiles)) };
    let goal = match goal.to_lowercase().replace([' ', '_'], "-").trim_start_matches("blank-") {
        "first" => return Ok(Goal::BlankFirst.tray(tiles)),
        "last" => return Ok(Goal::BlankLast.tray(tiles)),
        _ => numbers::tiles(&goal)
            .map_err(|cause| format!("in `goal`, which is {}: {cause}", quoted(&goal)))?,
    };
    if goal.len() != tiles.len() {
        return Err(format!(
            "`tiles` has {} numbers and `goal` has {}; give both the same",
            tiles.len(),
            goal.len()
        ));
    }
    Ok(Tray::new(tiles, goal))
}
