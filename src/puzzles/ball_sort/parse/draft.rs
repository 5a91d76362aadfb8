//! A level as it was written, and the checks that make it a `Level`.

use std::collections::{HashMap, HashSet};

use super::super::level::{Level, MAX_CAPACITY, MAX_COLOURS, MAX_TUBES};
use crate::input::{Record, quoted};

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

pub(super) fn is_no_ball(word: &str) -> bool {
    ["", "-", "–", "—", "empty", "air"].iter().any(|spelling| word.eq_ignore_ascii_case(spelling))
}

/// The most slots in a tube. Slots with no ball count, as they show how high it is.
pub(super) fn tallest(tubes: &[Tube]) -> usize {
    tubes.iter().map(|tube| tube.slots.len()).max().unwrap_or(0)
}

/// Whether there are balls, and every colour fills whole tubes, as in any level of a real game.
pub(super) fn is_balanced(tubes: &[Tube], capacity: Option<usize>) -> bool {
    fills_whole_tubes(tubes, capacity.unwrap_or(tallest(tubes)), str::to_lowercase)
}

fn fills_whole_tubes(tubes: &[Tube], capacity: usize, colour: fn(&str) -> String) -> bool {
    let mut counts = HashMap::<_, usize>::new();
    for ball in tubes.iter().flat_map(Tube::balls) {
        *counts.entry(colour(ball)).or_default() += 1;
    }
    capacity > 1 && !counts.is_empty() && counts.values().all(|count| count.is_multiple_of(capacity))
}

pub(super) struct Draft {
    pub(super) line: usize,
    pub(super) capacity: Option<usize>,
    pub(super) tubes: Vec<Tube>,
}

impl Draft {
    pub(super) fn finish(&self, top_first: bool) -> Result<Record<Level>, Fault> {
        let capacity = self.checked_capacity()?;
        // `B` and `b` are one colour, unless each fills tubes of its own, as blue and brown would.
        let by_case = fills_whole_tubes(&self.tubes, capacity, str::to_owned);
        let mut indices = HashMap::new();
        let mut level = Level { capacity, tubes: Vec::new(), colours: Vec::new() };
        for (number, tube) in (1..).zip(&self.tubes) {
            let balls = stack(tube, capacity, top_first)
                .map_err(|cause| (tube.line, format!("tube {number} {cause}")))?;
            let mut tube = Vec::new();
            for ball in balls {
                let key = if by_case { ball.to_owned() } else { ball.to_lowercase() };
                let index = *indices.entry(key).or_insert_with(|| {
                    level.colours.push(ball.to_owned());
                    level.colours.len() - 1
                });
                if index >= MAX_COLOURS {
                    return Err((self.line, format!("the level has over {MAX_COLOURS} colours, the limit")));
                }
                tube.push(index as u8);
            }
            level.tubes.push(tube);
        }
        let warnings = warnings(&level);
        Ok(Record { warnings, ..Record::new(self.line, level) })
    }

    fn checked_capacity(&self) -> Result<usize, Fault> {
        let count = self.tubes.len();
        if !(1..=MAX_TUBES).contains(&count) {
            return Err((self.line, format!("the level has {count} tubes; it must have 1 to {MAX_TUBES}")));
        }
        if self.tubes.iter().all(Tube::is_empty) {
            return Err((self.line, "the level has no ball; list the colours in each tube".into()));
        }
        let limit = format!("a tube holds 1 to {MAX_CAPACITY} balls");
        match (self.capacity, (1..).zip(&self.tubes).find(|(_, tube)| tube.slots.len() > MAX_CAPACITY)) {
            (Some(capacity @ 1..=MAX_CAPACITY), _) => Ok(capacity),
            (Some(capacity), _) => Err((self.line, format!("`capacity` is {capacity}; {limit}"))),
            (None, Some((number, tube))) => {
                Err((tube.line, format!("tube {number} is {} high; {limit}", tube.slots.len())))
            }
            (None, None) => Ok(tallest(&self.tubes)),
        }
    }
}

/// A tube's balls, bottom first.
fn stack(tube: &Tube, capacity: usize, top_first: bool) -> Result<Vec<&str>, String> {
    let mut slots: Vec<_> = tube.slots.iter().map(String::as_str).collect();
    if top_first {
        slots.reverse();
    }
    while slots.pop_if(|slot| is_no_ball(slot)).is_some() {}
    if slots.iter().any(|slot| is_no_ball(slot)) {
        let remedy = if top_first { "bottom ball first, leave out" } else { "top ball first, add" };
        return Err(format!("has a gap under a ball; if the file lists the {remedy} --top-first"));
    }
    if slots.len() > capacity {
        return Err(format!("has {} balls, but `capacity` is {capacity}; correct one of them", slots.len()));
    }
    match slots.iter().find(|ball| ball.contains(char::REPLACEMENT_CHARACTER)) {
        Some(ball) => Err(format!("has the garbled colour {}; save the file as UTF-8", quoted(ball))),
        None => Ok(slots),
    }
}

pub(super) fn is_full(level: &Level) -> bool {
    level.tubes.iter().all(|tube| tube.len() == level.capacity)
}

fn warnings(level: &Level) -> Vec<String> {
    let mut counts = vec![0usize; level.colours.len()];
    level.tubes.iter().flatten().for_each(|&ball| counts[usize::from(ball)] += 1);
    let mut warnings = Vec::new();
    let mut spellings = HashSet::new();
    for (colour, count) in level.colours.iter().zip(counts) {
        let (name, capacity) = (quoted(colour), level.capacity);
        if !count.is_multiple_of(capacity) {
            let balls = if count == 1 { "ball" } else { "balls" };
            warnings.push(format!(
                "the colour {name} has {count} {balls}, which is no multiple of the capacity {capacity}; \
                 check for a typing mistake"
            ));
        }
        if !spellings.insert(colour.to_lowercase()) {
            warnings.push(format!(
                "{name} differs from another colour only in letter case, and was kept apart as it fills its own tubes"
            ));
        }
    }
    if is_full(level) {
        warnings.push(
            "the level has no empty tube, so no ball can move; write - for each, or [] in JSON, since a blank \
             line is none and 0 is a colour"
                .into(),
        );
    }
    warnings
}
