//! Top-k accuracy with ties, and its confidence interval.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::evaluation::{Accuracy, Interval};
use super::labels::Labelled;
use super::walk::{Candidate, Decision};
use crate::models::Scorer;

const RESAMPLES: usize = 2000;

/// A scorer's credit on an instance and its equivalents, which the bootstrap keeps together.
#[derive(Clone, Copy, Default)]
struct Credit {
    decisions: f64,
    top1: f64,
    top3: f64,
}

/// A scorer's credit, by instance up to symmetry.
#[derive(Default)]
pub(super) struct Tally(BTreeMap<[u8; 6], Credit>);

impl Tally {
    pub fn of(instances: &[&Labelled], score: impl Fn(&Candidate) -> f64) -> Self {
        Self::of_decisions(instances, |decision| decision.candidates.iter().map(&score).collect())
    }

    pub fn of_scorer(instances: &[&Labelled], scorer: &Scorer) -> Self {
        Self::of_decisions(instances, |one| one.scores(scorer).into_iter().map(f64::from).collect())
    }

    fn of_decisions(instances: &[&Labelled], scores: impl Fn(&Decision) -> Vec<f64>) -> Self {
        let mut tally = Self::default();
        for instance in instances {
            let credit = tally.0.entry(instance.hash).or_default();
            for decision in &instance.decisions {
                let right = decision.candidates.iter().map(|candidate| candidate.right);
                let scores: Vec<_> = scores(decision).into_iter().zip(right).collect();
                credit.decisions += 1.0;
                credit.top1 += top(1, &scores);
                credit.top3 += top(3, &scores);
            }
        }
        tally
    }

    /// Joins tallies of different instances.
    pub fn join(tallies: impl IntoIterator<Item = Self>) -> Self {
        Self(tallies.into_iter().flat_map(|tally| tally.0).collect())
    }

    pub fn top1(&self) -> f64 {
        self.mean(|credit| credit.top1)
    }

    pub fn accuracy(&self, scorer: &str) -> Accuracy {
        let top1 =
            bootstrap(&self.0.values().map(|credit| (credit.top1, credit.decisions)).collect::<Vec<_>>());
        Accuracy { scorer: scorer.to_owned(), top1, top3: self.mean(|credit| credit.top3) }
    }

    /// The lead in top-1 over another scorer on the same instances.
    pub fn lead_over(&self, other: &Self) -> Interval {
        let pairs = self.0.values().zip(other.0.values());
        bootstrap(&pairs.map(|(own, other)| (own.top1 - other.top1, own.decisions)).collect::<Vec<_>>())
    }

    fn mean(&self, credit: fn(&Credit) -> f64) -> f64 {
        ratio(self.0.values().map(|one| (credit(one), one.decisions)))
    }
}

/// The chance that a right candidate is among the first `k`, when ties are broken at random.
fn top(k: usize, scores: &[(f64, bool)]) -> f64 {
    let best = scores
        .iter()
        .filter(|(_, right)| *right)
        .fold(f64::NEG_INFINITY, |best, &(score, _)| best.max(score));
    let ahead = scores.iter().filter(|&&(score, _)| score > best).count();
    let tied = scores.iter().filter(|&&(score, _)| score == best).count();
    let tied_wrong = scores.iter().filter(|&&(score, right)| score == best && !right).count();
    let draws = 0..k.saturating_sub(ahead).min(tied);
    1.0 - draws.map(|drawn| tied_wrong.saturating_sub(drawn) as f64 / (tied - drawn) as f64).product::<f64>()
}

fn ratio(parts: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (sum, count) = parts.fold((0.0, 0.0), |(sum, count), (part, of)| (sum + part, count + of));
    sum / count
}

/// The 95% percentile interval of a ratio of sums, over at least one part. It is seeded, so that reruns agree.
fn bootstrap(parts: &[(f64, f64)]) -> Interval {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let resample = |_| ratio(parts.iter().map(|_| parts[random.random_range(0..parts.len())]));
    let mut ratios: Vec<_> = (0..RESAMPLES).map(resample).collect();
    ratios.sort_by(f64::total_cmp);
    let tail = RESAMPLES / 40;
    Interval { value: ratio(parts.iter().copied()), low: ratios[tail], high: ratios[RESAMPLES - 1 - tail] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_get_their_expected_credit() {
        let one_of_four = [(0.0, false), (0.0, true), (0.0, false), (0.0, false)];
        assert_eq!([top(1, &one_of_four), top(3, &one_of_four)], [0.25, 0.75]);
        let behind_two = [(2.0, false), (3.0, false), (1.0, true), (1.0, false), (0.0, true)];
        assert_eq!([top(1, &behind_two), top(3, &behind_two)], [0.0, 0.5]);
        assert_eq!(top(3, &[(1.0, false), (0.0, true)]), 1.0);
    }

    #[test]
    fn the_interval_reflects_the_instances_and_not_their_decisions() {
        let parts: Vec<_> = (0..100).map(|instance| (f64::from(instance % 2) * 1000.0, 1000.0)).collect();
        let Interval { value, low, high } = bootstrap(&parts);
        assert_eq!(value, 0.5);
        assert!((low - 0.4).abs() < 0.015 && (high - 0.6).abs() < 0.015, "{low} to {high}");
    }
}
