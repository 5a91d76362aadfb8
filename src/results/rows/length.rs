//! A cost as results hold it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::puzzles::Instance;
use crate::search::{Cost, Scale};

const ONE: u64 = 1_000_000;

/// The cost of a solution, a bound or an estimate, in millionths. No [`Scale`] is finer, so costs that differ in a
/// search differ here, and one that is whole here was whole there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Length(u64);

impl Length {
    pub const ZERO: Self = Self(0);
    pub const DECIMALS: usize = 6;

    pub fn of(cost: Cost, scale: Scale) -> Self {
        let units = u64::from(scale.one());
        Self((u64::from(cost) * ONE + units / 2) / units)
    }

    /// The nearest, if a cost can have this value.
    pub fn near(value: f64) -> Option<Self> {
        (0.0..=Cost::MAX.into()).contains(&value).then(|| Self((value * ONE as f64).round() as u64))
    }

    pub fn whole(self) -> Option<Cost> {
        self.0.is_multiple_of(ONE).then_some((self.0 / ONE) as Cost)
    }

    /// How far the cost that it stands for may be from it.
    pub fn rounding(self) -> f64 {
        if self.whole().is_some() { 0.0 } else { 0.5 / ONE as f64 }
    }

    /// Those that lie so far below and above it.
    pub fn give_or_take(self, margin: Self) -> [Self; 2] {
        [Self(self.0.saturating_sub(margin.0)), Self(self.0 + margin.0)]
    }

    /// The number of moves in a solution, if that is what its length counts. Where moves have costs, it is not.
    pub fn moves_in(self, instance: &Instance, solution: &str) -> Option<usize> {
        let count = self.whole()? as usize;
        let has_more_than = |count| instance.has_more_moves(solution, count);
        let is_count = !has_more_than(count) && count.checked_sub(1).is_none_or(has_more_than);
        (instance.scale() == Scale::WHOLE && is_count).then_some(count)
    }
}

impl From<Cost> for Length {
    fn from(whole: Cost) -> Self {
        Self::of(whole, Scale::WHOLE)
    }
}

impl From<Length> for f64 {
    fn from(length: Length) -> Self {
        length.0 as Self / ONE as Self
    }
}

/// Without trailing zeros.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => to.serialize_u32(whole),
            None => to.serialize_f64((*self).into()),
        }
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::near(f64::deserialize(from)?).ok_or_else(|| de::Error::custom("a length is out of range"))
    }
}
