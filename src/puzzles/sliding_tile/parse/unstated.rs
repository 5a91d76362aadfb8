//! The goal of trays that state none. It is the literature's, unless the user says otherwise or the trays raise doubt.

use super::numbers::Goal;
use crate::input::{InputError, Record, Source, Switch};
use crate::puzzles::sliding_tile::tray::{Tray, suggests_the_toy};

/// The switches of a source that give such trays their goal.
pub(crate) const BLANK_FIRST: Switch = Switch::new(
    "blank_first",
    "Sliding tiles end as in the literature, 0 1 2 …, even if they look like the toy's",
)
.in_group("blank")
.only_lifting_a_refusal();
pub(crate) const BLANK_LAST: Switch =
    Switch::new("blank_last", "Sliding tiles end as in the toy, 1 2 … 0, and not with the blank first")
        .in_group("blank");

const REMEDY: &str = "add --blank-last for the toy's goal, 1 2 … 0, or --blank-first for 0 1 2 … \
                      (in a config, `blank_last` or `blank_first`), or give each record a `goal`";

/// What a file's trays show of their goal, so far.
pub(super) struct Unstated<'a> {
    source: &'a Source,
    /// What the user has said.
    pub given: Option<Goal>,
    /// The first refusal that one tray is enough for.
    doubt: Option<InputError>,
    /// Their distances in all from the goal with the blank first, and from the toy's.
    distances: [usize; 2],
    first_line: Option<usize>,
}

impl<'a> Unstated<'a> {
    pub fn new(source: &'a Source) -> Self {
        let is_first = source.has_switch(BLANK_FIRST) || source.is_export();
        let given = source.has_switch(BLANK_LAST).then_some(Goal::BlankLast);
        let given = given.or(is_first.then_some(Goal::BlankFirst));
        Self { source, given, doubt: None, distances: [0, 0], first_line: None }
    }

    pub fn goal(&self) -> Goal {
        self.given.unwrap_or(Goal::BlankFirst)
    }

    /// Takes in a tray on its way to the sink.
    pub fn note(&mut self, record: Result<Record<Tray>, InputError>) -> Result<Record<Tray>, InputError> {
        if let (Ok(Record { line, instance: tray, .. }), None) = (&record, self.given) {
            self.first_line.get_or_insert(*line);
            self.distances[0] += tray.distance();
            self.distances[1] += tray.as_toy().distance();
            if tray.reaches_only_the_toys_goal() {
                self.doubt(*line, "this tray can reach only the toy's goal");
            }
        }
        record
    }

    /// Takes in a sign of another goal than the literature's, which matters unless the user has given one.
    pub fn doubt(&mut self, line: usize, sign: &str) {
        if self.given.is_none() && self.doubt.is_none() {
            self.doubt = Some(self.source.error(line, format!("no goal is stated, and {sign}; {REMEDY}")));
        }
    }

    /// A file has one convention, so a doubt refuses all its trays.
    pub fn check(mut self) -> Result<(), InputError> {
        let [from_first, from_last] = self.distances;
        if let Some(line) = self.first_line.filter(|_| suggests_the_toy(from_first, from_last)) {
            let sign = format!(
                "the tiles lie far nearer the toy's (Manhattan distance {from_last}, against {from_first})"
            );
            self.doubt(line, &sign);
        }
        self.doubt.map_or(Ok(()), Err)
    }
}
