//! The comparison on one domain and dataset.

use std::collections::{HashMap, HashSet};

use super::checks::Shortest;
use super::maths;
use super::merge::{Merged, cpus_differ, limits_differ};
use super::series::Series;
use super::spaces::Spaces;
use super::statistics::Sample;
use super::sweep::{self, Sweep};
use super::trial::Trial;
use crate::learn::Evaluation;
use crate::results::{Facts, Limits, Metric, Presentation, Quantity, Row};
use crate::text::{distinct, grouped, plural, printable, slug};

/// Below this many instances, averages come with a caution and charts show single values.
pub(super) const FEW_INSTANCES: usize = 10;

pub(super) struct Section<'a> {
    pub domain: &'a str,
    pub dataset: &'a str,
    /// Unique in the report, and safe as a file name or an anchor.
    pub slug: String,
    pub instances: usize,
    /// Never empty.
    pub series: Vec<Series<'a>>,
    /// With one strategy there is none, and no baseline either.
    pub virtual_best: Option<Series<'a>>,
    baseline: usize,
    /// The instances that have a row, in the order of runs.csv.
    pub seen: Vec<&'a str>,
    /// The places in `seen` of the instances that every strategy has run.
    pub complete: Vec<usize>,
    /// Likewise, of those that every compared strategy solved.
    pub common: Vec<usize>,
    pub spaces: Spaces<'a>,
    /// The time limit, if all folders had the same.
    pub time_limit: Option<f64>,
    /// Likewise.
    pub expansion_limit: Option<f64>,
    /// Whether its runs had different limits, so that coverage has no winner.
    pub has_unlike_limits: bool,
    has_unlike_cpus: bool,
    pub ranker: Option<&'a Evaluation>,
    /// The effort that strategies are ranked by.
    pub measure: Metric,
    pub sweeps: Vec<Sweep>,
    pub facts: Option<&'a Facts>,
    /// How many of the common instances have a proven length in the reference.
    referenced: usize,
    /// How many of all instances have any length there, if there is a reference.
    covered: Option<usize>,
}

impl<'a> Section<'a> {
    pub fn split(merged: &'a Merged, shortest: &Shortest, shown: &'a Presentation) -> Vec<Self> {
        let listed = shown.strategies.iter().map(String::as_str);
        let strategies = if shown.strategies.is_empty() { merged.strategies() } else { listed.collect() };
        let groups = merged.rows.chunk_by(|a, b| a.domain == b.domain && a.dataset == b.dataset);
        let mut sections: Vec<_> =
            groups.filter_map(|rows| Self::new(rows, &strategies, merged, shortest, shown)).collect();
        let mut taken = HashSet::new();
        for (number, section) in (1..).zip(&mut sections) {
            while !taken.insert(section.slug.clone()) {
                section.slug += &format!("-{number}");
            }
        }
        sections
    }

    fn new(
        rows: &'a [Row],
        strategies: &[&'a str],
        merged: &'a Merged,
        shortest: &Shortest,
        shown: &Presentation,
    ) -> Option<Self> {
        let Row { domain, dataset, .. } = &rows[0];
        let by_instance = rows.chunk_by(|a, b| a.instance == b.instance);
        let seen: Vec<_> = by_instance.clone().map(|rows| rows[0].instance.as_str()).collect();
        let datasets = merged.manifests.iter().flat_map(|manifest| &manifest.datasets);
        let listed = datasets.filter(|listed| listed.name == *dataset).map(|listed| listed.instances);
        let instances = listed.fold(seen.len(), usize::max);

        let mut trials = HashMap::new();
        for (place, rows) in by_instance.enumerate() {
            for repeats in rows.chunk_by(|a, b| a.strategy == b.strategy) {
                let own =
                    trials.entry(repeats[0].strategy.as_str()).or_insert_with(|| vec![None; seen.len()]);
                own[place] = Some(Trial::new(repeats, shortest));
            }
        }
        let series = strategies.iter().enumerate().filter_map(|(position, &strategy)| {
            let trials = trials.remove(strategy)?;
            let of_family = || Some(sweep::with_options(shown.families.get(strategy)?, strategy));
            let given = shown.names.get(strategy).cloned().or_else(of_family);
            let name = printable(&given.as_deref().map_or_else(|| strategy.into(), maths::plain));
            let (not_run, position) = (instances - trials.iter().flatten().count(), Some(position));
            Some(Series { strategy, name, given, position, trials, not_run, ..Series::default() })
        });
        let mut series: Vec<_> = series.collect();
        if series.is_empty() {
            return None;
        }

        let sweeps = Sweep::all(&series, shown);
        sweep::colour(&sweeps, &mut series);

        let compared: Vec<_> = series.iter().filter(|series| series.is_compared()).collect();
        let all_solved = |&place: &usize| {
            !compared.is_empty()
                && compared.iter().all(|series| series.trials[place].as_ref().is_some_and(Trial::is_solved))
        };
        let all_ran = |&place: &usize| series.iter().all(|series| series.trials[place].is_some());
        let origins = merged.origins_of(dataset);
        let shared = |limit: fn(&Limits) -> Option<f64>| {
            let first = limit(&origins[0].limits);
            first.filter(|_| origins.iter().all(|manifest| limit(&manifest.limits) == first))
        };
        let is_baseline = |series: &Series| Some(series.strategy) == shown.baseline.as_deref();
        let common: Vec<_> = (0..seen.len()).filter(all_solved).collect();
        let given = compared.iter().take(1).flat_map(|series| series.at(&common));
        Some(Self {
            referenced: given.filter(|trial| shortest.is_given(&trial.repeats[0])).count(),
            covered: shown.referenced(domain, dataset),
            measure: Metric::of_measure(shown.measure),
            sweeps,
            facts: merged.facts.iter().find(|facts| facts.is_of(domain, dataset)),
            domain,
            dataset,
            slug: slug(&format!("{domain} {dataset}")),
            instances,
            virtual_best: (series.len() > 1).then(|| Series::virtual_best(&series, instances)),
            baseline: series.iter().position(is_baseline).unwrap_or(0),
            complete: (0..seen.len()).filter(all_ran).collect(),
            common,
            seen,
            spaces: Spaces::of(rows, series.iter().map(|series| series.strategy)),
            series,
            ranker: (merged.manifests.iter().flat_map(|manifest| &manifest.ranker))
                .find(|evaluation| evaluation.domain == *domain && evaluation.dataset == *dataset),
            has_unlike_limits: limits_differ(&origins, rows),
            has_unlike_cpus: cpus_differ(&origins),
            time_limit: shared(|limits| limits.time_ms),
            expansion_limit: shared(|limits| limits.expansions.map(|limit| limit as f64)),
        })
    }

    pub fn baseline(&self) -> &Series<'a> {
        &self.series[self.baseline]
    }

