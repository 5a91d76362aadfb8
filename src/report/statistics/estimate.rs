//! An average over instances, and how far it can be trusted.

use super::sample::Sample;
use crate::text::figures;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;
/// Fewer instances show too little of their spread for an interval.
pub(super) const LEAST_INSTANCES: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub value: f64,
    /// At 95%, for other instances of the same kind.
    pub interval: Option<[f64; 2]>,
    /// Whether it counts a run that gave no answer.
    pub is_cut: bool,
    /// The same, unless such a run counts as a limit that it had no chance to reach.
    pub is_lower_bound: bool,
    pub instances: usize,
}

impl Estimate {
    /// With Student's interval of the logarithms. Smaller values count as `floor`.
    pub fn geometric_mean(sample: &Sample, floor: f64) -> Self {
        let value = sample.geometric_mean(floor);
        let residuals = sample.values().iter().map(|own| libm::log(own.max(floor) / value.max(floor)));
        let factor = margin(residuals).map(libm::exp);
        Self::new(value, factor.map(|factor| [value / factor, value * factor]), sample.values().len())
    }

    /// The total of the first values over the total of the second, with an interval by the delta method.
    pub fn ratio(pairs: &[[f64; 2]]) -> Option<Self> {
        let [above, below] = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>());
        if below == 0.0 {
            return (above == 0.0 && !pairs.is_empty()).then(|| Self::new(1.0, None, pairs.len()));
        }
        let (value, unit) = (above / below, below / pairs.len() as f64);
        let margin = margin(pairs.iter().map(|[above, below]| (above - value * below) / unit));
        Some(Self::new(value, margin.map(|margin| [value - margin, value + margin]), pairs.len()))
    }

    /// So many of the instances, with Wilson's interval.
    pub fn count(count: usize, instances: usize) -> Self {
        let (k, n) = (count as f64, instances as f64);
        let end = |sign: f64| {
            (k + Z * Z / 2.0 + sign * Z * (k * (n - k) / n + Z * Z / 4.0).sqrt()) * n / (n + Z * Z)
        };
        Self::new(k, (instances >= LEAST_INSTANCES).then(|| [end(-1.0).max(0.0), end(1.0).min(n)]), instances)
    }

    pub fn show_interval(self) -> Option<String> {
        self.interval.map(|ends| ends.map(figures).join("–"))
    }

    pub(super) fn new(value: f64, interval: Option<[f64; 2]>, instances: usize) -> Self {
        Self { value, interval, is_cut: false, is_lower_bound: false, instances }
    }
}

/// Half the width of Student's interval for a mean, from each value's distance to it.
fn margin(residuals: impl ExactSizeIterator<Item = f64>) -> Option<f64> {
    let n = residuals.len() as f64;
    // The Cornish–Fisher series, which is within 0.3% from 4 degrees of freedom on.
    let t = Z + (2.3723 + (2.8225 + 2.5558 / (n - 1.0)) / (n - 1.0)) / (n - 1.0);
    (residuals.len() >= LEAST_INSTANCES)
        .then(|| t * (residuals.map(|residual| residual * residual).sum::<f64>() / (n - 1.0) / n).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ends are from SciPy's `t.interval` and `binomtest(…).proportion_ci(method="wilson")`.
    #[test]
    fn intervals_are_students_and_wilsons() {
        let sample = Sample::new([1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0]).unwrap();
        let pairs: Vec<_> = sample.values().iter().map(|&value| [value, 2.0]).collect();
        for (estimate, expected) in [
            (Estimate::geometric_mean(&sample, 1.0), [2.7362, 46.7802]),
            (Estimate::ratio(&pairs).unwrap(), [-2.5665, 34.4415]),
            (Estimate::count(6, 40), [2.8245, 11.6289]),
        ] {
            let ends = estimate.interval.unwrap();
            assert!((0..2).all(|end| (ends[end] / expected[end] - 1.0).abs() < 0.003), "{ends:?}");
        }
        assert_eq!(Estimate::ratio(&pairs[..4]).unwrap().interval, None);
    }
}
