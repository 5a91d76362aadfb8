//! One strategy on one puzzle under one setting of the options, and all that must hold of its runs.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::sample::Sample;
use super::variants::{THREADS, Variant, variants};
use crate::harness::{Attempt, Outcome, Registry, Solver};
use crate::options::{OptionError, Spec};
use crate::puzzles::AnyPuzzle;
use crate::search::{About, Limits, Meter, Space, Successors};

/// Enough for any complete search of a sample, so that one which never ends is reported.
const AMPLE_EXPANSIONS: u64 = 5_000_000;
/// For extreme settings, which need not finish: IDA* with no room in its table takes for ever.
const FEW_EXPANSIONS: u64 = 3000;

pub(super) struct Trial {
    pub strategy: String,
    pub varies_only_the_puzzle: bool,
    solver: Solver,
    variant: Variant,
    complete: bool,
}

impl Trial {
    /// Every trial on a puzzle, and each strategy whose defaults are refused. Refusing other values,
    /// which may not go together, is no fault.
    pub fn all(registry: &Registry, puzzle: &Arc<AnyPuzzle>) -> (Vec<Self>, Vec<(String, OptionError)>) {
        let (mut trials, mut refusals) = (Vec::new(), Vec::new());
        let of_puzzle = registry.puzzle_options(puzzle);
        let is_offered = |about: &About| !about.bidirectional || puzzle.can.reversal.is_some();
        for entry in registry.strategies().iter().filter(|entry| is_offered(&entry.about)) {
            let About { name: ref strategy, complete, .. } = entry.about;
            let mut options =
                [registry.strategy_options(entry), Registry::shared_options(), of_puzzle.clone()].concat();
            // The code of plugins expects the thread that called.
            options.retain(|option| option.name != THREADS || !registry.has_plugins);
            for variant in variants(&options) {
                let spec = Spec { name: strategy.to_owned(), options: variant.changes.clone() };
                let varies_only_the_puzzle =
                    spec.options.iter().all(|(name, _)| of_puzzle.iter().any(|option| option.name == *name));
                match registry.solvers(&spec, std::slice::from_ref(puzzle), std::path::Path::new("")) {
                    Ok(mut solvers) => trials.push(Self {
                        strategy: strategy.clone(),
                        varies_only_the_puzzle,
                        solver: solvers.remove(0),
                        variant,
                        complete,
                    }),
                    Err(error) if variant.changes.is_empty() => refusals.push((strategy.clone(), error)),
                    Err(_) => {}
                }
            }
        }
        (trials, refusals)
    }

    /// Whether its puzzle, its strategy or the value of an option has this name.
    pub fn uses(&self, name: &str) -> bool {
        self.solver.domain == name || self.solver.options.iter().any(|(_, value)| value == name)
    }

    /// The first fault, if any. Settings with more changes are more numerous, so each takes a smaller
    /// share of the samples, and `turn` says which.
    pub fn check(&self, samples: &[Sample], turn: usize) -> Result<(), String> {
        const SQUEEZE_EVERY: usize = 4;
        let stride = [1, 2, 8, 32][self.variant.changes.len()].min(samples.len());
        let expansions = if self.variant.extreme { FEW_EXPANSIONS } else { AMPLE_EXPANSIONS };
        let ample = Limits { expansions: Some(expansions), ..Limits::default() };
        for (count, sample) in (turn..).zip(samples.iter().skip(turn % stride).step_by(stride)) {
            let attempt = self.run(sample, ample)?;
            if self.complete && !self.variant.extreme && attempt.outcome == Outcome::ExpansionLimit {
                return Err(self.fault(sample, ample, "it is complete, but did not answer"));
            } else if count % SQUEEZE_EVERY == 0 {
                self.rerun(sample, ample, &attempt)?;
                tighter(ample, &attempt).try_for_each(|limits| self.run(sample, limits).map(drop))?;
            }
        }
        Ok(())
    }

    /// The first claim that a sample refutes, if any. A run need not finish.
    pub fn check_claims(&self, samples: &[Sample]) -> Result<(), String> {
        let limits = Limits { expansions: Some(FEW_EXPANSIONS), ..Limits::default() };
        samples.iter().try_for_each(|sample| self.run(sample, limits).map(drop))
    }

