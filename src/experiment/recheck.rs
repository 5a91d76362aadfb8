//! Whether a new build still gives a strategy's stored rows. A few of them are made again to find out.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, bail};

use super::execute::{attempts, millis};
use super::share::Share;
use super::{Plan, Task, build};
use crate::harness::{Attempt, Outcome};
use crate::results::{Confirmation, Results, Row};
use crate::search::Limits;
use crate::text::{distinct, plural, printable};

/// How many of a strategy's answered runs are made again, evenly spread from the fewest expansions to the most.
const ANSWERED: usize = 6;

/// A run is passed over if it took longer than this, and than one part in so many of its strategy's total.
const AFFORDABLE_MS: f64 = 10_000.0;
const AFFORDABLE_PARTS: f64 = 50.0;

/// A run may take this many times as long as it did, since times vary and are not what is compared.
const PATIENCE: f64 = 4.0;

/// Expansions are counted in advance, so a limit may stop a run a little early, and an event be dated a little late.
const SLACK: u64 = 1000;

/// The runs to make again.
pub(super) struct Recheck<'a> {
    plan: &'a Plan,
    trials: Vec<Trial<'a>>,
    /// The strategies that have rows of another build, and none that could come out the same twice.
    pub uncheckable: Vec<String>,
}

struct Trial<'a> {
    task: Task<'a>,
    stored: Row,
    likeness: Likeness,
}

/// What a run must have in common with its row, if its strategy is the same.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Exact,
    /// The clock stopped it, so it must have got as far with as many expansions.
    UpToTheCut,
    /// Several threads made it, so its expansions vary.
    AnswerAlone,
}

impl<'a> Recheck<'a> {
    pub fn new(plan: &'a Plan, share: &Share<'a>, stored: &Results) -> Self {
        let mut strategies: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for row in stored.rows.iter().filter(|row| !row.is_outside() && row.build != build()) {
            if let Some(task) = share.task(row.key()) {
                strategies.entry((&row.domain, &row.strategy, &row.build)).or_default().push((task, row));
            }
        }
        let (mut trials, mut uncheckable) = (Vec::new(), Vec::new());
        for runs in strategies.into_values() {
            let first = runs[0].1;
            if stored.manifest.confirmed.contains(&confirmation(first)) {
                continue;
            }
            let repeatable =
                runs.iter().filter_map(|&(task, row)| Some((row, (task, Likeness::of(row, plan)?))));
            let chosen = sample(repeatable.collect());
            uncheckable.extend(chosen.is_empty().then(|| first.strategy.clone()));
            trials.extend(chosen.into_iter().map(|(row, (task, likeness))| Trial {
                task,
                stored: row.clone(),
                likeness,
            }));
        }
        Self { plan, trials, uncheckable: distinct(uncheckable) }
    }

    pub fn len(&self) -> usize {
        self.trials.len()
    }

    /// Makes the runs, and refuses to go on if any differs from its row.
    pub fn confirm(&self) -> Result<Vec<Confirmation>> {
        let budget = self.plan.budget();
        let runs = self.trials.iter().map(|trial| (trial.task, trial.limits(budget)));
        let (mut confirmed, mut changed) = (Vec::new(), BTreeMap::new());
        for (trial, now) in self.trials.iter().zip(attempts(self.plan, runs.collect())?) {
            if trial.agrees_with(&now) {
                confirmed.push(confirmation(&trial.stored));
            // A smaller default limit may be all that has changed.
            } else if now.held_back_at.is_none() || self.plan.limits.memory.is_some() {
                changed.entry(&trial.stored.strategy).or_insert_with(|| trial.difference(&now));
            }
        }
        if !changed.is_empty() {
            let flags: Vec<_> =
                changed.keys().map(|label| format!("--rerun '{}'", printable(label))).collect();
            bail!(
                "searchlab has been rebuilt, and no longer gives the stored rows:\n  {}\n\
                 Add {} to move them aside and make them again, or use --out to name another folder.",
                changed.into_values().collect::<Vec<_>>().join("\n  "),
                flags.join(" "),
            );
        }
        confirmed.dedup();
        Ok(confirmed)
    }
}

fn confirmation(row: &Row) -> Confirmation {
    let Row { domain, strategy, build: earlier, .. } = row;
    Confirmation {
        domain: domain.clone(),
        strategy: strategy.clone(),
        build: earlier.clone(),
        by: build().into(),
    }
}

/// Answered runs from easy to hard, since they say most, and the quickest run of each outcome.
fn sample<T: Copy>(mut runs: Vec<(&Row, T)>) -> Vec<(&Row, T)> {
    runs.sort_by(|a, b| a.0.time_ms.total_cmp(&b.0.time_ms));
    let total: f64 = runs.iter().map(|(row, _)| row.time_ms).sum();
    let longest = AFFORDABLE_MS.max(total / AFFORDABLE_PARTS);
    runs.truncate(runs.partition_point(|(row, _)| row.time_ms <= longest).max(1));

    let mut answered: Vec<_> = (0..runs.len()).filter(|&place| runs[place].0.outcome.is_answered()).collect();
    answered.sort_by_key(|&place| (runs[place].0.expanded, runs[place].0.length, runs[place].0.key()));
    // Repeats and instances that need no search would take the places of others.
    answered.dedup_by_key(|place| (runs[*place].0.expanded, runs[*place].0.length));
    let last = answered.len().saturating_sub(1);
    let spread = (0..ANSWERED).filter_map(|step| answered.get(step * last / (ANSWERED - 1)).copied());
    let quickest = Outcome::ALL.map(|outcome| runs.iter().position(|(row, _)| row.outcome == outcome));
    distinct(spread.chain(quickest.into_iter().flatten())).into_iter().map(|place| runs[place]).collect()
}

