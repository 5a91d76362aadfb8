//! Whether a new build still gives a strategy's stored rows. A few of them are made again to find out.
//!
//! A run's outcome, length and expansions must be as stored, and its claims no weaker. The manifest records a check
//! that spoke for all of a strategy's rows, so each build makes it once.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::experiment::runs::execute::{attempts, millis};
use crate::experiment::runs::share::Share;
use crate::experiment::{Plan, Task, build};
use crate::harness::{Attempt, Outcome};
use crate::results::{Confirmation, Length, Results, Row};
use crate::search::{Cost, Limits};
use crate::text::{bytes, distinct, plural, printable};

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
pub(crate) struct Recheck<'a> {
    plan: &'a Plan,
    samples: Vec<Sample<'a>>,
}

/// Of one strategy's rows from one build.
struct Sample<'a> {
    /// Never empty.
    trials: Vec<Trial<'a>>,
    /// Whether it was drawn from all those rows. Under `--dataset` or `--from`, it speaks only for a part.
    is_of_all: bool,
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
    /// Several threads made it, or its process was killed, so its expansions say nothing.
    AnswerAlone,
    /// Even the build that made it need not give it again. It is taken only if there is no other.
    OutcomeAlone,
}

impl<'a> Recheck<'a> {
    pub fn new(plan: &'a Plan, share: &Share<'a>, stored: &Results) -> Self {
        let mut strategies: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for row in stored.rows.iter().filter(|row| !row.is_outside() && row.build != build()) {
            strategies.entry((&row.domain, &row.strategy, &row.build)).or_default().push(row);
        }
        let budget = plan.budget();
        let sample_of = |rows: Vec<&Row>| {
            let planned = rows.iter().filter_map(|&row| Some((row, share.task(row.key())?)));
            let mut runs: Vec<_> =
                planned.map(|(row, task)| (row, (task, Likeness::of(row, plan, budget)))).collect();
            let is_of_all = runs.len() == rows.len();
            if runs.iter().any(|(_, (_, likeness))| *likeness != Likeness::OutcomeAlone) {
                runs.retain(|(_, (_, likeness))| *likeness != Likeness::OutcomeAlone);
            } else {
                runs =
                    runs.into_iter().min_by(|a, b| a.0.time_ms.total_cmp(&b.0.time_ms)).into_iter().collect();
            }
            let trial = |(row, (task, likeness)): (&Row, _)| Trial { task, stored: row.clone(), likeness };
            // Datasets may give one strategy different heuristics, of which the rebuild changed just one.
            runs.sort_by_key(|(_, (task, _))| task.solver.options.as_str());
            let alike = runs.chunk_by(|(_, (a, _)), (_, (b, _))| a.solver.options == b.solver.options);
            Sample { trials: alike.flat_map(|runs| sample(runs.to_vec())).map(trial).collect(), is_of_all }
        };
        let is_open = |rows: &Vec<&Row>| !stored.manifest.confirmed.contains(&confirmation(rows[0]));
        let samples = strategies.into_values().filter(is_open).map(sample_of);
        Self { plan, samples: samples.filter(|sample| !sample.trials.is_empty()).collect() }
    }

    pub fn len(&self) -> usize {
        self.samples.iter().map(|sample| sample.trials.len()).sum()
    }

