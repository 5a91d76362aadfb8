//! Tubes in brackets, as programs print lists: `[red, blue]` a line, or Python's `[['red', 'blue'], []]`.

use super::tubes::is_skipped;
use crate::input::{Source, json};
use crate::puzzles::ball_sort::parse::stated::is_setting;

const OPENING: [char; 2] = ['[', '('];
const CLOSING: [char; 2] = [']', ')'];

/// The same tubes as plain text, line for line. `None` for JSON, and for a text that is not such lists.
pub(crate) fn as_text(source: &Source) -> Option<Source> {
    let text = source.text();
    let is_json = json::is_json(source) && source.head().contains('{')
        || json::is_nested_array(source) && json::starts_well(source);
    if is_json || !source.head().contains(OPENING) {
        return None;
    }
    let (mut plain, mut depth, mut any, mut is_open) = (String::new(), 0_isize, false, false);
    for line in text.lines() {
        match lists(line).filter(|_| !is_skipped(line) && !is_setting(line)) {
            Some(tubes) => {
                let starts_level = depth == 0 && line.matches(OPENING).count() > tubes.len();
                // Nothing would stand between this level and the last.
                if starts_level && is_open && tubes.len() == 1 {
                    return None;
                }
                depth += line.matches(OPENING).count() as isize - line.matches(CLOSING).count() as isize;
                if depth > 1 && !tubes.is_empty() && line.matches(OPENING).count() > tubes.len() {
                    return None;
                }
                (any, is_open) = (any || !tubes.is_empty(), !tubes.is_empty());
                plain += &tubes.join(";");
            }
            None => {
                is_open &= !line.trim().is_empty();
                plain += line;
            }
        }
        plain.push('\n');
    }
    (any && depth == 0).then(|| source.rewritten(plain))
}

/// The innermost lists of a line that has nothing else but a label, each with commas between its balls.
fn lists(line: &str) -> Option<Vec<String>> {
    let is_punctuation = |text: &str| text.chars().all(|c| c.is_whitespace() || "[](),;".contains(c));
    let (label, mut rest) =
        line.split_at(line.find(OPENING).or(line.find(CLOSING).filter(|_| is_punctuation(line)))?);
    // YAML starts each item with a dash.
    if !is_punctuation(label) && label.trim() != "-" && !label.trim_end().ends_with([':', '=']) {
        return None;
    }
    let mut tubes = Vec::new();
    while let Some((before, after)) = rest.split_once(CLOSING).filter(|(before, _)| before.contains(OPENING))
    {
        let (between, inside) = before.rsplit_once(OPENING)?;
        if !is_punctuation(between) || !tubes.is_empty() && between.contains(OPENING) || inside.contains(';')
        {
            return None;
        }
        let balls =
            inside.trim().trim_end_matches(',').split(',').map(|ball| ball.trim().trim_matches(['"', '\'']));
        tubes.push(
            balls.map(|ball| if ball.trim().is_empty() { "-" } else { ball }).collect::<Vec<_>>().join(","),
        );
        rest = after;
    }
    let rest = rest.split('#').next().unwrap_or(rest);
    (is_punctuation(rest) && (tubes.is_empty() || !rest.contains(OPENING))).then_some(tubes)
}
