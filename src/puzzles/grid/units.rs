//! The costs of steps as whole numbers.

use super::map::Cell;
use crate::search::{Cost, MAX_COST};

/// What a straight and a diagonal step cost. Their ratio is just above √2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Units {
    pub straight: Cost,
    pub diagonal: Cost,
}

impl Units {
    /// The first is √2 to eight decimals, and counts lengths up to 77,000. Each other has less precision and more range.
    const ALL: [Self; 4] =
        [Self::new(13_860, 19_601), Self::new(2378, 3363), Self::new(408, 577), Self::new(70, 99)];

    pub const FREE: Self = Self::new(0, 0);

    const fn new(straight: Cost, diagonal: Cost) -> Self {
        Self { straight, diagonal }
    }

    /// The finest that leave room for one and a half times this length.
    pub fn for_length(length: f64) -> Self {
        let has_room = |units: &Self| 1.5 * length * f64::from(units.straight) < MAX_COST.into();
        Self::ALL.into_iter().find(has_room).unwrap_or(Self::ALL[3])
    }

    /// The cost of the shortest path between two cells, if nothing is in the way.
    #[inline(always)]
    pub fn octile(self, from: Cell, to: Cell) -> Cost {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        across.max(down) * self.straight + across.min(down) * (self.diagonal - self.straight)
    }

    /// By how much so many diagonal steps are counted too long.
    pub fn excess(self, diagonals: u32) -> f64 {
        f64::from(diagonals)
            * (f64::from(self.diagonal) / f64::from(self.straight) - std::f64::consts::SQRT_2)
    }
}
