//! Prose beside a level: what it says of the capacity, and where it passes for a tube.

use super::slots::{Fault, Tube, counts};
use crate::input::quoted;

const OF_SIZE: [&str; 13] = [
    "hold", "holds", "per", "each", "slots", "places", "high", "tall", "deep", "height", "capacity", "max",
    "x",
];
const SPELLED: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
/// A number after one of these is a label, and a number before one of those counts something else than places.
const LABELS: [&str; 5] = ["level", "stage", "puzzle", "no", "seed"];
const COUNTED: [&str; 9] = ["tube", "bottle", "flask", "vial", "colo", "empty", "move", "step", "level"];

/// The numbers that may be a capacity, in a text such as `5 tubes, 4 balls each`.
pub(super) fn sizes(text: &str) -> Vec<usize> {
    let text = text.to_lowercase();
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if !words.iter().any(|word| OF_SIZE.contains(word)) {
        return Vec::new();
    }
    let size = |(at, word): (usize, &&str)| {
        let is_label = words[..at].last().is_some_and(|before| LABELS.contains(before));
        let is_count =
            words.get(at + 1).is_some_and(|after| COUNTED.iter().any(|noun| after.starts_with(noun)));
        let is_named = words[..at].last().is_some_and(|&before| before == "capacity");
        let number = word.parse().ok().or_else(|| SPELLED.iter().position(|spelled| spelled == word));
        number.filter(|_| is_named || !is_label && !is_count)
    };
    words.iter().enumerate().filter_map(size).collect()
}

/// Where a colour may have one ball, any line could pass for a tube. This refuses a first or last one of which half
/// is words that come nowhere else.
pub(super) fn refuse_as_tubes(tubes: &[Tube]) -> Result<(), Fault> {
    let counts = counts(tubes, str::to_lowercase);
    let is_stray = |ball: &&str| {
        ball.chars().count() > 1 && ball.parse::<u32>().is_err() && counts[&ball.to_lowercase()] == 1
    };
    for tube in tubes.first().into_iter().chain(tubes.last()) {
        let has_own_line = tubes.iter().filter(|other| other.line == tube.line).count() == 1;
        let strays: Vec<_> = tube.balls().filter(is_stray).collect();
        if has_own_line && !strays.is_empty() && 2 * strays.len() >= tube.balls().count() {
            let remedy = "start a remark with #, or give the level as JSON";
            return Err((tube.line, format!("{} may be no colour; {remedy}", quoted(strays[0]))));
        }
    }
    Ok(())
}
