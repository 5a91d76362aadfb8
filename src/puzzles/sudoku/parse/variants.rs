//! Signs that a puzzle has more rules than rows, columns and boxes. Solved without them, it would be another.

use serde_json::Value;

use super::line::section;
use crate::input::{as_text, quoted};

/// Without spaces and hyphens. `Killer` alone is also a name for a hard level.
const NAMES: [&str; 14] = [
    "diagonal",
    "jigsaw",
    "windoku",
    "hypersudoku",
    "antiknight",
    "antiking",
    "nonconsecutive",
    "killersudoku",
    "sudokux",
    "xsudoku",
    "cages",
    "thermo",
    "kropki",
    "irregular",
];
const RULE_FIELDS: [&str; 4] = ["variant", "type", "rules", "constraints"];
/// Fields and sections that only a variant has.
const EXTRAS: [&str; 5] = ["regions", "thermos", "diagonals", "arrows", "killer"];

/// The variant that one word of the text names, or two in a row, unless the text denies it.
fn named(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase();
    let words: Vec<_> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let name_at = |at: usize| {
        let next = words.get(at + 1).copied().unwrap_or_default();
        let is_spelled =
            |name: &&str| name.strip_prefix(words[at]).is_some_and(|rest| rest.is_empty() || rest == next);
        let name = NAMES.into_iter().find(is_spelled)?;
        let is_denied = words[..at].last().is_some_and(|word| ["not", "non", "without"].contains(word));
        // The clues of a classic puzzle may have diagonal symmetry.
        let is_symmetry = name == "diagonal" && text.contains("symmetr");
        (!is_denied && !is_symmetry).then_some(name)
    };
    (0..words.len()).find_map(name_at)
}

fn refusal(what: &str) -> String {
    format!(
        "{} speaks of a variant, and only classic Sudoku is solved; remove it if the puzzle is classic",
        quoted(what)
    )
}

pub(super) fn check_text(text: &str) -> Result<(), String> {
    if text.bytes().max() < Some(b'A') || !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return Ok(());
    }
    // SadMan's comments start with a letter for their kind, as in `#Djigsaw`.
    let untagged =
        text.strip_prefix('#').and_then(|rest| rest.strip_prefix(|c: char| c.is_ascii_uppercase()));
    if let Some(name) = named(text).or_else(|| named(untagged?)) {
        return Err(refusal(name));
    }
    let is_rule = |(name, value): (&str, &str)| is_other_rule(name.trim_matches(['#', ' ']), value);
    if section(text).is_some_and(is_extra) || text.split_once([':', '=']).is_some_and(is_rule) {
        return Err(refusal(text.trim()));
    }
    Ok(())
}

pub(super) fn check_field(name: &str, value: &Value) -> Result<(), String> {
    let text = as_text(value).to_lowercase();
    let is_set = !["", "0", "false", "no", "none", "null", "[]", "{}"].contains(&&*text);
    let field = format!("{name}: {text}");
    // The keys of an object, such as `{"diagonal": false}`, name a variant without choosing it.
    if let Value::Object(inner) = value {
        inner.iter().try_for_each(|(name, value)| check_field(name, value))?;
    }
    let said = if value.is_object() { name } else { &field };
    if is_set && (is_extra(name) || named(said).is_some() || is_other_rule(name, &text)) {
        return Err(refusal(&field));
    }
    Ok(())
}

fn is_extra(name: &str) -> bool {
    EXTRAS.iter().any(|extra| name.eq_ignore_ascii_case(extra))
}

fn is_other_rule(name: &str, value: &str) -> bool {
    RULE_FIELDS.iter().any(|field| name.eq_ignore_ascii_case(field))
        && ["x", "killer", "hyper"].contains(&&*value.trim().to_lowercase())
}
