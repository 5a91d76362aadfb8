//! One strategy's results on one domain and dataset.

use super::names::Name;
use super::trial::{Class, Trial};
use crate::report::statistics::estimate::Estimate;
use crate::report::statistics::sample::Sample;
use crate::results::{Metric, Row};

#[derive(Default)]
pub(crate) struct Series<'a> {
    /// Its label in runs.csv.
    pub strategy: &'a str,
    /// What readers see.
    pub name: String,
    /// The same before any maths in it became plain text.
    pub written: Name,
    /// Its place among all the report's strategies. The virtual best has none.
    pub position: Option<usize>,
    /// The same with each family counted once, and its place within its family. They fix its colour and marker.
    pub colour: Option<usize>,
    pub rank: Option<usize>,
    /// One for each instance that the section has seen; `None` if this strategy has not run it.
    pub trials: Vec<Option<Trial<'a>>>,
    pub not_run: usize,
}

impl<'a> Series<'a> {
    /// An oracle that takes, for each instance and metric, the best of these strategies.
    pub fn virtual_best(all: &[Self], instances: usize) -> Self {
        let best = |place: usize| all.iter().filter_map(|series| series.trials[place]).reduce(Trial::best_of);
        let trials: Vec<_> = (0..all[0].trials.len()).map(best).collect();
        let not_run = instances - trials.iter().flatten().count();
        let written = Name::label("Virtual best".into());
        Self { name: written.plain(), written, trials, not_run, ..Self::default() }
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

    /// An outside program may have no node counts, which is not the same as having given no answer.
    pub fn measures(&self, metric: Metric) -> bool {
        !metric.counts_nodes() || self.rows().any(|row| !row.is_outside() || metric.of(row).is_some())
    }

    /// Whether it is an outside program that reports this count.
    pub fn counts_itself(&self, metric: Metric) -> bool {
        self.rows().any(|row| row.is_outside() && metric.of(row).is_some())
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a Row> {
        self.trials.iter().flatten().flat_map(|trial| trial.repeats)
    }

    /// The most that the shared tables of one of its runs take.
    pub fn table_bytes(&self) -> u64 {
        self.rows().filter_map(|row| row.table_bytes).max().unwrap_or(0)
    }

    /// Its options and their values, without what does not change the search. An outside program's parameters
    /// are also filled into its `command` and `env`, so its name stands for those two.
    pub fn options(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let program = self.strategy.split('(').next().unwrap_or_default();
        self.rows().take(1).flat_map(move |row| {
            row.options.iter().filter_map(move |(name, value)| match name {
                "isolate" => None,
                "env" if row.is_outside() => None,
                "command" if row.is_outside() => Some((name, program)),
                _ => Some((name, value)),
            })
        })
    }

    /// Its value and the other's, on each instance that both have run.
    pub fn paired(&self, other: &Self, metric: Metric) -> impl Iterator<Item = [Option<f64>; 2]> {
        let pairs = self.trials.iter().zip(&other.trials);
        pairs.filter_map(move |(own, other)| {
            Some([own.as_ref()?.value(metric), other.as_ref()?.value(metric)])
        })
    }

    /// The other's value over its own, on each instance where both have one.
    pub fn speed_ups(&self, other: &Self, metric: Metric) -> impl Iterator<Item = f64> {
        let floor = metric.floor();
        self.paired(other, metric).filter_map(move |[own, other]| Some(other?.max(floor) / own?.max(floor)))
    }

    /// Over those of these places that it solved: its total length over the total of the best known lengths.
    pub fn length_ratio(&self, places: &[usize]) -> Option<Estimate> {
        let lengths = |trial: &Trial| Some([trial.value(Metric::Length)?, trial.best_known?.into()]);
        Estimate::ratio(&self.at(places).filter_map(lengths).collect::<Vec<_>>())
    }

    /// Its values at those of these places that it solved.
    pub fn sample(&self, metric: Metric, places: &[usize]) -> Option<Sample> {
        Sample::new(self.at(places).filter(|trial| trial.is_solved()).filter_map(|trial| trial.value(metric)))
    }

    pub fn answered_at(&self, places: &[usize]) -> usize {
        self.at(places).filter(|trial| trial.is_answered()).count()
    }

    pub fn solved_at(&self, places: &[usize]) -> usize {
        self.at(places).filter(|trial| trial.is_solved()).count()
    }

    /// Its trials at these places of `trials`.
    pub fn at(&self, places: &[usize]) -> impl Iterator<Item = &Trial<'a>> {
        places.iter().filter_map(|&place| self.trials[place].as_ref())
    }
}
