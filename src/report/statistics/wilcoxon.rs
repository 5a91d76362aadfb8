//! Wilcoxon's signed-rank test, and Holm's correction. The methods are those that SciPy chooses by default.

use crate::text::figures;

/// The level below which a corrected p is called significant.
pub(crate) const LEVEL: f64 = 0.05;

/// The most pairs for which the exact distribution is used, without and with equal sizes among them.
const MOST_EXACT: [usize; 2] = [50, 13];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Test {
    /// Those that differ.
    pub pairs: usize,
    /// The rank-biserial correlation: 1 if all differences are positive, and -1 if all are negative.
    pub effect: f64,
    /// Two-sided.
    pub p: f64,
    /// The same, until [`correct`] has seen it.
    pub corrected: f64,
}

impl Test {
    /// Differences of 0 are dropped.
    pub fn of(differences: impl IntoIterator<Item = f64>) -> Self {
        let mut differences: Vec<_> =
            differences.into_iter().filter(|&difference| difference != 0.0).collect();
        differences.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
        // Ranks are doubled, so that the mean rank of equal sizes is whole.
        let (mut ranks, mut positive, mut ties) = (Vec::new(), 0, 0.0);
        for equal in differences.chunk_by(|a, b| a.abs() == b.abs()) {
            let (rank, count) = (2 * ranks.len() + equal.len() + 1, equal.len() as f64);
            positive += rank * equal.iter().filter(|&&difference| difference > 0.0).count();
            ranks.extend(equal.iter().map(|_| rank));
            ties += count * count * count - count;
        }
        let (pairs, n) = (ranks.len(), ranks.len() as f64);
        let smaller = positive.min(pairs * (pairs + 1) - positive);
        let p = if pairs <= MOST_EXACT[usize::from(ties > 0.0)] {
            2.0 * share_at_most(&ranks, smaller)
        } else {
            let variance = n * (n + 1.0) * (2.0 * n + 1.0) / 24.0 - ties / 48.0;
            libm::erfc((n * (n + 1.0) / 4.0 - smaller as f64 / 2.0) / (2.0 * variance).sqrt())
        };
        let effect = if pairs == 0 { 0.0 } else { 2.0 * positive as f64 / (n * (n + 1.0)) - 1.0 };
        Self { pairs, effect, p: p.min(1.0), corrected: p.min(1.0) }
    }

    pub fn is_significant(self) -> bool {
        self.corrected < LEVEL
    }

    /// The corrected p, for a table.
    pub fn show(self) -> String {
        if self.corrected < 0.001 { "< 0.001".into() } else { figures((self.corrected * 1e3).round() / 1e3) }
    }
}

/// The share of all subsets of the ranks whose sum is at most `most`.
fn share_at_most(ranks: &[usize], most: usize) -> f64 {
    let mut shares = vec![0.0; most + 1];
    shares[0] = 1.0;
    for &rank in ranks {
        for sum in (0..=most).rev() {
            shares[sum] = (shares[sum] + sum.checked_sub(rank).map_or(0.0, |rest| shares[rest])) / 2.0;
        }
    }
    shares.iter().sum()
}

/// Holm's step-down correction, over tests that are read together.
pub(crate) fn correct<'a>(tests: impl IntoIterator<Item = &'a mut Test>) {
    let mut tests: Vec<_> = tests.into_iter().collect();
    tests.sort_by(|a, b| a.p.total_cmp(&b.p));
    let mut highest = 0.0_f64;
    for (left, test) in (1..=tests.len()).rev().zip(tests) {
        highest = highest.max(test.p * left as f64).min(1.0);
        test.corrected = highest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are those of `scipy.stats.wilcoxon` 1.17.1, on the differences other than 0.
    #[test]
    fn p_is_scipys_with_and_without_equal_sizes_for_few_pairs_and_many() {
        for (count, modulus, shift, expected) in [
            (6, 1009, 0.25, 3.12500000000e-02),
            (20, 1009, 300.25, 2.94252395630e-01),
            (50, 1009, 400.25, 4.84303231910e-01),
            (51, 1009, 400.25, 5.93142562023e-01),
            (12, 11, 4.0, 5.22460937500e-02),
            (30, 11, 4.0, 1.24147439949e-03),
            (400, 1009, 450.0, 1.22923610905e-03),
            (400, 1009, 100.0, 1.42318557257e-60),
        ] {
            let p = Test::of((1..=count).map(|at| f64::from(at * at * 7 % modulus) - shift)).p;
            assert!((p / expected - 1.0).abs() < 1e-9, "{count} {modulus} {shift}: {p}");
        }
        assert_eq!([Test::of([]).p, Test::of([0.0, 1.0, -1.0]).p], [1.0; 2]);
    }

    #[test]
    fn holms_correction_multiplies_by_the_tests_left_and_never_falls() {
        let mut tests = [0.04, 0.01, 0.75, 0.035].map(|p| Test { pairs: 1, effect: 1.0, p, corrected: p });
        correct(&mut tests);
        assert_eq!(tests.map(|test| test.show()), ["0.105", "0.04", "0.75", "0.105"]);
    }
}
