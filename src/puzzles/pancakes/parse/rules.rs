//! Remarks and fields that may state other rules. Passing one over would solve another puzzle than was meant.

use serde_json::Value;

use super::sizes;
use crate::input::{as_text, is_off, quoted};
use crate::puzzles::pancakes::stack::Stack;

/// A word that starts with one of these speaks of other pieces, or of another goal.
const OTHER_RULES: [&str; 8] =
    ["burn", "signed", "heavy", "weighted", "tiles", "goal", "target", "descending"];

const RULES: &str = "pancakes are plain, listed from the top, and end with the smallest on top";

fn speaks_of_other_rules(text: &str) -> bool {
    let text = text.to_lowercase();
    let words = || text.split(|symbol: char| !symbol.is_alphabetic());
    let first_end = words().find(|word| word.starts_with("top") || word.starts_with("bottom"));
    first_end.is_some_and(|end| end.starts_with("bottom"))
        || words().any(|word| OTHER_RULES.iter().any(|start| word.starts_with(start)))
}

/// Refuses a title or a comment that may state other rules.
pub(super) fn check_remark(text: &str) -> Result<(), String> {
    if speaks_of_other_rules(text) { Err(refusal(&quoted(text.trim()))) } else { Ok(()) }
}

/// The same, for a field besides the stack.
pub(super) fn check_field(name: &str, value: &Value, stack: &Stack) -> Result<(), String> {
    let (key, text) = (name.to_lowercase(), as_text(value).to_lowercase());
    let is_off = is_off(&text);
    let is_doubtful = match sizes::stack(&text) {
        _ if value.is_null() || text.is_empty() => false,
        Ok(other) if other.sizes().len() > 1 && other.sizes().len() == stack.sizes().len() => {
            !other.sizes().is_sorted() && (other != *stack || speaks_of_other_rules(name))
        }
        _ if key.starts_with("top") && key.ends_with("first") => is_off,
        // A count, as under `target_moves`, is no rule.
        _ if text.parse().is_ok_and(|count: u32| count > 1) => false,
        _ => !is_off && speaks_of_other_rules(&format!("{name} {text}")),
    };
    if is_doubtful { Err(refusal(&format!("`{name}`"))) } else { Ok(()) }
}

fn refusal(what: &str) -> String {
    format!("{what} may state other rules, but {RULES}; remove it if these are")
}
