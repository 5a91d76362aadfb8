//! A kind of problem as a puzzle, whose files have an instance a line.

use std::sync::Arc;

use super::graph::Graph;
use super::replay::replay;
use super::rules::{Line, Problem};
use crate::input::{InputError, Record, Source};
use crate::options::OptionError;
use crate::puzzles::{Capabilities, Puzzle, Rejection};
use crate::search::{Cost, Limit, Meter, Options, Shareable, Space};

pub(crate) struct ProblemPuzzle<R> {
    pub name: String,
    pub summary: String,
    pub read: R,
}

impl<P: Problem, E: std::fmt::Display, R: Fn(&str) -> Result<P, E> + Shareable> Puzzle for ProblemPuzzle<R> {
    type Instance = Line<P>;
    /// Whether the search is blind.
    type Settings = bool;

    fn name(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> &str {
        &self.summary
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Line<P>>>, InputError> {
        let lines = (1..).zip(source.text().lines().map(str::trim)).filter(|(_, text)| !text.is_empty());
        let record = |(number, text): (usize, &str)| {
            let problem = (self.read)(text).map_err(|cause| source.error(number, cause))?;
            Ok(Record::new(number, Line { problem: Arc::new(problem), text: text.into() }))
        };
        lines.map(record).collect()
    }

    fn configure(&self, options: &mut Options) -> Result<bool, OptionError> {
        let choices =
            [("own", "The problem's own estimate, if it has one", false), ("blind", "Always 0", true)];
        options.choice("h", "own", &choices, "The heuristic")
    }

    fn space(&self, line: &Line<P>, &is_blind: &bool, meter: &Meter) -> Result<Space, Limit> {
        Graph::space(&line.problem, None, is_blind, meter)
    }

    fn replay(&self, line: &Line<P>, solution: &str) -> Result<Cost, Rejection> {
        replay(&*line.problem, solution)
    }

    fn capabilities(&self) -> Capabilities<Line<P>, bool> {
        let capabilities = Capabilities::<Line<P>, bool>::default()
            .scale(|line| line.problem.scale())
            .export(|line, _| vec![("instance", format!("{}\n", line.text))])
            .drawing(|Line { problem, text }| problem.draw(&problem.start()).unwrap_or_else(|| text.clone()));
        match P::REVERSED {
            Some(reverse) => capabilities.reversal(move |Line { problem, .. }, &is_blind, meter| {
                Graph::space(problem, Some(reverse(problem)), is_blind, meter)
            }),
            None => capabilities.irreversible("it has no `Problem::REVERSED`"),
        }
    }
}
