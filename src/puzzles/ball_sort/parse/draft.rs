//! A level as it was written, and the checks that make it a `Level`.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::marks;
use super::order::TOP_FIRST;
use super::slots::{Fault, Tube, fills_whole_tubes, has_headroom, is_no_ball, tallest};
use super::stated::Stated;
use crate::input::{Record, Source, Switch, quoted};
use crate::puzzles::ball_sort::rules::level::{Level, MAX_CAPACITY, MAX_COLOURS, MAX_TUBES};
use crate::text::plural;

/// The switch of a source under which a colour need not fill whole tubes.
pub(crate) const PARTIAL_COLOURS: Switch =
    Switch::new("partial_colours", "A Ball Sort colour need not fill whole tubes").only_lifting_a_refusal();

pub(super) struct Draft {
    pub(super) line: usize,
    pub(super) stated: Stated,
    pub(super) tubes: Vec<Tube>,
}

impl Draft {
    pub(super) fn finish(mut self, source: &Source) -> Result<Record<Level>, Fault> {
        let line = self.line;
        let refuse = |cause| (line, cause);
        if source.has_switch(TOP_FIRST) && self.stated.top_first == Some(false) {
            return Err(refuse(
                "the file says that it lists the bottom ball first; leave out --top-first".into(),
            ));
        }
        let top_first = self.stated.top_first.unwrap_or(source.has_switch(TOP_FIRST));
        if top_first {
            self.tubes.iter_mut().for_each(|tube| tube.slots.reverse());
        }
        marks::refuse_hidden(&self.tubes)?;
        let capacity = self.checked_capacity()?;
        self.stated.reconcile(&mut self.tubes, line).map_err(refuse)?;
        if source.is_export() {
            return Ok(Record::new(line, self.level(capacity, top_first, str::to_owned)?));
        }
        // Real levels have `B` and `b` for blue and brown, and then each fills tubes of its own.
        let letter_by_case =
            |ball: &str| if ball.chars().count() == 1 { ball.into() } else { ball.to_lowercase() };
        let by_case = fills_whole_tubes(&self.tubes, capacity, letter_by_case);
        let level =
            self.level(capacity, top_first, if by_case { letter_by_case } else { str::to_lowercase })?;
        marks::refuse_padding(&self.tubes, capacity).map_err(refuse)?;
        self.check_counts(&level, source).map_err(refuse)?;
        Ok(Record::new(line, level))
    }

    pub(super) fn may_be_partial(&self, source: &Source) -> bool {
        self.stated.partial_colours.unwrap_or(source.has_switch(PARTIAL_COLOURS))
    }

    fn level(&self, capacity: usize, top_first: bool, colour: fn(&str) -> String) -> Result<Level, Fault> {
        let mut indices = HashMap::new();
        let mut level = Level { capacity, tubes: Vec::new(), colours: Vec::new() };
        for (number, tube) in (1..).zip(&self.tubes) {
            let balls = stack(tube, capacity, top_first)
                .map_err(|cause| (tube.line, format!("tube {number} {cause}")))?;
            let mut tube = Vec::new();
            for ball in balls {
                let index = *indices.entry(colour(ball)).or_insert_with(|| {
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
        Ok(level)
    }

    /// Only the counts bear out that every word is a colour, spelled as it was meant.
    fn check_counts(&self, level: &Level, source: &Source) -> Result<(), String> {
        let (capacity, odd) = (level.capacity, level.part_filled().min_by_key(|&(_, count)| Reverse(count)));
        let may_have_headroom = self.stated.capacity.is_some() && self.stated.partial_colours.is_none();
        let is_allowed = self.may_be_partial(source) || may_have_headroom && has_headroom(&self.tubes);
        if let Some((colour, count)) = odd.filter(|_| !is_allowed) {
            let origin = if self.stated.capacity.is_none() { ", the height of the tallest tube" } else { "" };
            return Err(format!(
                "the colour {} has {}, which is no multiple of the capacity {capacity}{origin}; correct any typing \
                 mistake, hidden ball or mark that is no colour, or else add --partial-colours",
                quoted(colour),
                plural(count, "ball"),
            ));
        }
        if level.tubes().all(|tube| tube.len() == capacity) {
            return Err(
                "the level has no free place, so no ball can move; write - for each empty tube or place, or \
                        [] in JSON. A blank line, 0 or x is neither"
                    .into(),
            );
        }
        // Two spellings are one colour only if it takes both to fill whole tubes.
        let spellings: HashSet<_> = level.colours.iter().map(String::as_str).collect();
        let may_differ = || odd.is_some() || fills_whole_tubes(&self.tubes, capacity, str::to_owned);
        match self.tubes.iter().flat_map(Tube::balls).find(|ball| !spellings.contains(ball)) {
            Some(ball) if may_differ() => Err(format!(
                "{} differs from another colour only in letter case; spell both alike, or give it another name",
                quoted(ball)
            )),
            _ => Ok(()),
        }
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
