//! Quantiles and means.
//!
//! Logarithms come from `libm` throughout the report, because the system's differ in their last bits.

/// At least one value, sorted.
#[derive(Debug)]
pub(crate) struct Sample(Vec<f64>);

impl Sample {
    pub fn new(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        (!values.is_empty()).then_some(Self(values))
    }

    pub fn values(&self) -> &[f64] {
        &self.0
    }

    /// Interpolates linearly between neighbours, as R and NumPy do by default.
    pub fn quantile(&self, fraction: f64) -> f64 {
        let rank = fraction * (self.0.len() - 1) as f64;
        let (low, high) = (self.0[rank.floor() as usize], self.0[rank.ceil() as usize]);
        if low == high { low } else { low + (high - low) * rank.fract() }
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// Values are raised to `floor` first, or a single zero would make the whole mean zero.
    pub fn geometric_mean(&self, floor: f64) -> f64 {
        if self.quantile(1.0) == 0.0 {
            return 0.0;
        }
        libm::exp(self.0.iter().map(|value| libm::log(value.max(floor))).sum::<f64>() / self.0.len() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_interpolate_between_neighbours() {
        let sample = Sample::new([8.0, 1.0, 4.0, 2.0]).unwrap();
        assert_eq!([0.0, 0.25, 0.5, 0.75, 1.0].map(|q| sample.quantile(q)), [1.0, 1.75, 3.0, 5.0, 8.0]);
        assert_eq!(sample.mean(), 3.75);
    }

    #[test]
    fn the_geometric_mean_counts_a_zero_as_the_floor() {
        assert!((Sample::new([0.0, 10.0, 100.0]).unwrap().geometric_mean(1.0) - 10.0).abs() < 1e-12);
        assert_eq!(Sample::new([0.0, 0.0]).unwrap().geometric_mean(1.0), 0.0);
    }
}
