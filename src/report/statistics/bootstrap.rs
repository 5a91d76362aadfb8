//! The geometric mean of paired ratios, and how far it can be trusted.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::sample::Sample;
use crate::text::figures;

const RESAMPLES: usize = 1000;
/// Fewer pairs have too few different resamples for an interval to mean anything.
const LEAST_PAIRS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ratio {
    pub mean: f64,
    /// The 95% percentile interval over resampled pairs.
    pub interval: Option<[f64; 2]>,
    pub pairs: usize,
}

impl Ratio {
    /// The ratios are positive. The same ones always give the same interval.
    pub fn of(ratios: impl IntoIterator<Item = f64>) -> Option<Self> {
        let logs = Sample::new(ratios.into_iter().map(libm::log))?;
        let pairs = logs.values().len();
        let interval = (pairs >= LEAST_PAIRS).then(|| interval(logs.values())).flatten();
        Some(Self { mean: libm::exp(logs.mean()), interval, pairs })
    }

    pub fn show_mean(&self) -> String {
        format!("{}×", figures(self.mean))
    }

    pub fn show_interval(&self) -> Option<String> {
        self.interval.map(|[low, high]| format!("{}–{}", figures(low), figures(high)))
    }
}

fn interval(logs: &[f64]) -> Option<[f64; 2]> {
    // Raw words, since ChaCha's stream is fixed and `rand`'s ways of sampling may change.
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    let mut pick = || logs[((u64::from(random.next_u32()) * logs.len() as u64) >> 32) as usize];
    let means = (0..RESAMPLES).map(|_| logs.iter().map(|_| pick()).sum::<f64>() / logs.len() as f64);
    let means = Sample::new(means)?;
    Some([0.025, 0.975].map(|fraction| libm::exp(means.quantile(fraction))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_agrees_with_the_normal_approximation() {
        // Logarithms of ±1 have a standard error of 1 / √400.
        let ratio = Ratio::of([1.0, -1.0].repeat(200).into_iter().map(f64::exp)).unwrap();
        let [low, high] = ratio.interval.unwrap().map(f64::ln);
        assert!((ratio.mean - 1.0).abs() < 1e-9);
        assert!((low + 0.098).abs() < 0.012 && (high - 0.098).abs() < 0.012, "{low} {high}");
    }

    #[test]
    fn a_few_pairs_give_no_interval() {
        assert_eq!(
            Ratio::of([2.0, 8.0]).map(|ratio| (ratio.show_mean(), ratio.interval)),
            Some(("4×".into(), None))
        );
    }
}
