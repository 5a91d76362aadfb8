//! The checks that every strategy must pass on every puzzle. They are driven by the registry and the
//! declared options, so whatever is registered inherits them.

mod sample;
#[cfg(test)]
mod tests;
mod traps;
mod trial;
mod variants;

use std::sync::Arc;

use rayon::prelude::*;

use crate::puzzles::AnyPuzzle;
use crate::{Cost, Error, Registry};
use sample::Sample;
use trial::Trial;

/// Runs every strategy of a registry on the [samples](crate::Puzzle::samples) of every puzzle, under
/// varied options and limits, and holds each claim against the known answer.
///
/// What must hold:
///
/// - No run panics, and every solution replays.
/// - Lengths, lower bounds, factors, `optimal` and `unsolvable` agree with the known answer, also on small graphs
///   that punish too high a weight, a lost cheaper path, or costs that are 0, fractions or large.
/// - An estimate that is declared consistent is so on the first 200 states of each sample.
/// - A complete strategy does not give up where the graph keeps `solvability`. With its numbers at their defaults,
///   it answers within 5 million expansions.
/// - On one thread, a rerun gives the same counters and solution.
/// - A run that is cut short keeps to its limits, and reports none that was not set.
///
/// Up to three options are varied at once: each flag both ways, each choice, and each number at its lowest value
/// and one above. Lists keep their defaults. The defaults run on every sample, and each other setting on a share.
///
/// ```no_run
/// let registry = searchlab::Registry::default();
/// searchlab::Conformance::of(&registry).only("astar").assert();
/// ```
#[must_use = "nothing is checked until `assert`"]
pub struct Conformance<'a> {
    registry: &'a Registry,
    only: Option<&'a str>,
    added: Vec<(&'a str, String, Option<Cost>)>,
}

impl<'a> Conformance<'a> {
    /// The checks of everything in `registry`.
    pub fn of(registry: &'a Registry) -> Self {
        Self { registry, only: None, added: Vec::new() }
    }

    /// Keeps only the runs that use the strategy, puzzle or heuristic of this name.
    pub fn only(self, name: &'a str) -> Self {
        Self { only: Some(name), ..self }
    }

    /// Adds a small instance of the puzzle `domain`, with its least cost in [units](crate::Scale), or `None` if it has no solution.
    pub fn sample(mut self, domain: &'a str, text: impl Into<String>, fewest: Option<Cost>) -> Self {
        self.added.push((domain, text.into(), fewest));
        self
    }

    /// Runs the checks.
    ///
    /// # Panics
    ///
    /// If any fails. The message gives the strategy, the limits and the instance of the first few.
    #[track_caller]
    pub fn assert(self) {
        const SHOWN: usize = 20;
        let faults = self.faults().unwrap_or_else(|error| vec![error.to_string()]);
        let shown = faults[..faults.len().min(SHOWN)].join("\n");
        assert!(faults.is_empty(), "{} conformance checks failed:\n{shown}", faults.len());
    }

    /// Runs the checks, and returns the first fault of each strategy under each setting of the options.
    pub fn faults(&self) -> Result<Vec<String>, Error> {
        for (domain, ..) in &self.added {
            self.registry.find_puzzle(domain)?;
        }
        let checked = self.each(self.registry.puzzles()).map(|puzzle| self.check(puzzle));
        let checked: Vec<_> = checked.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        if checked.is_empty() {
            return Ok(vec![format!(
                "no strategy, puzzle or heuristic is named `{}`",
                self.only.unwrap_or("")
            )]);
        }
        Ok(checked.into_iter().chain(self.check_traps()?).filter_map(Result::err).collect())
    }

    /// Holds each strategy's claims against graphs that are made to refute false ones.
    fn check_traps(&self) -> Result<Vec<Result<(), String>>, Error> {
        let traps = Arc::new(traps::puzzle());
        // A strategy may insist on options that only some puzzle has, and is then not tried here.
        let trials = self.chosen(Trial::all(self.registry, &traps).0);
        let samples = Sample::read(&traps, traps::samples())?;
        Ok(self.each(&trials).map(|trial| trial.check_claims(&samples)).collect())
    }

    /// Side by side, but for the code of plugins, which expects the thread that called.
    fn each<'b, T: Sync>(&self, items: &'b [T]) -> impl IndexedParallelIterator<Item = &'b T> {
        items.par_iter().with_min_len(if self.registry.has_plugins { usize::MAX } else { 1 })
    }

    fn chosen(&self, mut trials: Vec<Trial>) -> Vec<Trial> {
        trials.retain(|trial| self.only.is_none_or(|name| trial.uses(name)));
        trials
    }

    fn check(&self, puzzle: &Arc<AnyPuzzle>) -> Result<Vec<Result<(), String>>, Error> {
        let (trials, refusals) = Trial::all(self.registry, puzzle);
        let is_chosen =
            |strategy: &str| self.only.is_none_or(|name| name == strategy || name == puzzle.name());
        if let Some((_, refusal)) = refusals.into_iter().find(|(strategy, _)| is_chosen(strategy)) {
            return Err(refusal.into());
        }
        let trials = self.chosen(trials);
        if trials.is_empty() {
            return Ok(Vec::new());
        }
        let samples = self.samples(puzzle)?;
        if samples.is_empty() {
            return Ok(vec![Err(format!(
                "{} has no samples; add some with `sample`, or implement `Puzzle::samples`",
                puzzle.name()
            ))]);
        }
        let runs = self.each(&trials).enumerate().map(|(turn, trial)| trial.check(&samples, turn));
        // The estimate is the same under every strategy, so one strategy's settings cover it.
        let graphs = self
            .each(&trials)
            .filter(|trial| trial.strategy == trials[0].strategy && trial.varies_only_the_puzzle);
        // Chaining the two would hand them to other threads.
        let mut checked: Vec<_> = graphs.map(|trial| trial.check_consistency(&samples)).collect();
        checked.extend(runs.collect::<Vec<_>>());
        Ok(checked)
    }

    fn samples(&self, puzzle: &Arc<AnyPuzzle>) -> Result<Vec<Sample>, Error> {
        let added = self.added.iter().filter(|(domain, ..)| domain.eq_ignore_ascii_case(puzzle.name()));
        Sample::read(puzzle, added.map(|(_, text, fewest)| (text.clone(), *fewest)).chain(puzzle.samples()))
    }
}
