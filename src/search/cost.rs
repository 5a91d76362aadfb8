//! Costs. A search adds and compares whole units, and a [`Scale`] says how many of them make 1.

use super::fault::fail;

/// A cost, in the units of its instance's [`Scale`]. Unless the puzzle has one, it is a number of moves.
pub type Cost = u32;

/// A solution must cost fewer units than this. A higher cost or estimate counts as this one, so that a bound stays
/// a bound, no sum of g, an edge and h overflows, and none is mistaken for the mark of no limit.
pub const MAX_COST: Cost = 1 << 30;

/// The units that make a cost of 1. A finer scale has more precision and less range: with 1,000 units,
/// costs are exact to three decimals and a solution may cost up to a million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Scale(Cost);

/// The share of itself by which a product such as 0.07 × 100 may miss a whole number.
const ROUNDING: f64 = 1e-12;

/// A result that rounding has lifted just above a whole number does not reach the next.
#[inline]
pub(super) fn round_up(units: f64) -> Cost {
    let units = units * (1.0 - ROUNDING);
    (units as Cost).saturating_add((f64::from(units as Cost) < units).into())
}

impl Scale {
    /// For whole costs.
    pub const WHOLE: Self = Self(1);

    /// With any number of units to 1. For the diagonals of a grid, 13,860 makes 19,601 units √2 to eight decimals.
    ///
    /// # Panics
    ///
    /// Unless they are from 1 to a million.
    pub const fn new(units: Cost) -> Self {
        assert!(1 <= units && units <= 1_000_000, "a scale has from 1 to a million units");
        Self(units)
    }

    /// For costs with up to six decimals.
    pub const fn decimals(places: u32) -> Self {
        Self::new(Cost::pow(10, places))
    }

    /// The units of a cost of 1.
    #[inline]
    pub const fn one(self) -> Cost {
        self.0
    }

    /// A cost as the user counts it.
    #[inline]
    pub fn real(self, cost: Cost) -> f64 {
        f64::from(cost) / f64::from(self.0)
    }

    pub(crate) fn out_of_range(self) -> String {
        format!(
            "its solution costs {} or more, beyond this scale; use smaller costs or fewer decimals",
            self.real(MAX_COST)
        )
    }

    /// The units of an edge, rounded up. As estimates are rounded down, that keeps them admissible and consistent.
    #[inline]
    pub fn edge(self, cost: f64) -> Cost {
        round_up((cost * f64::from(self.0)).min(MAX_COST.into()))
    }

    /// The units of an estimate, rounded down, or `None` for infinity. NaN or a negative one [fails](fail) the run.
    #[inline]
    pub fn estimate(self, estimate: f64) -> Option<Cost> {
        if estimate.is_nan() || estimate < 0.0 {
            fail(format_args!(
                "the heuristic gave {estimate}; an estimate is at least 0, or infinite for a dead end"
            ));
        }
        let units = (estimate * f64::from(self.0) * (1.0 + ROUNDING)) as Cost;
        estimate.is_finite().then_some(units.min(MAX_COST))
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self::WHOLE
    }
}