    /// Makes the runs, and refuses to go on if any differs from its row.
    pub fn confirm(&self) -> Result<Vec<Confirmation>> {
        let (budget, trials) = (self.plan.budget(), self.samples.iter().flat_map(|sample| &sample.trials));
        let runs = trials.map(|trial| (trial.task, trial.limits(budget))).collect();
        let mut made = attempts(self.plan, runs)?.into_iter();
        let (mut confirmed, mut changed) = (Vec::new(), BTreeMap::new());
        for Sample { trials, is_of_all } in &self.samples {
            let differing: Vec<_> =
                trials.iter().zip(&mut made).filter(|(it, now)| !it.agrees_with(now)).collect();
            // A smaller default limit may be all that has changed, so such a run counts only if no other tells.
            let is_telling = |now: &Attempt| now.held_back_at.is_none() || self.plan.limits.memory.is_some();
            let telling = differing.iter().find(|(_, now)| is_telling(now));
            if let Some((trial, now)) =
                telling.or(differing.first().filter(|_| differing.len() == trials.len()))
            {
                changed.entry(&trial.stored.strategy).or_insert_with(|| trial.difference(now));
            } else if differing.is_empty() && *is_of_all {
                confirmed.push(confirmation(&trials[0].stored));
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
        Ok(confirmed)
    }
}

fn real(attempt: &Attempt, cost: Option<Cost>) -> Option<Length> {
    cost.map(|cost| Length::of(cost, attempt.scale))
}

fn confirmation(row: &Row) -> Confirmation {
    let Row { domain, strategy, build: earlier, .. } = row.clone();
    Confirmation { domain, strategy, build: earlier, by: build().into() }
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
    fn of(row: &Row, plan: &Plan, budget: Limits) -> Self {
        let is_cut = budget.time.is_some_and(|limit| row.time_ms >= millis(limit));
        let had_other_memory =
            row.was_short_of_memory() && plan.limits.memory.is_none() && row.held_back_at != budget.memory;
        let is_proof = row.optimal || row.outcome == Outcome::Unsolvable;
        match row.outcome {
            _ if had_other_memory => Self::OutcomeAlone,
            Outcome::TimeLimit if row.expanded == 0 => Self::OutcomeAlone,
            Outcome::MemoryLimit if row.expanded == 0 => Self::AnswerAlone,
            _ if row.options.threads() > 1 && is_proof && !row.was_short_of_memory() => Self::AnswerAlone,
            _ if row.options.threads() > 1 => Self::OutcomeAlone,
            outcome if is_cut && !outcome.is_fault() => Self::UpToTheCut,
            _ => Self::Exact,
        }
    }
}

impl Trial<'_> {
    /// Those under which it comes out the same on a slower day, and stops as soon as it is known to differ.
    fn limits(&self, budget: Limits) -> Limits {
        let Row { expanded, time_ms, outcome, .. } = self.stored;
        let ample = Duration::from_secs_f64((PATIENCE * time_ms / 1e3 + 1.0).min(u32::MAX.into()));
        let expansions = match self.likeness {
            Likeness::OutcomeAlone => return budget,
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
        let is_same_answer = (now.outcome, real(now, now.length)) == (outcome, length);
        match self.likeness {
            Likeness::Exact => is_same_answer && now.expanded == expanded && self.is_still_claimed(now),
            Likeness::AnswerAlone => is_same_answer,
            Likeness::OutcomeAlone => now.outcome == outcome,
            Likeness::UpToTheCut => {
                let (before, after) =
                    now.events.split_at(now.events.partition_point(|it| it.expanded < expanded));
                let held = before.last().and_then(|event| event.length);
                let has_had =
                    real(now, held) == length || after.iter().any(|it| real(now, it.length) == length);
                now.expanded >= expanded && !now.outcome.is_fault() && has_had
            }
        }
    }

    /// A build that mends a false proof may change nothing else.
    fn is_still_claimed(&self, now: &Attempt) -> bool {
        let Row { optimal, lower_bound, suboptimality, .. } = self.stored;
        let is_promised = |factor| now.suboptimality.is_some_and(|promised| promised <= factor + 1e-9);
        optimal <= now.optimal
            && lower_bound <= real(now, now.lower_bound)
            && suboptimality.is_none_or(is_promised)
    }

    fn difference(&self, now: &Attempt) -> String {
        let told = |(outcome, length, expanded): (Outcome, Option<Length>, u64)| {
            let result = length.map_or_else(|| outcome.to_string(), |length| format!("length {length}"));
            format!("{result} after {}", plural(expanded as usize, "expansion"))
        };
        let Row { outcome, length, expanded, .. } = self.stored;
        let result = (now.outcome, real(now, now.length), now.expanded);
        let change = match self.likeness {
            Likeness::Exact if now.expanded > expanded => "takes more expansions".into(),
            Likeness::Exact if result == (outcome, length, expanded) => "claims less of it".into(),
            _ => format!("gives {}", told(result)),
        };
        let held_back =
            now.held_back_at.map(|limit| format!(", held back at {} of memory", bytes(limit as f64)));
        let before = told((outcome, length, expanded));
        format!("{} gave {before}, and now {change}{}", self.stored.key(), held_back.unwrap_or_default())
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
