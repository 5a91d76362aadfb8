//! Rows as Python writes them: tuples or lists, with single quotes and a comma at the end.

use super::{Source, json};

/// The same rows as JSON, line for line. `None` if the text is JSON already, or is not such a value or an
/// assignment of one.
pub(crate) fn as_json(source: &Source) -> Option<Source> {
    let (before, value) = source.text().split_at(source.head().find(['(', '['])?);
    let is_value = before.trim().is_empty() || before.trim_end().ends_with('=');
    if !is_value || source.head().contains('{') || json::is_json(source) && json::starts_well(source) {
        return None;
    }
    let mut json = "\n".repeat(before.matches('\n').count());
    for (at, symbol) in value.char_indices() {
        match symbol {
            '(' => json.push('['),
            ')' => json.push(']'),
            '\'' => json.push('"'),
            ',' if value[at + 1..].trim_start().starts_with([')', ']']) => {}
            _ => json.push(symbol),
        }
    }
    Some(source.rewritten(json)).filter(json::starts_well)
}
