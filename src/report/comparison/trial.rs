//! The repeats of one strategy on one instance, folded into one result.

use std::cmp::Reverse;

use super::checks::Shortest;
use crate::harness::Outcome;
use crate::report::statistics::sample::Sample;
use crate::results::{Length, Metric, Row};

/// The classes of the coverage table. Each instance falls into exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// Solved, and proven shortest.
    Optimal,
    /// Here `Solved` means solved without that proof.
    Ended(Outcome),
    NotRun,
}

impl Class {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Optimal].into_iter().chain(Outcome::ALL.map(Self::Ended)).chain([Self::NotRun])
    }

    /// As in summary.csv.
    pub fn name(self) -> String {
        match self {
            Self::Optimal => "optimal".into(),
            Self::Ended(outcome) => outcome.to_string(),
            Self::NotRun => "not_run".into(),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Optimal => "Proven shortest",
            Self::Ended(Outcome::Solved) => "Solved, no proof",
            Self::Ended(Outcome::Unsolvable) => "Proven unsolvable",
            Self::Ended(Outcome::TimeLimit) => "Time limit",
            Self::Ended(Outcome::ExpansionLimit) => "Expansion limit",
            Self::Ended(Outcome::MemoryLimit) => "Memory limit",
            Self::Ended(Outcome::GaveUp) => "Gave up",
            Self::Ended(Outcome::Invalid) => "Invalid",
            Self::Ended(Outcome::Error) => "Error",
            Self::NotRun => "Not run",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub repeats: &'a [Row],
    pub class: Class,
    pub best_known: Option<Length>,
    medians: [Option<f64>; Metric::ALL.len()],
}

impl<'a> Trial<'a> {
    /// `repeats` is not empty.
    pub fn new(repeats: &'a [Row], shortest: &Shortest) -> Self {
        let outcome = outcome(repeats, shortest);
        let proofs =
            repeats.iter().filter(|row| row.optimal && shortest.contradiction(row).is_none()).count();
        let optimal = outcome == Outcome::Solved && 2 * proofs > repeats.len();
        // A repeat that failed ranks behind all that did not. They are a minority, so the median is
        // always of measured values, and failing often cannot make a strategy look fast.
        let median = |metric: Metric| {
            let value =
                |row: &Row| metric.of(row).filter(|_| row.outcome == outcome).unwrap_or(f64::INFINITY);
            let median = Sample::new(repeats.iter().map(value))?.median();
            (outcome.is_answered() && median.is_finite()).then_some(median)
        };
        Self {
            repeats,
            class: if optimal { Class::Optimal } else { Class::Ended(outcome) },
            best_known: shortest.length(&repeats[0]),
            medians: Metric::ALL.map(median),
        }
    }

    /// Takes from `other` whatever it did better.
    pub fn best_of(mut self, other: Self) -> Self {
        if other.class == Class::Optimal || !self.is_answered() {
            self.class = other.class;
        }
        for (own, theirs) in self.medians.iter_mut().zip(other.medians) {
            *own = own.iter().copied().chain(theirs).reduce(f64::min);
        }
        self
    }

    pub fn is_answered(&self) -> bool {
        self.is_solved() || self.class == Class::Ended(Outcome::Unsolvable)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.class, Class::Optimal | Class::Ended(Outcome::Solved))
    }

    /// The median over the repeats. An unanswered trial has none: its limit is not a measurement.
    pub fn value(&self, metric: Metric) -> Option<f64> {
        self.medians[metric as usize]
    }
}

/// A fault if any repeat has one, else an answer that most repeats gave, else the commonest failure.
fn outcome(repeats: &[Row], shortest: &Shortest) -> Outcome {
    let credited = |row: &Row| match row.outcome {
        Outcome::Unsolvable if shortest.length(row).is_some() => Outcome::Invalid,
        outcome => outcome,
    };
    let rank = |outcome: &Outcome| {
        let count = repeats.iter().filter(|row| credited(row) == *outcome).count();
        (outcome.is_fault(), 2 * count > repeats.len(), !outcome.is_answered(), count, Reverse(*outcome))
    };
    repeats.iter().map(credited).max_by_key(rank).unwrap_or_default()
}
