//! Prose beside a level: what it says of the capacity, and where it passes for a tube.

use std::collections::HashMap;

use super::draft::{Fault, Tube};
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

/// Under a stated capacity a colour may have one ball, so any line could pass for a tube. This refuses one that has
/// a word with markup, or a word among colours that are letters or numbers, and a last line of new words.
pub(super) fn refuse_as_tubes(tubes: &[Tube], capacity: usize) -> Result<(), Fault> {
    let mut counts = HashMap::<_, usize>::new();
    for ball in tubes.iter().flat_map(Tube::balls) {
        *counts.entry(ball.to_lowercase()).or_default() += 1;
    }
    let count = |ball: &str| counts[&ball.to_lowercase()];
    let is_word = |ball: &str| ball.chars().count() > 1 && ball.parse::<u32>().is_err();
    let colours = || counts.iter().filter(|&(_, &count)| count > 1).map(|(colour, _)| colour);
    let are_letters = colours().next().is_some() && !colours().any(|colour| is_word(colour));
    let stray = |(at, tube): (usize, &Tube)| {
        let has_own_line = tubes.iter().filter(|other| other.line == tube.line).count() == 1;
        let stands_apart = tube.balls().count() > 1 || tubes[..at].last().is_some_and(Tube::is_empty);
        let is_footer = at + 1 == tubes.len() && stands_apart && tube.balls().all(|ball| count(ball) == 1);
        let is_stray = |&ball: &&str| {
            let has_markup = ball.contains(['[', ']', '{', '}', ':', '=']);
            let is_prose = count(ball) == 1 && has_own_line && (are_letters || is_footer);
            is_word(ball) && !count(ball).is_multiple_of(capacity) && (has_markup || is_prose)
        };
        let cause = format!(
            "{} may be no colour; start a remark with #, write - for an empty tube, or give the level as JSON",
            quoted(tube.balls().find(is_stray)?)
        );
        Some((tube.line, cause))
    };
    tubes.iter().enumerate().find_map(stray).map_or(Ok(()), Err)
}
