//! An instance whose answer is known, and the claims that it refutes.

use std::sync::Arc;

use crate::error::Error;
use crate::harness::{Attempt, Outcome};
use crate::input::Source;
use crate::puzzles::{AnyPuzzle, Instance};
use crate::search::Cost;

pub(super) struct Sample {
    pub text: String,
    pub instance: Instance,
    pub fewest: Option<Cost>,
}

impl Sample {
    pub fn read(
        puzzle: &Arc<AnyPuzzle>,
        texts: impl IntoIterator<Item = (String, Option<Cost>)>,
    ) -> Result<Vec<Self>, Error> {
        let mut samples = Vec::new();
        for (text, fewest) in texts {
            let instances = puzzle.clone().instances(&Source::new("sample", &text))?;
            samples.extend(instances.into_iter().map(|instance| Self {
                text: text.clone(),
                instance,
                fewest,
            }));
        }
        Ok(samples)
    }

    pub fn false_claim(&self, attempt: &Attempt) -> Option<String> {
        let replayed = attempt.solution.as_ref().and_then(|solution| self.instance.replay(solution).ok());
        let claim = match (attempt.length, attempt.lower_bound, self.fewest) {
            _ if attempt.outcome.is_fault() => return Some(format!("{}: {}", attempt.outcome, attempt.note)),
            _ if replayed != attempt.length => {
                return Some("its solution does not replay to its length".into());
            }
            (.., Some(_)) if attempt.outcome == Outcome::Unsolvable => "no solution".to_owned(),
            (Some(length), _, fewest) if fewest.is_none_or(|fewest| length < fewest) => {
                format!("{length} moves")
            }
            (Some(length), _, Some(fewest)) if attempt.optimal && length > fewest => {
                format!("that {length} is optimal")
            }
            (_, Some(bound), Some(fewest)) if bound > fewest => format!("a lower bound of {bound}"),
            _ => return self.broken_promise(attempt),
        };
        Some(self.refute(&claim))
    }

    fn broken_promise(&self, attempt: &Attempt) -> Option<String> {
        let (length, factor, fewest) = (attempt.length?, attempt.suboptimality?, self.fewest?);
        // A quotient is rounded as the factor was, so 11 moves against 10 keep a promise of 1.1.
        (f64::from(length) / f64::from(fewest) > factor)
            .then(|| self.refute(&format!("that {length} moves are at most {factor} times the shortest")))
    }

    fn refute(&self, claim: &str) -> String {
        let truth =
            self.fewest.map_or("has no solution".to_owned(), |fewest| format!("takes {fewest} moves"));
        format!("it claims {claim}, but the sample {truth}")
    }
}
