//! How far a search trusts its estimate.

use super::Cost;
use crate::options::{OptionError, Options};

/// A factor of at least 1, in thousandths, so that priorities stay integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weight(u64);

impl Weight {
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(factor: u64) -> Self {
        Self(1000 * factor)
    }

    /// Declares and reads the `weight` option.
    pub fn read(options: &mut Options, default: f64) -> Result<Self, OptionError> {
        let weight = options.number("weight", default, 1.0..=100.0, "The factor on the estimate")?;
        Ok(Self((weight * 1000.0).round() as u64))
    }

    /// Rounds down, so that the product never exceeds the exact one.
    #[inline]
    pub fn times(self, cost: Cost) -> Cost {
        (u64::from(cost) * self.0 / 1000) as Cost
    }

    /// The least cost whose exact product reaches `priority`.
    pub fn divide(self, priority: Cost) -> Cost {
        (u64::from(priority) * 1000).div_ceil(self.0) as Cost
    }
}
