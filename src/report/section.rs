//! The comparison on one domain and dataset.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::checks::Shortest;
use super::merge::Merged;
use super::metric::Metric;
use super::spaces::Spaces;
use super::statistics::Sample;
use super::text::{plural, printable, slug};
use super::trial::{Class, Trial};
use crate::results::Row;

/// Below this many instances, averages come with a caution and charts show single values.
pub(super) const FEW_INSTANCES: usize = 10;

pub(super) struct Section<'a> {
    pub domain: &'a str,
    pub dataset: &'a str,
    /// Unique in the report, and safe as a file name or an anchor.
    pub slug: String,
    pub instances: usize,
    pub series: Vec<Series<'a>>,
    /// The instances that every compared strategy solved.
    pub common: Vec<&'a str>,
    pub spaces: Spaces<'a>,
    /// The time limit, if all folders had the same.
    pub time_limit: Option<f64>,
}

/// One strategy's trials, by instance.
pub(super) struct Series<'a> {
    pub strategy: &'a str,
    /// Its place among all the report's strategies, which fixes its colour and marker.
    pub position: usize,
    trials: BTreeMap<&'a str, Trial>,
    not_run: usize,
}

impl<'a> Section<'a> {
    pub fn split(merged: &'a Merged, shortest: &Shortest) -> Vec<Self> {
        let strategies = merged.strategies();
        let groups = merged.rows.chunk_by(|a, b| a.domain == b.domain && a.dataset == b.dataset);
        let mut sections: Vec<_> =
            groups.map(|rows| Self::new(rows, &strategies, merged, shortest)).collect();
        let mut taken = HashSet::new();
        for (number, section) in (1..).zip(&mut sections) {
            while !taken.insert(section.slug.clone()) {
                section.slug += &format!("-{number}");
            }
        }
        sections
    }

    fn new(rows: &'a [Row], strategies: &[&'a str], merged: &Merged, shortest: &Shortest) -> Self {
        let Row { domain, dataset, .. } = &rows[0];
        let seen: BTreeSet<_> = rows.iter().map(|row| row.instance.as_str()).collect();
        let datasets = merged.manifests.iter().flat_map(|manifest| &manifest.datasets);
        let listed = datasets.filter(|listed| listed.name == *dataset).map(|listed| listed.instances);
        let instances = listed.fold(seen.len(), usize::max);

        let mut trials: BTreeMap<&str, BTreeMap<_, _>> = BTreeMap::new();
        for repeats in rows.chunk_by(|a, b| a.instance == b.instance && a.strategy == b.strategy) {
            let Row { strategy, instance, .. } = &repeats[0];
            trials.entry(strategy).or_default().insert(instance.as_str(), Trial::new(repeats, shortest));
        }
        let series = strategies.iter().enumerate().filter_map(|(position, &strategy)| {
            let trials = trials.remove(strategy)?;
            Some(Series { strategy, position, not_run: instances - trials.len(), trials })
        });
        let series: Vec<_> = series.collect();

        let compared: Vec<_> = series.iter().filter(|series| series.is_compared()).collect();
        let all_solved = |instance: &&str| {
            !compared.is_empty()
                && compared.iter().all(|series| series.trials.get(instance).is_some_and(Trial::is_solved))
        };
        let common = seen.into_iter().filter(all_solved).collect();

        let time_limit = merged.manifests[0].limits.time_ms;
        let shared = merged.manifests.iter().all(|manifest| manifest.limits.time_ms == time_limit);
        Self {
            domain,
            dataset,
            slug: slug(&format!("{domain} {dataset}")),
            instances,
            spaces: Spaces::of(rows, series.iter().map(|series| series.strategy)),
            series,
            common,
            time_limit: time_limit.filter(|_| shared),
        }
    }

    pub fn title(&self) -> String {
        format!("{} / {}", printable(self.domain), printable(self.dataset))
    }

    /// A strategy's values on the common instances, if it is compared and there are any.
    pub fn sample(&self, series: &Series, metric: Metric) -> Option<Sample> {
        Sample::new(self.common_trials(series).filter_map(|trial| trial.value(metric)))
    }

    /// Its total length on the common instances, over the total of the best known lengths.
    pub fn length_ratio(&self, series: &Series) -> Option<f64> {
        let total: f64 = self.sample(series, Metric::Length)?.values().iter().sum();
        let best: f64 = self.common_trials(series).filter_map(|trial| trial.best_known).map(f64::from).sum();
        if total == best { Some(1.0) } else { (best > 0.0).then_some(total / best) }
    }

    fn common_trials<'s>(&'s self, series: &'s Series) -> impl Iterator<Item = &'s Trial> {
        self.common
            .iter()
            .filter_map(|instance| series.trials.get(instance))
            .filter(|trial| trial.is_solved())
    }

    /// Says which instances the averages cover.
    pub fn scope(&self) -> String {
        let compared = self.series.iter().filter(|series| series.is_compared()).count();
        let solvers = match compared {
            1 if self.series.len() == 1 => "the strategy".into(),
            1 => "the one compared strategy".into(),
            all if all == self.series.len() => "every strategy".into(),
            _ => "every compared strategy".to_owned(),
        };
        match self.common.len() {
            _ if compared == 0 => "No instance was solved, so there are no averages.".into(),
            0 => format!("No instance was solved by {solvers}, so there are no averages."),
            all if all == self.instances && all > 1 => {
                format!("Over all {all} instances, which {solvers} solved.")
            }
            common => {
                format!("Over the {common} of {} that {solvers} solved.", plural(self.instances, "instance"))
            }
        }
    }

    /// What a reader must know before trusting the averages.
    pub fn cautions(&self) -> Vec<String> {
        let mut cautions = Vec::new();
        let common = self.common.len();
        if common == 0 {
            return cautions;
        }
        if common < FEW_INSTANCES && common < self.instances {
            cautions
                .push(format!("Averages over {} say little; go by coverage.", plural(common, "instance")));
        } else if self.series.iter().any(|series| series.solved() > 2 * common) {
            cautions
                .push("These are the easier instances: under half of what the best strategy solved.".into());
        }
        let left_out = self.series.iter().filter(|series| !series.is_compared());
        let left_out: Vec<_> = left_out.map(|series| printable(series.strategy)).collect();
        if !left_out.is_empty() {
            cautions.push(format!("Solved nothing, and so not compared: {}.", left_out.join("; ")));
        }
        cautions
    }
}

impl Series<'_> {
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
        self.solved() > 0
    }

    /// Its values on every instance that it solved or proved unsolvable.
    pub fn answered(&self, metric: Metric) -> Option<Sample> {
        Sample::new(self.trials.values().filter_map(|trial| trial.value(metric)))
    }
}
