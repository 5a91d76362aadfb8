//! One strategy's results on one domain and dataset.

use std::collections::BTreeMap;

use super::bootstrap::Ratio;
use super::metric::Metric;
use super::statistics::Sample;
use super::trial::{Class, Trial};

pub(super) struct Series<'a> {
    /// Its label in runs.csv.
    pub strategy: &'a str,
    /// What readers see.
    pub name: String,
    /// Its place among all the report's strategies, which fixes its colour and marker. The virtual best has none.
    pub position: Option<usize>,
    /// By instance.
    pub trials: BTreeMap<&'a str, Trial<'a>>,
    pub not_run: usize,
    /// Over the baseline, which itself has none.
    pub speed_up: Option<Ratio>,
}

impl<'a> Series<'a> {
    /// An oracle that takes, for each instance and metric, the best of these strategies.
    pub fn virtual_best(all: &[Self], instances: usize) -> Self {
        let mut trials: BTreeMap<_, Trial> = BTreeMap::new();
        for (&instance, trial) in all.iter().flat_map(|series| &series.trials) {
            trials.entry(instance).and_modify(|best| best.absorb(trial)).or_insert(*trial);
        }
        let not_run = instances - trials.len();
        Self { strategy: "", name: "Virtual best".into(), position: None, trials, not_run, speed_up: None }
    }

    pub fn count(&self, class: Class) -> usize {
        match class {
            Class::NotRun => self.not_run,
            _ => self.trials.values().filter(|trial| trial.class == class).count(),
        }
    }

    pub fn solved(&self) -> usize {
        self.trials.values().filter(|trial| trial.is_solved()).count()
    }

    /// A strategy that solved nothing would leave no instance to compare the others on.
    pub fn is_compared(&self) -> bool {
        self.trials.values().any(Trial::is_solved)
    }

    /// Its values on every instance that it solved or proved unsolvable.
    pub fn answered(&self, metric: Metric) -> Option<Sample> {
        Sample::new(self.trials.values().filter_map(|trial| trial.value(metric)))
    }

    /// Its value and the other's, on each instance that both have run.
    pub fn paired(&self, other: &Self, metric: Metric) -> impl Iterator<Item = [Option<f64>; 2]> {
        let pair = move |(instance, own): (&&str, &Trial)| {
            Some([own.value(metric), other.trials.get(*instance)?.value(metric)])
        };
        self.trials.iter().filter_map(pair)
    }
}
