//! The gap heuristic (Helmert, 2010), and its weakened forms GAP-k (Holte, Felner, Sharon and Sturtevant, 2016).
//!
//! A gap is a pair of neighbours that are not neighbours in the target, where the plate counts as a pancake. A flip
//! parts one pair and joins one, so their number changes by at most 1, and it is 0 at the target. That makes it
//! consistent, whichever pairs are left out.

use std::sync::Arc;

use super::stack::{PLACES, Position};
use crate::options::OptionError;
use crate::search::{Cost, Options};

/// So many of the smallest pancakes have their gaps left out.
#[derive(Clone, Copy)]
pub(crate) struct Ignored(pub(super) u8);

impl Ignored {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let heuristics = [
            ("blind", "Always 0", Self(u8::MAX)),
            ("gap", "Neighbours that differ in size by more than 1; the plate is the largest", Self(0)),
            ("gap-1", "Those, less the gaps at the smallest pancake", Self(1)),
            ("gap-2", "Less those at the two smallest", Self(2)),
            ("gap-3", "Less those at the three smallest", Self(3)),
        ];
        options.choice("h", "gap", &heuristics, "The heuristic")
    }
}

/// By two sizes, whether they make a gap.
#[derive(Clone)]
pub(super) struct Gaps(Arc<[[bool; PLACES]; PLACES]>);

impl Gaps {
    /// Pancakes are ignored by their size and not by their place in the target, so both directions of a search
    /// ignore the same ones.
    pub fn to(target: &Position, Ignored(ignored): Ignored) -> Self {
        let mut table = [[false; PLACES]; PLACES];
        let counted =
            || target.places[..=target.height].iter().enumerate().filter(|&(_, &size)| size >= ignored);
        for (place, &size) in counted() {
            for (other_place, &other) in counted() {
                table[usize::from(size)][usize::from(other)] = place.abs_diff(other_place) > 1;
            }
        }
        Self(Arc::new(table))
    }

    #[inline(always)]
    fn between(&self, position: &Position, lower: usize, upper: usize) -> Cost {
        let size = |place: usize| usize::from(position.places[place % PLACES]) % PLACES;
        self.0[size(lower)][size(upper)].into()
    }

    #[inline]
    pub fn of(&self, position: &Position) -> Cost {
        (0..position.height).map(|place| self.between(position, place + 1, place)).sum()
    }

    /// What the `gaps` of a position become when its top `count` are turned over.
    #[inline(always)]
    pub fn after(&self, gaps: Cost, position: &Position, count: usize) -> Cost {
        gaps + self.between(position, count, 0) - self.between(position, count, count - 1)
    }
}
