//! Goals that are stated elsewhere than in a record's `goal`. Passing one over would solve another puzzle than was
//! meant, so each must be the goal that is used.

use serde_json::Value;

use super::numbers::{self, Goal};
use crate::input::{as_text, is_off, quoted};
use crate::puzzles::sliding_tile::tray::Tray;

/// Any word that holds one of these speaks of a goal.
const SURE: [&str; 4] = ["goal", "target", "desired", "destination"];
/// These do so as a heading, but also stand in remarks such as `solved in 31 moves`.
pub(super) const LIKELY: [&str; 4] = ["final", "end", "solved", "solution"];

pub(super) fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn speaks_of_a_goal(words: &[String]) -> bool {
    words.iter().any(|word| SURE.iter().any(|sure| word.contains(sure)))
}

/// The goal in `blank last`, `blankFirst` or `the blank is at the end`.
fn named(words: &[String]) -> Option<Goal> {
    let place = words.iter().find_map(|word| match word.trim_start_matches("blank") {
        "first" | "top" => Some(Goal::BlankFirst),
        "last" | "end" | "bottom" => Some(Goal::BlankLast),
        _ => None,
    });
    place.filter(|_| words.iter().any(|word| word.starts_with("blank")))
}

/// Whether the tiles are in an order that people set as a goal: up or down along the rows, the columns or a spiral,
/// with the blank at either end or in the middle.
pub(super) fn is_customary(tiles: &[u8]) -> bool {
    let (count, side) = (tiles.len(), tiles.len().isqrt());
    let is_in_order = |place: &dyn Fn(usize, usize) -> usize| {
        let mut path = vec![0; count];
        (0..count).for_each(|cell| path[place(cell / side, cell % side)] = tiles[cell]);
        let has_blank_in_place =
            [0, count - 1].into_iter().chain((side % 2 == 1).then_some(count / 2)).any(|at| path[at] == 0);
        path.retain(|&tile| tile != 0);
        has_blank_in_place && (path.is_sorted() || path.iter().rev().is_sorted())
    };
    let spiral = |row: usize, column: usize| {
        let ring = row.min(column).min(side - 1 - row.max(column));
        let (inner, along) = (side - 2 * ring, row + column - 2 * ring);
        count - inner * inner + if row <= column { along } else { 4 * (inner - 1) - along }
    };
    is_in_order(&|row, column| row * side + column)
        || is_in_order(&|row, column| column * side + row)
        || is_in_order(&spiral)
}

/// Refuses a title or a comment that may state another goal than the `usual` one.
pub(super) fn check_line(line: &str, usual: Goal) -> Result<(), String> {
    let (text, comment) = line.split_once('#').unwrap_or((line, ""));
    let mut parts = [(text, false), (comment, true)].into_iter();
    let doubtful = parts.find(|&(part, is_comment)| may_state_another(part, is_comment, usual));
    doubtful.map_or(Ok(()), |(part, _)| Err(refusal(part.trim())))
}

pub(super) fn refusal(text: &str) -> String {
    format!(
        r#"{} may name a goal, which only a record can have: write {{"tiles": […], "goal": […]}}, or remove it and use --blank-last or --blank-first"#,
        quoted(text)
    )
}

fn may_state_another(text: &str, is_comment: bool, usual: Goal) -> bool {
    let words = words(text);
    if let Some(goal) = named(&words) {
        return goal != usual;
    }
    let is_sure = speaks_of_a_goal(&words);
    if !is_sure && !words.iter().any(|word| LIKELY.contains(&word.trim_end_matches("state"))) {
        return false;
    }
    let listed = text
        .split_once([':', '='])
        .map_or(text.trim_start_matches(|c: char| c.is_alphabetic() || c == ' '), |parts| parts.1);
    match numbers::tiles(listed) {
        // Outside a comment, the line would be read as a tray to solve.
        Ok(tiles) => !is_comment || usual.tray(tiles.clone()).goal() != tiles,
        Err(_) => is_sure || words.len() <= 3 && !text.contains(|c: char| c.is_ascii_digit()),
    }
}

/// Whether a field besides `tiles` and `goal` may state another goal than the tray's.
pub(super) fn contradicts(name: &str, value: &Value, tray: &Tray) -> bool {
    if let Value::Object(inner) = value {
        return inner.iter().any(|(name, value)| contradicts(name, value, tray));
    }
    let text = as_text(value).to_lowercase();
    let is_used = |goal: Goal| goal.tray(tray.tiles().into()).goal() == tray.goal();
    let is_off = is_off(&text);
    if value.is_null() || text.is_empty() {
        false
    } else if let Some(goal) = named(&words(name)) {
        is_used(goal) == is_off
    } else if let Some(goal) = named(&words(&format!("{name} {text}"))) {
        !is_used(goal)
    } else if let Ok(tiles) = numbers::tiles(&text) {
        let is_label = ["id", "name"].iter().any(|label| name.eq_ignore_ascii_case(label));
        !is_label && tiles != tray.goal() && (tiles != tray.tiles() || speaks_of_a_goal(&words(name)))
    } else {
        // A number or a truth, as under `target_moves` or `goal_reached`, is no arrangement.
        speaks_of_a_goal(&words(name)) && !is_off && text != "true" && text.parse::<u16>().is_err()
    }
}
