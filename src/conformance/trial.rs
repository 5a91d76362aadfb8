//! One strategy on one puzzle under one setting of the options, and all that must hold of its runs.

use std::sync::Arc;
use std::time::Duration;

use super::Sample;
use super::variants::{THREADS, Variant, variants};
use crate::options::{OptionError, Spec};
use crate::puzzles::AnyPuzzle;
use crate::{Attempt, Limits, Outcome, Registry, Solver};

/// Enough for any complete search of a sample, so that one which never ends is reported.
const AMPLE_EXPANSIONS: u64 = 5_000_000;
/// For extreme settings, which need not finish: IDA* with no room in its table takes for ever.
const FEW_EXPANSIONS: u64 = 3000;

pub(super) struct Trial {
    solver: Solver,
    variant: Variant,
    complete: bool,
}

impl Trial {
    pub fn all(registry: &Registry, puzzle: &Arc<dyn AnyPuzzle>) -> Result<Vec<Self>, OptionError> {
        let mut trials = Vec::new();
        for strategy in registry.strategies() {
            for variant in
                variants(&[strategy.options(), Registry::shared_options(), puzzle.options()].concat())
            {
                let spec = Spec { name: strategy.about.name.to_owned(), options: variant.changes.clone() };
                match registry.solvers(&spec, std::slice::from_ref(puzzle), std::path::Path::new("")) {
                    Ok(mut solvers) => {
                        trials.push(Self {
                            solver: solvers.remove(0),
                            variant,
                            complete: strategy.about.complete,
                        });
                    }
                    Err(error) if variant.changes.is_empty() => return Err(error),
                    // Refusing values that do not go together is no fault.
                    Err(_) => {}
                }
            }
        }
        Ok(trials)
    }

    /// Whether its puzzle, its strategy or the value of an option has this name.
    pub fn uses(&self, name: &str) -> bool {
        self.solver.domain == name || self.options().any(|(_, value)| value == name)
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

    fn run(&self, sample: &Sample, limits: Limits) -> Result<Attempt, String> {
        let attempt = self.solver.run(&sample.instance, limits);
        let cause = false_claim(&attempt, sample).or_else(|| broken_limit(&attempt, limits)).or_else(|| {
            let must_go_on = attempt.outcome == Outcome::GaveUp && self.complete;
            (must_go_on && self.solver.guarantees(&sample.instance).is_ok_and(|domain| domain.solvability))
                .then(|| "it is complete, but gave up".to_owned())
        });
        cause.map_or(Ok(attempt), |cause| Err(self.fault(sample, limits, &cause)))
    }

    /// On one thread, everything but the times must repeat.
    fn rerun(&self, sample: &Sample, limits: Limits, first: &Attempt) -> Result<(), String> {
        let columns = |run: Attempt| {
            let counters = (run.expanded, run.generated, run.stored, run.peak_bytes);
            format!("{:?}", (run.outcome, run.lower_bound, counters, run.solution, run.note))
        };
        let (first, second) = (columns(first.clone()), columns(self.run(sample, limits)?));
        if first == second || self.options().any(|(name, value)| name == THREADS && value != "1") {
            return Ok(());
        }
        Err(self.fault(sample, limits, &format!("a rerun differs: {first}, then {second}")))
    }

    fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.solver.options.split("; ").filter_map(|option| option.split_once('='))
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

fn false_claim(attempt: &Attempt, sample: &Sample) -> Option<String> {
    let replayed = attempt.solution.as_ref().and_then(|solution| sample.instance.replay(solution).ok());
    let claim = match (attempt.length, attempt.lower_bound, sample.fewest) {
        _ if attempt.outcome.is_fault() => return Some(format!("{}: {}", attempt.outcome, attempt.note)),
        _ if replayed != attempt.length => return Some("its solution does not replay to its length".into()),
        (.., Some(_)) if attempt.outcome == Outcome::Unsolvable => "no solution".to_owned(),
        (Some(length), _, fewest) if fewest.is_none_or(|fewest| length < fewest) => format!("{length} moves"),
        (Some(length), _, Some(fewest)) if attempt.optimal && length > fewest => {
            format!("that {length} is optimal")
        }
        (_, Some(bound), Some(fewest)) if bound > fewest => format!("a lower bound of {bound}"),
        _ => return None,
    };
    let truth = sample.fewest.map_or("has no solution".to_owned(), |fewest| format!("takes {fewest} moves"));
    Some(format!("it claims {claim}, but the sample {truth}"))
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
