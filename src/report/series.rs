//! One strategy's results on one domain and dataset.

use super::bootstrap::Ratio;
use super::metric::Metric;
use super::statistics::Sample;
use super::trial::{Class, Trial};
use crate::results::Row;

pub(super) struct Series<'a> {
    /// Its label in runs.csv.
    pub strategy: &'a str,
    /// What readers see.
    pub name: String,
    /// Its place among all the report's strategies, which fixes its colour and marker. The virtual best has none.
    pub position: Option<usize>,
    /// One for each instance that the section has seen; `None` if this strategy has not run it.
    pub trials: Vec<Option<Trial<'a>>>,
    pub not_run: usize,
    /// Over the baseline, which itself has none.
    pub speed_up: Option<Ratio>,
}

impl<'a> Series<'a> {
    /// An oracle that takes, for each instance and metric, the best of these strategies.
    pub fn virtual_best(all: &[Self], instances: usize) -> Self {
        let best = |place: usize| all.iter().filter_map(|series| series.trials[place]).reduce(Trial::best_of);
        let trials: Vec<_> = (0..all[0].trials.len()).map(best).collect();
        let not_run = instances - trials.iter().flatten().count();
        Self { strategy: "", name: "Virtual best".into(), position: None, trials, not_run, speed_up: None }
    }

    pub fn count(&self, class: Class) -> usize {
        match class {
            Class::NotRun => self.not_run,
            _ => self.trials.iter().flatten().filter(|trial| trial.class == class).count(),
        }
    }

    pub fn solved(&self) -> usize {
        self.trials.iter().flatten().filter(|trial| trial.is_solved()).count()
    }

    /// A strategy that solved nothing would leave no instance to compare the others on.
    pub fn is_compared(&self) -> bool {
        self.trials.iter().flatten().any(Trial::is_solved)
    }

    /// An outside program has no node counts, which is not the same as having given no answer.
    pub fn measures(&self, metric: Metric) -> bool {
        !metric.counts_nodes() || self.rows().any(|row| !row.is_outside())
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a Row> {
        self.trials.iter().flatten().flat_map(|trial| trial.repeats)
    }

    /// Its values on every instance that it solved or proved unsolvable.
    pub fn answered(&self, metric: Metric) -> Option<Sample> {
        Sample::new(self.trials.iter().flatten().filter_map(|trial| trial.value(metric)))
    }

    /// Its value and the other's, on each instance that both have run.
    pub fn paired(&self, other: &Self, metric: Metric) -> impl Iterator<Item = [Option<f64>; 2]> {
        let pairs = self.trials.iter().zip(&other.trials);
        pairs.filter_map(move |(own, other)| {
            Some([own.as_ref()?.value(metric), other.as_ref()?.value(metric)])
        })
    }

    /// Its trials at these places of `trials`.
    pub fn at(&self, places: &[usize]) -> impl Iterator<Item = &Trial<'a>> {
        places.iter().filter_map(|&place| self.trials[place].as_ref())
    }
}