    /// The strategies other than the baseline.
    pub fn rivals(&self) -> impl Iterator<Item = &Series<'a>> {
        self.series.iter().filter(|series| series.strategy != self.baseline().strategy)
    }

    pub fn title(&self) -> String {
        format!("{} / {}", printable(self.domain), printable(self.dataset))
    }

    /// A strategy's values on the common instances, if it is compared and there are any.
    pub fn sample(&self, series: &Series, metric: Metric) -> Option<Sample> {
        Sample::new(self.common_trials(series).filter_map(|trial| trial.value(metric)))
    }

    pub fn geometric_mean(&self, series: &Series, metric: Metric) -> Option<f64> {
        Some(self.sample(series, metric)?.geometric_mean(metric.floor()))
    }

    /// Its total length on the common instances, over the total of the best known lengths.
    pub fn length_ratio(&self, series: &Series) -> Option<f64> {
        series.length_ratio(&self.common)
    }

    /// What `length_ratio` is called. It is true suboptimality only if every length has been given.
    pub fn length_ratio_name(&self) -> &'static str {
        if self.referenced > 0 && self.referenced == self.common.len() {
            "Length / shortest"
        } else {
            "Length / best"
        }
    }

    /// A strategy's figure on a plot: how many it solved of the instances that all have run, or an average over the common ones.
    pub fn figure(&self, series: &Series, quantity: Quantity) -> Option<f64> {
        match quantity {
            Quantity::Solved => {
                Some(series.at(&self.complete).filter(|trial| trial.is_solved()).count() as f64)
            }
            _ => series.average(&self.common, quantity),
        }
    }

    /// An instance's title, if it has one.
    pub fn title_of(&self, place: usize) -> Option<String> {
        self.facts?.titles.get(self.seen[place]).map(|title| printable(title))
    }

    fn common_trials<'s>(&'s self, series: &'s Series) -> impl Iterator<Item = &'s Trial<'s>> {
        series.at(&self.common).filter(|trial| trial.is_solved())
    }

    /// Why the strategies' values of a metric cannot be held against each other, if they cannot.
    pub fn unlike(&self, metric: Metric) -> Vec<String> {
        let some_row =
            |own: bool| self.series.iter().flat_map(Series::rows).any(|row| row.had_own_process() == own);
        if metric.counts_nodes() {
            self.spaces.notes()
        } else if matches!(metric, Metric::Time | Metric::FirstTime) && self.has_unlike_cpus {
            vec!["The times are from different CPUs.".into()]
        } else if metric == Metric::Memory && some_row(true) && some_row(false) {
            vec!["Memory is a whole process's for outside and isolated runs, but only the search's for others.".into()]
        } else if metric == Metric::Memory && some_row(false) && self.tables_differ() {
            vec!["Memory leaves out the shared tables, whose size differs between the strategies.".into()]
        } else {
            Vec::new()
        }
    }

    /// Unlike values have no winner.
    pub fn is_ranked(&self, metric: Metric) -> bool {
        self.unlike(metric).is_empty()
    }

    /// Says on how many instances the claims were held against the reference.
    pub fn reference_scope(&self) -> Option<String> {
        let (covered, all) = (grouped(self.covered? as u64), plural(self.instances, "instance"));
        Some(format!("The reference covers {covered} of {all}."))
    }

    /// Whether some strategies use more shared tables than others, which no run's memory counts.
    fn tables_differ(&self) -> bool {
        distinct(self.series.iter().map(Series::table_bytes)).len() > 1
    }

    /// Says which instances the averages cover.
    pub fn scope(&self) -> String {
        self.scope_after("Over")
    }

    /// The same, for where no heading says what it is about.
    pub fn averages_scope(&self) -> String {
        self.scope_after("Averages are over")
    }

    fn scope_after(&self, opening: &str) -> String {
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
                format!("{opening} all {all} instances, which {solvers} solved.")
            }
            common => {
                format!(
                    "{opening} the {common} of {} that {solvers} solved.",
                    plural(self.instances, "instance")
                )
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
        let left_out: Vec<_> = left_out.map(|series| series.name.as_str()).collect();
        if !left_out.is_empty() {
            cautions.push(format!("Solved nothing, and so not compared: {}.", left_out.join("; ")));
        }
        cautions
    }
}
