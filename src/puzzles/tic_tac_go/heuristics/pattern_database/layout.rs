//! Where each plane of a pattern database lies, and what its bytes mean.

use super::subsets::{MOST_KEPT, Subsets};
use crate::puzzles::tic_tac_go::heuristics::no_xs::Reachable;
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, PAIRS, first_pair};

/// A byte holds this minus the distance, but at least 1. So fresh memory, all 0, reads as dead.
pub(super) const WON: u8 = u8::MAX;

/// Where the planes of one pair of Os are.
#[derive(Clone, Copy, Default)]
pub(super) struct Placing {
    /// The player's cells that have a plane.
    pub players: Cells,
    pub first_plane: usize,
}

impl Placing {
    #[inline(always)]
    pub fn rank(self, player: Cell) -> usize {
        self.players.below(player).len()
    }
}

/// The size and shape of a table, known before it is paid for.
pub struct Layout {
    pub(super) floor: Cells,
    pub(super) frozen_xs: Cells,
    pub(super) subsets: Subsets,
    pub(super) placings: Vec<Placing>,
    /// The pairs of Os that have planes, in the table's order: nearest to a win first.
    pub(super) order: Vec<Cells>,
    pub(super) planes: usize,
}

impl Layout {
    /// Lays out planes for these placings. There is none if the board has fewer movable Xs than `kept`.
    pub fn new(floor: Cells, xs: Cells, kept: usize, chosen: &[Reachable]) -> Option<Self> {
        if kept > (xs & floor).len().min(MOST_KEPT) {
            return None;
        }
        let mut chosen = chosen.to_vec();
        chosen.sort_by_key(|placing| placing.left);
        let (mut placings, mut planes) = (vec![Placing::default(); PAIRS], 0);
        for &Reachable { os, players, .. } in &chosen {
            placings[first_pair(os)] = Placing { players, first_plane: planes };
            planes += players.len();
        }
        let order = chosen.iter().map(|placing| placing.os).collect();
        Some(Self {
            floor,
            frozen_xs: xs - floor,
            subsets: Subsets::new(floor, kept),
            placings,
            order,
            planes,
        })
    }

    pub fn kept(&self) -> usize {
        self.subsets.kept
    }

    pub fn bytes(&self) -> usize {
        self.planes * self.subsets.stride
    }
}
