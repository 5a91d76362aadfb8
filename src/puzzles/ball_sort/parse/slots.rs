//! A tube as it was written, and the counts of its colours.

use std::collections::HashMap;

const NO_BALL: [&str; 21] = [
    "", "-", "–", "—", "_", ".", "·", "□", "∅", "-1", "empty", "air", "none", "null", "nil", "nan", "n/a",
    "blank", "(empty)", "<empty>", "()",
];

pub(super) fn is_no_ball(word: &str) -> bool {
    NO_BALL.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

/// The line at fault, and the cause.
pub(super) type Fault = (usize, String);

/// A tube's words in the file's order: colours, and words for no ball.
#[derive(Clone)]
pub(super) struct Tube {
    pub(super) line: usize,
    pub(super) slots: Vec<String>,
}

impl Tube {
    pub(super) fn balls(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.slots.iter().map(String::as_str).filter(|slot| !is_no_ball(slot))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.balls().next().is_none()
    }
}

/// The most slots in a tube. Slots with no ball count, as they show how high it is.
pub(super) fn tallest(tubes: &[Tube]) -> usize {
    tubes.iter().map(|tube| tube.slots.len()).max().unwrap_or(0)
}

/// Whether there are balls, and every colour fills whole tubes, as in any level of a real game.
pub(super) fn is_balanced(tubes: &[Tube], capacity: Option<usize>) -> bool {
    fills_whole_tubes(tubes, capacity.unwrap_or(tallest(tubes)), str::to_lowercase)
}

pub(super) fn fills_whole_tubes(tubes: &[Tube], capacity: usize, colour: fn(&str) -> String) -> bool {
    let counts = counts(tubes, colour);
    capacity > 1 && !counts.is_empty() && counts.values().all(|count| count.is_multiple_of(capacity))
}

/// The balls of each colour.
pub(super) fn counts(tubes: &[Tube], colour: fn(&str) -> String) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    tubes.iter().flat_map(Tube::balls).for_each(|ball| *counts.entry(colour(ball)).or_default() += 1);
    counts
}

/// Whether the tubes were dealt as in a game, and then given more room: each colour has as many balls as the fullest
/// tube. No slip leaves the counts so even.
pub(super) fn has_headroom(tubes: &[Tube]) -> bool {
    let fullest = tubes.iter().map(|tube| tube.balls().count()).max().unwrap_or(0);
    let counts = counts(tubes, str::to_lowercase);
    fullest > 1 && counts.len() > 1 && counts.values().all(|&count| count == fullest)
}
