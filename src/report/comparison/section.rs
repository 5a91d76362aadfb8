//! The comparison on one domain and dataset.

use std::collections::{HashMap, HashSet};

use super::capped::Caps;
use super::checks::Shortest;
use super::contest::Contest;
use super::names::Shared;
use super::series::Series;
use super::spaces::Spaces;
use super::sweep::{self, Sweep};
use super::trial::{Class, Trial};
use crate::learn::Evaluation;
use crate::report::folders::merge::{Merged, cpus_differ, limits_differ};
use crate::report::statistics::estimate::Estimate;
use crate::results::{Facts, Limits, Metric, Presentation, Quantity, Row};
use crate::text::{distinct, grouped, plural, printable, slug, some_of};

pub(crate) struct Section<'a> {
    pub domain: &'a str,
    pub dataset: &'a str,
    /// Unique in the report, and safe as a file name or an anchor.
    pub slug: String,
    pub instances: usize,
    /// Its dataset's place in the configs.
    pub listed_at: Option<usize>,
    /// Never empty.
    pub series: Vec<Series<'a>>,
    /// With one strategy there is none, and no baseline either.
    pub virtual_best: Option<Series<'a>>,
    /// Its place in `series`.
    pub baseline: usize,
    /// The instances that have a row, in the order of runs.csv.
    pub seen: Vec<&'a str>,
    /// The places in `seen` of the instances that every strategy has run.
    pub complete: Vec<usize>,
    pub spaces: Spaces<'a>,
    pub caps: Caps<'a>,
    /// Whether its runs had different limits, so that coverage has no winner.
    pub has_unlike_limits: bool,
    has_unlike_cpus: bool,
    pub ranker: Option<&'a Evaluation>,
    /// The effort that strategies are ranked by.
    pub measure: Metric,
    pub sweeps: Vec<Sweep>,
    /// In the measure. There are none until `hold_contests` has been called.
    pub contests: Vec<Contest>,
    /// The options that the names leave out.
    pub shared: Shared,
    pub facts: Option<&'a Facts>,
    /// Whether the reference has a proven length for every instance that has a solution.
    is_referenced: bool,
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
        let listed = datasets.filter(|listed| listed.name == *dataset);
        let instances = listed.clone().map(|listed| listed.instances).fold(seen.len(), usize::max);

        let mut trials = HashMap::new();
        for (place, rows) in by_instance.clone().enumerate() {
            for repeats in rows.chunk_by(|a, b| a.strategy == b.strategy) {
                let own =
                    trials.entry(repeats[0].strategy.as_str()).or_insert_with(|| vec![None; seen.len()]);
                own[place] = Some(Trial::new(repeats, shortest));
            }
        }
        let firsts = strategies.iter().filter_map(|strategy| trials.get(strategy)?.iter().flatten().next());
        let mut shared = Shared::of(firsts.map(|trial| &trial.repeats[0]));
        shared.of_dataset = listed.flat_map(|listed| listed.options.clone()).collect();
        let series = strategies.iter().enumerate().filter_map(|(position, &strategy)| {
            let (trials, written) = (trials.remove(strategy)?, shared.name(strategy, shown));
            let (not_run, position) = (instances - trials.iter().flatten().count(), Some(position));
            Some(Series {
                strategy,
                name: written.plain(),
                written,
                position,
                trials,
                not_run,
                ..Series::default()
            })
        });
        let mut series: Vec<_> = series.collect();
        if series.is_empty() {
            return None;
        }

        let sweeps = Sweep::all(&series, shown);
        sweep::colour(&sweeps, &mut series);

        let all_ran = |&place: &usize| series.iter().all(|series| series.trials[place].is_some());
        let origins = merged.origins_of(dataset);
        let limit = |limit: fn(&Limits) -> Option<f64>| {
            let first = limit(&origins[0].limits);
            first.filter(|_| origins.iter().all(|manifest| limit(&manifest.limits) == first))
        };
        let is_baseline = |series: &Series| Some(series.strategy) == shown.baseline.as_deref();
        let mut with_solution = rows.iter().filter(|row| shortest.length(row).is_some());
        Some(Self {
            is_referenced: with_solution.clone().next().is_some()
                && with_solution.all(|row| shortest.is_given(row)),
            covered: shown.reference_of(domain, dataset).map(|reference| reference.known.len()),
            measure: Metric::of_measure(shown.measure),
            sweeps,
            contests: Vec::new(),
            shared,
            facts: merged.facts.iter().find(|facts| facts.is_of(domain, dataset)),
            domain,
            dataset,
            slug: slug(&format!("{domain} {dataset}")),
            instances,
            listed_at: merged.manifests.iter().flat_map(|it| &it.datasets).position(|it| it.name == *dataset),
            virtual_best: (series.len() > 1).then(|| Series::virtual_best(&series, instances)),
            baseline: series.iter().position(is_baseline).unwrap_or(0),
            complete: (0..seen.len()).filter(all_ran).collect(),
            seen,
            spaces: Spaces::of(rows, series.iter().map(|series| series.strategy)),
            series,
            ranker: (merged.manifests.iter().flat_map(|manifest| &manifest.ranker))
                .find(|evaluation| evaluation.domain == *domain && evaluation.dataset == *dataset),
            has_unlike_limits: limits_differ(&origins, rows),
            has_unlike_cpus: cpus_differ(&origins),
            caps: Caps {
                measure: Metric::of_measure(shown.measure),
                time: limit(|limits| limits.time_ms),
                expansions: limit(|limits| limits.expansions.map(|limit| limit as f64)),
                rows: by_instance.collect(),
            },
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

    pub fn has_any(&self, class: Class) -> bool {
        self.series.iter().any(|series| series.count(class) > 0)
    }

    /// A strategy against the baseline.
    pub fn contest(&self, series: &Series) -> Option<&Contest> {
        let is_it = |&&Contest { sides: [own, base], .. }: &&Contest| {
            base == self.baseline && self.series[own].strategy == series.strategy
        };
        self.contests.iter().find(is_it)
    }

    /// The places of the instances that all of these strategies solved, leaving out any that solved nothing,
    /// since that would leave no instance to compare the others on.
    pub fn common(&self, members: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let members = members.into_iter().map(|member| &self.series[member]);
        let members: Vec<_> = members.filter(|series| series.solved() > 0).collect();
        let is_solved =
            |place: usize| members.iter().all(|it| it.trials[place].as_ref().is_some_and(Trial::is_solved));
        (0..self.seen.len()).filter(|&place| !members.is_empty() && is_solved(place)).collect()
    }

    /// The instances on which families are compared at one value of their option. Lengths need a common set.
    pub fn places(&self, sweep: &Sweep, step: usize, quantity: Quantity) -> Vec<usize> {
        if quantity.is_length() { self.common(sweep.at(step)) } else { self.complete.clone() }
    }

    /// Over some instances: how many a strategy solved, the lengths of those, or the capped mean of an effort.
    pub fn figure(&self, series: &Series, quantity: Quantity, places: &[usize]) -> Option<Estimate> {
        match quantity {
            Quantity::Solved => Some(Estimate::count(series.solved_at(places), places.len())),
            Quantity::LengthRatio => series.length_ratio(places),
            Quantity::Metric(Metric::Length) => {
                let lengths = series.sample(Metric::Length, places)?;
                Some(Estimate::geometric_mean(&lengths, Metric::Length.floor_among(lengths.values())))
            }
            Quantity::Metric(metric) => self.caps.mean(series, metric, places),
        }
    }

    /// What a quantity is called. A length ratio is true suboptimality only if every length has been given.
    pub fn heading(&self, quantity: Quantity) -> String {
        match quantity {
            Quantity::Metric(Metric::Length) => "Solution length, geometric mean".into(),
            Quantity::Metric(metric) => format!("{}, capped geometric mean", metric.title()),
            Quantity::Solved => "Instances solved".into(),
            Quantity::LengthRatio if self.is_referenced => "Length / shortest".into(),
            Quantity::LengthRatio => "Length / best".into(),
        }
    }

    /// An instance's title, if it has one.
    pub fn title_of(&self, place: usize) -> Option<String> {
        self.facts?.titles.get(self.seen[place]).map(|title| printable(title))
    }

    /// Why the strategies' values of a metric cannot be held against each other, if they cannot.
    pub fn unlike(&self, metric: Metric) -> Vec<String> {
        let some_row =
            |own: bool| self.series.iter().flat_map(Series::rows).any(|row| row.had_own_process() == own);
        // No run's memory counts the shared tables.
        let tables_differ = || distinct(self.series.iter().map(Series::table_bytes)).len() > 1;
        if metric.counts_nodes() {
            self.spaces.notes()
        } else if matches!(metric, Metric::Time | Metric::FirstTime) && self.has_unlike_cpus {
            vec!["The times are from different CPUs.".into()]
        } else if metric == Metric::Memory && some_row(true) && some_row(false) {
            vec!["Memory is a whole process's for outside and isolated runs, but only the search's for others.".into()]
        } else if metric == Metric::Memory && some_row(false) && tables_differ() {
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

    /// Says which instances the scores and capped means cover. One that is still to be run must not count as unsolved.
    pub fn scope(&self) -> String {
        let instances = plural(self.instances, "instance");
        match self.complete.len() {
            all if all == self.instances => format!("Over {instances}, solved or not."),
            some => format!("Over the {some} of {instances} that every strategy has run."),
        }
    }

    /// Says what an unanswered run counts as in a capped mean, if there is such a run.
    pub fn cap_note(&self, metric: Metric) -> Option<String> {
        let is_cut =
            self.series.iter().any(|series| series.at(&self.complete).any(|trial| !trial.is_answered()));
        let cap = match self.caps.limit(metric) {
            Some(limit) if metric == self.measure => format!("the limit, {}", metric.show(limit)),
            Some(_) => {
                "the limit or, if the other stopped it, the greatest of any run on its instance".into()
            }
            None => "the greatest of any run on its instance".into(),
        };
        let effect = if self.overcharged(metric) == 0 { ", and makes the mean a lower bound" } else { "" };
        is_cut.then(|| format!("An unanswered run counts as {cap}{effect}."))
    }

    fn overcharged(&self, metric: Metric) -> usize {
        let trials = self.series.iter().flat_map(|series| series.at(&self.complete));
        trials.filter(|trial| self.caps.overcharges(trial, metric)).count()
    }

    /// What a reader must know before comparing values of a metric.
    pub fn cautions(&self, metric: Metric) -> Vec<String> {
        let of_programs = |start: &str, applies: &dyn Fn(&Series) -> bool| {
            let programs = self.series.iter().filter(|series| metric.counts_nodes() && applies(series));
            let names: Vec<_> = programs.map(|series| series.name.clone()).collect();
            (!names.is_empty()).then(|| format!("{start} {}.", some_of(names.into_iter(), "; ")))
        };
        let own =
            of_programs("Nodes are the program's own count for", &|series| series.counts_itself(metric));
        let lacking = of_programs(
            "Nodes have no mean and no test where an answered run lacks its count, as for",
            &|series| {
                let is_wanted = metric == self.measure || series.counts_itself(metric);
                let lacks_count = |trial: &Trial| trial.is_solved() && trial.value(metric).is_none();
                is_wanted && series.trials.iter().flatten().any(lacks_count)
            },
        );
        let overcharged = Some(self.overcharged(metric)).filter(|&runs| runs > 0).map(|runs| {
            let (other, measure) = if metric.counts_nodes() { ("time", "time") } else { ("expansion", "expanded") };
            format!(
                "The {other} limit stopped {} early, so their means (≈) are penalties and no bounds. The measure \
                 `{measure}` avoids that.",
                plural(runs, "run")
            )
        });
        let limits = self.has_unlike_limits.then(|| "The runs had different limits.".into());
        self.unlike(metric)
            .into_iter()
            .chain([own, lacking, overcharged, limits].into_iter().flatten())
            .collect()
    }
}
