//! Tells apart node counts that do not count the same thing.

use std::collections::HashMap;

use crate::results::Row;
use crate::text::{distinct, printable};

/// The options that change what a node or an edge is.
const OPTIONS: [&str; 3] = ["space", "macros", "coarse"];

/// The search spaces of a section, lettered from A if there are several.
pub(crate) struct Spaces<'a> {
    names: Vec<String>,
    by_strategy: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Spaces<'a> {
    /// Only our own answered runs matter, since no other run's node count is shown.
    pub fn of(rows: &'a [Row], strategies: impl Iterator<Item = &'a str>) -> Self {
        let answered = rows.iter().filter(|row| row.outcome.is_answered() && !row.is_outside());
        let used =
            distinct(answered.map(|row| (row.strategy.as_str(), OPTIONS.map(|name| row.options.get(name)))));
        let of = |strategy| used.iter().filter(move |(user, _)| *user == strategy).map(|&(_, space)| space);
        let strategies: Vec<_> = strategies.collect();
        let spaces = distinct(strategies.iter().flat_map(|&strategy| of(strategy)));

        let differing =
            || (0..OPTIONS.len()).filter(|&i| spaces.iter().any(|space| space[i] != spaces[0][i]));
        let name = |space: &[Option<&str>; OPTIONS.len()]| {
            let pairs = differing().filter_map(|i| Some(format!("{}={}", OPTIONS[i], printable(space[i]?))));
            let pairs: Vec<_> = pairs.collect();
            if pairs.is_empty() { "not stated".into() } else { pairs.join(", ") }
        };
        let indices =
            |strategy| of(strategy).filter_map(|used| spaces.iter().position(|&s| s == used)).collect();
        Self {
            names: spaces.iter().map(name).collect(),
            by_strategy: strategies.iter().map(|&strategy| (strategy, indices(strategy))).collect(),
        }
    }

    pub fn differ(&self) -> bool {
        self.names.len() > 1
    }

    /// Whether two strategies are known to count in different spaces.
    pub fn differ_between(&self, strategies: [&str; 2]) -> bool {
        let letters = strategies.map(|strategy| self.letter(strategy));
        letters[0] != letters[1] && letters.iter().all(|letter| !letter.is_empty())
    }

    /// The letter of a strategy's space; empty if all strategies share one.
    pub fn letter(&self, strategy: &str) -> String {
        let indices = self.by_strategy.get(strategy).into_iter().flatten().filter(|_| self.differ());
        indices.map(|&index| letter(index)).collect::<Vec<_>>().join("+")
    }

    /// The warning and the key that go with every display of node counts; none if all share a space.
    pub fn notes(&self) -> Vec<String> {
        if !self.differ() {
            return Vec::new();
        }
        let key = self.names.iter().enumerate().map(|(index, name)| format!("{}: {name}.", letter(index)));
        let warning = "Node counts come from different spaces, and compare only within a letter.";
        vec![warning.into(), key.collect::<Vec<_>>().join(" ")]
    }
}

fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}
