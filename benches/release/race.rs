//! One strategy on one dataset, by both binaries in turn.

use std::path::Path;

use anyhow::{Result, ensure};
use searchlab::{Registry, Source};

use crate::binary::{Binary, Run};
use crate::cases::{Case, Dataset};
use crate::real_data;

pub struct Race<'a> {
    /// The release, then ours. So is every pair here.
    pub binaries: [Binary; 2],
    pub shared: &'a Path,
    pub rounds: usize,
    /// One instance in this many takes part.
    pub every: usize,
}

pub struct Heat {
    pub instances: usize,
    pub seconds: [f64; 2],
    /// The instances on which we do not do what the case asks, each with both results.
    pub differences: Vec<String>,
}

impl Race<'_> {
    pub fn heat(&self, case: &Case, dataset: &Dataset) -> Result<Heat> {
        let (file, arguments) = (real_data::path(self.shared, dataset.file), self.arguments(case, dataset)?);
        let runs = self.least_times(|side| {
            let strategy = format!("--strategy={}", [case.rival, case.strategy][side]);
            self.binaries[side].solve(&file, &[&arguments[..], &[strategy]].concat())
        })?;
        let [theirs, ours] = &runs;
        let total = |runs: &Vec<Run>| runs.iter().map(|run| run.time_ms / 1e3).sum();
        let differences = theirs.iter().zip(ours).filter(|(theirs, ours)| differ(case, theirs, ours));
        let describe = |(theirs, ours): (&Run, &Run)| {
            format!("{}: the release has {}, and we have {}", ours.instance, result(theirs), result(ours))
        };
        Ok(Heat {
            instances: ours.len(),
            seconds: runs.each_ref().map(total),
            differences: differences.map(describe).collect(),
        })
    }

    /// Both sides, once a round. Neither is always the one to follow the other.
    pub fn sides(&self) -> impl Iterator<Item = usize> {
        (0..self.rounds).flat_map(|round| [round % 2, 1 - round % 2])
    }

    /// Each side's runs, with the least time of each over the rounds, since noise only ever adds.
    pub fn least_times(&self, solve: impl Fn(usize) -> Result<Vec<Run>>) -> Result<[Vec<Run>; 2]> {
        let mut least: [Vec<Run>; 2] = Default::default();
        for side in self.sides() {
            let mut runs = solve(side)?;
            runs.iter_mut()
                .zip(&least[side])
                .for_each(|(run, old)| run.time_ms = run.time_ms.min(old.time_ms));
            least[side] = runs;
        }
        let [theirs, ours] = least.each_ref().map(|runs| runs.iter().map(|run| &run.instance));
        ensure!(theirs.eq(ours), "the two sides read other instances");
        Ok(least)
    }

    fn arguments(&self, case: &Case, dataset: &Dataset) -> Result<Vec<String>> {
        let source = Source::new(dataset.file, real_data::read(self.shared, dataset.file)?);
        let instances = Registry::default().instances(dataset.domain, &source)?;
        let ids = instances.iter().step_by(self.every).map(|instance| format!("--id={}", instance.id()));
        let limit = case.expansions.map(|limit| format!("--expansions={limit}"));
        let subject = [format!("--domain={}", dataset.domain)];
        Ok(subject.into_iter().chain(limit).chain(ids).collect())
    }
}

/// Even a search that may differ must not save its time by leaving an instance unanswered.
fn differ(case: &Case, theirs: &Run, ours: &Run) -> bool {
    if case.is_same_search {
        (&theirs.outcome, theirs.length, theirs.expanded) != (&ours.outcome, ours.length, ours.expanded)
    } else {
        ["solved", "unsolvable"].contains(&theirs.outcome.as_str()) && theirs.outcome != ours.outcome
    }
}

fn result(run: &Run) -> String {
    let ending = run.length.map_or_else(|| run.outcome.clone(), |length| format!("{length} moves"));
    format!("{ending} after {} expansions", run.expanded)
}
