//! Words that mark a file as another puzzle's, although its numbers make trays.

use serde_json::Value;

use super::goals::words;
use crate::input::{as_text, is_off, quoted};
use crate::puzzles::sliding_tile::tray::Costs;

/// Refuses a line that speaks of pancakes, or of heavy tiles where every move costs 1.
pub(super) fn check_line(line: &str, costs: Costs) -> Result<(), String> {
    let domain = words(line).iter().find_map(|word| match &**word {
        "pancake" | "pancakes" => Some("pancakes"),
        "heavy" if costs == Costs::Unit => Some("sliding-tile-heavy"),
        _ => None,
    });
    domain.map_or(Ok(()), |domain| {
        Err(format!("{} speaks of another puzzle; use --domain {domain}, or remove it", quoted(line)))
    })
}

/// The same, for a record's field. A label may say anything.
pub(super) fn check_field(name: &str, value: &Value, costs: Costs) -> Result<(), String> {
    let text = as_text(value);
    let is_label = ["id", "name"].iter().any(|label| name.eq_ignore_ascii_case(label));
    if is_label || value.is_null() || text.is_empty() || is_off(&text.to_lowercase()) {
        return Ok(());
    }
    check_line(&format!("{name}: {text}"), costs)
}
