//! A level as it was written, and the checks that make it a `Level`.

use std::collections::{HashMap, HashSet};

use super::super::level::{Level, MAX_CAPACITY, MAX_COLOURS, MAX_TUBES};
use super::marks::{self, is_no_ball};
use super::stated::Stated;
use crate::input::{Record, quoted};
use crate::text::plural;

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

fn fills_whole_tubes(tubes: &[Tube], capacity: usize, colour: fn(&str) -> String) -> bool {
    let mut counts = HashMap::<_, usize>::new();
    for ball in tubes.iter().flat_map(Tube::balls) {
        *counts.entry(colour(ball)).or_default() += 1;
    }
    capacity > 1 && !counts.is_empty() && counts.values().all(|count| count.is_multiple_of(capacity))
}

pub(super) struct Draft {
    pub(super) line: usize,
    pub(super) stated: Stated,
    pub(super) tubes: Vec<Tube>,
}

impl Draft {
    pub(super) fn finish(mut self, top_first: bool) -> Result<Record<Level>, Fault> {
        let line = self.line;
        if top_first && self.stated.top_first == Some(false) {
            return Err((
                line,
                "the file says that it lists the bottom ball first; leave out --top-first".into(),
            ));
        }
        let top_first = self.stated.top_first.unwrap_or(top_first);
        if top_first {
            self.tubes.iter_mut().for_each(|tube| tube.slots.reverse());
        }
        marks::refuse_hidden(&self.tubes)?;
        let capacity = self.checked_capacity()?;
        let mark = marks::blank_empty_places(&mut self.tubes, capacity, self.stated.e_is_empty)
            .map_err(|cause| (line, cause))?;
        marks::refuse_padding(&self.tubes, capacity).map_err(|cause| (line, cause))?;
        self.stated.reconcile(&mut self.tubes, line).map_err(|cause| (line, cause))?;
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
        // Only the counts bear out a capacity that is not stated, and that every word is a colour.
        if let Some(doubt) = part_filled(&level).next().filter(|_| self.stated.capacity.is_none()) {
            let remedy =
                "correct any typing mistake, count or mark that is no colour, or else state `capacity`";
            return Err((line, format!("{doubt}, the height of the tallest tube; {remedy}")));
        }
        let mut warnings = warnings(&level);
        warnings
            .extend(mark.map(|mark| format!("{} was read as an empty place, not a colour", quoted(&mark))));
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
        match (self.stated.capacity, (1..).zip(&self.tubes).find(|(_, tube)| tube.slots.len() > MAX_CAPACITY))
        {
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

/// Says of each colour whose balls fill no whole tubes how many it has.
fn part_filled(level: &Level) -> impl Iterator<Item = String> {
    let mut counts = vec![0usize; level.colours.len()];
    level.tubes.iter().flatten().for_each(|&ball| counts[usize::from(ball)] += 1);
    let odd = level.colours.iter().zip(counts).filter(|(_, count)| !count.is_multiple_of(level.capacity));
    odd.map(|(colour, count)| {
        let (name, balls) = (quoted(colour), plural(count, "ball"));
        format!("the colour {name} has {balls}, which is no multiple of the capacity {}", level.capacity)
    })
}

fn warnings(level: &Level) -> Vec<String> {
    let mut warnings: Vec<_> =
        part_filled(level).map(|doubt| doubt + "; check for a typing mistake").collect();
    let mut spellings = HashSet::new();
    for colour in &level.colours {
        let name = quoted(colour);
        if !spellings.insert(colour.to_lowercase()) {
            warnings.push(format!(
                "{name} differs from another colour only in letter case, and was kept apart as it fills its own tubes"
            ));
        }
    }
    if is_full(level) {
        warnings
            .push("the level has no empty tube, so no ball can move; write - for each, or [] in JSON".into());
    }
    warnings
}
