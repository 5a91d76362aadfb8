//! The geometric mean of paired ratios, and how far it can be trusted.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::estimate::{Estimate, LEAST_INSTANCES};
use super::sample::Sample;

const RESAMPLES: usize = 1000;

impl Estimate {
    /// With the percentile interval over resampled pairs. The ratios are positive, and the same ones always give the
    /// same interval.
    pub fn resampled(ratios: impl IntoIterator<Item = f64>) -> Option<Self> {
        let logs = Sample::new(ratios.into_iter().map(libm::log))?;
        let (values, pairs) = (logs.values(), logs.values().len());
        // Raw words, since ChaCha's stream is fixed and `rand`'s ways of sampling may change.
        let mut random = ChaCha8Rng::from_seed([0; 32]);
        let mut pick = || values[((u64::from(random.next_u32()) * pairs as u64) >> 32) as usize];
        let means =
            Sample::new((0..RESAMPLES).map(|_| values.iter().map(|_| pick()).sum::<f64>() / pairs as f64))?;
        let interval = [0.025, 0.975].map(|fraction| libm::exp(means.quantile(fraction)));
        Some(Self::new(libm::exp(logs.mean()), (pairs >= LEAST_INSTANCES).then_some(interval), pairs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_agrees_with_the_normal_approximation() {
        // Logarithms of ±1 have a standard error of 1 / √400.
        let ratio = Estimate::resampled([1.0, -1.0].repeat(200).into_iter().map(f64::exp)).unwrap();
        let [low, high] = ratio.interval.unwrap().map(f64::ln);
        assert!((ratio.value - 1.0).abs() < 1e-9);
        assert!((low + 0.098).abs() < 0.012 && (high - 0.098).abs() < 0.012, "{low} {high}");
    }

    #[test]
    fn a_few_pairs_give_no_interval() {
        let ratio = Estimate::resampled([2.0, 8.0]).unwrap();
        assert!((ratio.value - 4.0).abs() < 1e-9 && ratio.interval.is_none());
    }
}
