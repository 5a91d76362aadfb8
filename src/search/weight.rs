//! How far a search trusts its estimate.

use crate::search::Cost;

/// A factor of at least 1, in thousandths, so that priorities stay integers and comparisons are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight(u64);

impl Weight {
    /// Plain A*'s.
    pub const ONE: Self = Self(1000);

    /// The nearest weight to `factor`.
    ///
    /// # Panics
    ///
    /// Unless it is from 1 to 100.
    pub fn new(factor: f64) -> Self {
        assert!((1.0..=100.0).contains(&factor), "a weight is from 1 to 100, not {factor}");
        Self((factor * 1000.0).round() as u64)
    }

    /// The factor.
    #[inline]
    pub fn get(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// Rounds down, so that the product never exceeds the exact one, and stops at 2³¹, so that g can be added.
    #[inline]
    pub fn times(self, cost: Cost) -> Cost {
        self.priority(0, cost).min(1 << 31) as Cost
    }

    /// g + weight × h, rounded down, for [`BestFirst::by_wide`](crate::search::BestFirst::by_wide).
    #[inline]
    pub fn priority(self, g: Cost, h: Cost) -> u64 {
        u64::from(g) + u64::from(h) * self.0 / 1000
    }

    /// g + weight × h, with no rounding that could part two equal sums.
    #[inline]
    pub fn sum(self, g: f64, h: f64) -> f64 {
        (1000.0 * g + self.0 as f64 * h) / 1000.0
    }

    /// Whether `value` is at most the weight times `least`.
    #[inline]
    pub fn allows(self, value: f64, least: f64) -> bool {
        1000.0 * value <= self.0 as f64 * least
    }

    /// The least cost whose exact product reaches `priority`.
    pub fn divide(self, priority: Cost) -> Cost {
        (u64::from(priority) * 1000).div_ceil(self.0) as Cost
    }
}