    /// The first edge near the start of a sample along which an estimate that is declared consistent is not.
    pub fn check_consistency(&self, samples: &[Sample]) -> Result<(), String> {
        samples.iter().try_for_each(|sample| {
            let cause =
                self.space(sample).filter(|space| space.guarantees().consistent).and_then(inconsistency);
            cause.map_or(Ok(()), |cause| Err(self.fault(sample, Limits::default(), &cause)))
        })
    }

    fn space(&self, sample: &Sample) -> Option<Space> {
        self.solver.space(&sample.instance, &Meter::new(Limits::default())).ok()
    }

    fn run(&self, sample: &Sample, limits: Limits) -> Result<Attempt, String> {
        let attempt = self.solver.run(&sample.instance, limits);
        let cause = sample.false_claim(&attempt).or_else(|| broken_limit(&attempt, limits)).or_else(|| {
            let must_go_on = attempt.outcome == Outcome::GaveUp && self.complete;
            (must_go_on && self.space(sample).is_some_and(|space| space.guarantees().solvability))
                .then(|| "it is complete, but gave up".to_owned())
        });
        cause.map_or(Ok(attempt), |cause| Err(self.fault(sample, limits, &cause)))
    }

    /// On one thread, everything but the times must repeat.
    fn rerun(&self, sample: &Sample, limits: Limits, first: &Attempt) -> Result<(), String> {
        let columns = |mut run: Attempt| {
            run.counters.retain(|(name, _)| !name.ends_with("_us"));
            let counters =
                (run.expanded, run.generated, run.stored, run.peak_bytes, run.evaluated, run.counters);
            format!("{:?}", (run.outcome, run.lower_bound, counters, run.solution, run.note))
        };
        let (first, second) = (columns(first.clone()), columns(self.run(sample, limits)?));
        if first == second || self.solver.options.iter().any(|(name, value)| name == THREADS && value != "1")
        {
            return Ok(());
        }
        Err(self.fault(sample, limits, &format!("a rerun differs: {first}, then {second}")))
    }

    fn fault(&self, sample: &Sample, limits: Limits, cause: &str) -> String {
        format!(
            "{} on {}: {cause}\n    {}\n    {limits:?}",
            self.solver.label, self.solver.domain, sample.text
        )
    }
}

/// Limits that cut this run short: at once, half-way, and just before its end.
fn tighter(ample: Limits, spent: &Attempt) -> impl Iterator<Item = Limits> {
    let cuts = |amount: u64| [0, amount / 2, amount.saturating_sub(1)].map(Some);
    let expansions = cuts(spent.expanded).map(|expansions| Limits { expansions, ..ample });
    let memory = cuts(spent.peak_bytes).map(|memory| Limits { memory, ..ample });
    let time = [Duration::ZERO, spent.time / 2].map(|time| Limits { time: Some(time), ..ample });
    expansions.into_iter().chain(memory).chain(time)
}

fn inconsistency(space: Space) -> Option<String> {
    const STATES: usize = 200;
    let mut states: Vec<_> = Some(space.start()).filter(|start| !space.is_goal(start)).into_iter().collect();
    let (mut seen, mut successors) = (HashSet::new(), Successors::default());
    for index in 0..STATES {
        let h = space.estimate(states.get(index)?)?;
        space.expand_freely(&states[index], &mut successors);
        if let Some(next) = successors.iter().find(|next| h > next.cost + next.h) {
            let (after, cost) = (next.h, next.cost);
            return Some(format!(
                "its estimate is declared consistent, but falls from {h} to {after} at a cost of {cost}"
            ));
        }
        let open = successors.iter().filter(|next| !next.goal).map(|next| next.key.to_vec());
        states.extend(open.filter(|key| seen.insert(key.clone())));
    }
    None
}

fn broken_limit(attempt: &Attempt, limits: Limits) -> Option<String> {
    let Attempt { outcome, expanded, peak_bytes, .. } = *attempt;
    let out_of_time = limits.time == Some(Duration::ZERO);
    let unset = match outcome {
        Outcome::TimeLimit => limits.time.is_none(),
        Outcome::MemoryLimit => limits.memory.is_none(),
        _ => false,
    };
    if limits.expansions.is_some_and(|limit| expanded > limit) || (out_of_time && expanded > 0) {
        Some(format!("it went past its limit, to {expanded} expansions"))
    } else if limits.memory.is_some_and(|limit| peak_bytes > limit) {
        Some(format!("it went past its limit, to {peak_bytes} bytes"))
    } else {
        unset.then(|| format!("it reports {outcome}, but has no such limit"))
    }
}