impl Likeness {
    /// None if even the build that made the row need not give it again.
    fn of(row: &Row, plan: &Plan) -> Option<Self> {
        let Limits { time, expansions, memory } = plan.limits;
        let is_cut = time.is_some_and(|limit| row.time_ms >= millis(limit));
        // The process of such a run was killed, or its search had not begun.
        let is_uncounted =
            row.expanded == 0 && matches!(row.outcome, Outcome::TimeLimit | Outcome::MemoryLimit);
        if is_uncounted || row.was_short_of_memory() && memory.is_none() {
            None
        } else if row.options.threads() > 1 {
            let has_ended =
                !is_cut && !row.was_short_of_memory() && expansions.is_none_or(|it| row.expanded < it);
            (has_ended && (row.optimal || row.outcome == Outcome::Unsolvable)).then_some(Self::AnswerAlone)
        } else {
            Some(if is_cut && !row.outcome.is_fault() { Self::UpToTheCut } else { Self::Exact })
        }
    }
}

impl Trial<'_> {
    /// Those under which it comes out the same on a slower day, and stops as soon as it is known to differ.
    fn limits(&self, budget: Limits) -> Limits {
        let Row { expanded, time_ms, outcome, .. } = self.stored;
        let ample = Duration::from_secs_f64((PATIENCE * time_ms / 1e3 + 1.0).min(u32::MAX.into()));
        let expansions = match self.likeness {
            _ if outcome.is_fault() => budget.expansions,
            Likeness::Exact | Likeness::UpToTheCut => {
                Some(expanded.saturating_add(SLACK).min(budget.expansions.unwrap_or(u64::MAX)))
            }
            Likeness::AnswerAlone => budget.expansions.map(|limit| limit.saturating_mul(2)),
        };
        Limits { time: budget.time.map(|limit| limit.max(ample)), expansions, ..budget }
    }

    fn agrees_with(&self, now: &Attempt) -> bool {
        let Row { outcome, length, expanded, .. } = self.stored;
        let is_same_answer = (now.outcome, now.length) == (outcome, length);
        match self.likeness {
            Likeness::Exact => is_same_answer && now.expanded == expanded,
            Likeness::AnswerAlone => is_same_answer,
            Likeness::UpToTheCut => {
                let (before, after) =
                    now.events.split_at(now.events.partition_point(|it| it.expanded < expanded));
                let held = before.last().and_then(|event| event.length);
                let has_had = held == length || after.iter().any(|event| event.length == length);
                now.expanded >= expanded && !now.outcome.is_fault() && has_had
            }
        }
    }

    fn difference(&self, now: &Attempt) -> String {
        let told = |outcome: Outcome, length: Option<u32>, expanded: u64| {
            let result = length.map_or_else(|| outcome.to_string(), |moves| plural(moves as usize, "move"));
            format!("{result} after {}", plural(expanded as usize, "expansion"))
        };
        let Row { outcome, length, expanded, .. } = self.stored;
        let now = if self.likeness == Likeness::Exact && now.expanded > expanded {
            "takes more expansions".into()
        } else {
            format!("gives {}", told(now.outcome, now.length, now.expanded))
        };
        format!("{} gave {}, and now {now}", self.stored.key(), told(outcome, length, expanded))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expansions of the sample of runs that took a millisecond for each.
    fn sampled(runs: impl Iterator<Item = (Outcome, u64)>) -> Vec<u64> {
        let row = |(outcome, expanded)| Row { outcome, expanded, time_ms: expanded as f64, ..Row::default() };
        let rows: Vec<_> = runs.map(row).collect();
        sample(rows.iter().map(|row| (row, ())).collect()).iter().map(|(row, ())| row.expanded).collect()
    }

    #[test]
    fn a_sample_spans_the_answered_runs_and_has_each_other_outcome() {
        let solved = [0; 500].into_iter().chain(1..=100).map(|expanded| (Outcome::Solved, expanded));
        let others = [(Outcome::GaveUp, 700), (Outcome::GaveUp, 600), (Outcome::ExpansionLimit, 1000)];
        assert_eq!(sampled(solved.chain(others)), [0, 20, 40, 60, 80, 100, 1000, 600]);
    }

    #[test]
    fn long_runs_are_passed_over_unless_there_are_no_others() {
        let solved = |expansions: &[u64]| sampled(expansions.iter().map(|&count| (Outcome::Solved, count)));
        assert_eq!(solved(&[5, 9_000, 60_000]), [5, 9_000]);
        assert_eq!(solved(&[70_000, 60_000]), [60_000]);
    }
}
