//! Whether a text that does not read is meant to hold levels. Any file has words, so it takes a level's shape.

use std::collections::HashSet;

use super::slots::{Tube, counts, tallest};
use super::stated::is_setting;
use super::text::brackets;
use super::text::titles::MAX_TITLE_LINES;
use super::text::tubes::{Layout, are_single_words, is_skipped, letters};
use crate::input::{Source, json};
use crate::puzzles::ball_sort::rules::level::{MAX_CAPACITY, MAX_TUBES};

pub(in crate::puzzles::ball_sort) fn resemblance(source: &Source) -> f32 {
    let has_shape = match brackets::as_text(source) {
        Some(unbracketed) => has_tubes(unbracketed.head()),
        None if json::is_json(source) => {
            let lists = source.head().split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
            let lists: Vec<_> = lists
                .map(|list| if list.trim().is_empty() { "-".into() } else { list.replace('\n', " ") })
                .collect();
            json::is_nested_array(source) && source.head().contains("[]") || has_tubes(&lists.join("\n"))
        }
        None => has_tubes(source.head()),
    };
    if has_shape { 0.4 } else { 0.0 }
}

/// Whether the first lines, less any titles, are tubes of words or of letters.
fn has_tubes(text: &str) -> bool {
    let layout = Layout::of(text);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_skipped(line));
    let tubes: Vec<_> = lines.flat_map(|line| layout.tubes(line)).take(MAX_TUBES).collect();
    let mut cuts = (0..tubes.len().min(MAX_TITLE_LINES + 1)).map(|titles| &tubes[titles..]);
    let states_capacity =
        text.lines().any(|line| is_setting(line) && line.to_lowercase().contains("capacity"));
    let are_dealt = |tubes: &[Tube]| are_dealt(tubes, states_capacity);
    cuts.any(|tubes| if are_single_words(tubes) { are_dealt(&letters(tubes)) } else { are_dealt(tubes) })
}

/// A level has fewer colours than tubes, give or take two slips, and they repeat. Its file shows where there is
/// room, or else as many balls of each colour, in other rows than those of a Latin square.
fn are_dealt(tubes: &[Tube], states_capacity: bool) -> bool {
    let (counts, height) = (counts(tubes, str::to_lowercase), tallest(tubes));
    let (balls, filled) =
        (counts.values().sum::<usize>(), tubes.iter().filter(|tube| !tube.is_empty()).count());
    let repeats = |tube: &Tube| tube.balls().collect::<HashSet<_>>().len() < tube.balls().count();
    let are_even = counts.values().all(|count| count * counts.len() == balls);
    let has_gap = |tube: &Tube| tube.balls().count() < tube.slots.len();
    let shows_room = states_capacity || filled < tubes.len() || tubes.iter().any(has_gap);
    let has_shape = match shows_room {
        true => counts.len() <= tubes.len() + 2 && 2 * balls >= height * filled,
        false => are_even && counts.len() > 1 && (height == 2 || tubes.iter().any(repeats)),
    };
    // Code and maps repeat their words too.
    let are_names = !counts.keys().any(|colour| colour.contains(['(', ')', '[', ']', '{', '}', '=', '@']));
    has_shape
        && are_names
        && (2..=MAX_CAPACITY).contains(&height)
        && counts.len() < balls
        && 2 * counts.len() <= balls + 2
}
