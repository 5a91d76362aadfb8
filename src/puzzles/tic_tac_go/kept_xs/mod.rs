//! Pattern databases: the exact keys to a win with all but one, two or three of the Xs removed.
//!
//! Removing Xs spoils no solution (see [`NoXs`]), so every choice of Xs to keep gives a lower bound,
//! and the estimate is the largest. Xs are all alike, so one table serves every choice. It has a
//! plane for each place of two Os and the player, with a byte for each subset of cells.

mod fill;
mod lookup;
mod subsets;

use super::Position;
use super::cells::{Cell, Cells, PAIRS, first_pair};
use super::no_xs::NoXs;
use crate::search::{Block, Cost, Limit, Meter, Word};
use lookup::Lookup;
pub(super) use subsets::plane_bytes;
use subsets::{LINE, MOST_KEPT, PlaneRules, Subsets};

/// A byte holds this minus the distance, but at least 1. So fresh memory, all 0, reads as dead.
const WON: u8 = u8::MAX;

/// Where the planes of one pair of Os are.
#[derive(Clone, Copy, Default)]
struct Placing {
    /// The player's cells that have a plane.
    players: Cells,
    first_plane: usize,
}

impl Placing {
    #[inline(always)]
    fn rank(self, player: Cell) -> usize {
        self.players.below(player).len()
    }
}

/// The size and shape of a table, known before it is paid for.
pub(super) struct Layout {
    floor: Cells,
    frozen_xs: Cells,
    subsets: Subsets,
    placings: Vec<Placing>,
    /// The pairs of Os that have planes, in the table's order.
    order: Vec<Cells>,
    planes: usize,
}

impl Layout {
    /// Lays out planes for the places that a solution shorter than `keys` can pass through.
    /// There is none if the board has fewer movable Xs than `kept`.
    pub fn new(no_xs: &NoXs, start: &Position, kept: usize, keys: Cost) -> Option<Self> {
        let floor = no_xs.floor();
        if kept > (start.xs & floor).len().min(MOST_KEPT) {
            return None;
        }
        let (mut placings, mut order, mut planes) = (vec![Placing::default(); PAIRS], Vec::new(), 0);
        for (os, players) in no_xs.places_within(start, keys) {
            placings[first_pair(os)] = Placing { players, first_plane: planes };
            order.push(os);
            planes += players.len();
        }
        Some(Self {
            floor,
            frozen_xs: start.xs - floor,
            subsets: Subsets::new(floor, kept),
            placings,
            order,
            planes,
        })
    }

    pub fn bytes(&self) -> usize {
        self.planes * self.subsets.stride
    }
}

pub(super) struct KeptXs {
    layout: Layout,
    lookup: Lookup,
    table: Block,
}

impl KeptXs {
    pub fn new(layout: Layout, threads: usize, meter: &Meter) -> Result<Self, Limit> {
        // A lookup reads whole lines, and so may run past the last plane.
        let mut table = Block::new((layout.bytes() + LINE) / size_of::<Word>(), meter)?;
        let rules = PlaneRules::new(&layout.subsets, layout.floor, layout.frozen_xs);
        fill::fill(
            bytemuck::cast_slice_mut(&mut table),
            &layout.placings,
            &layout.order,
            &rules,
            threads,
            meter,
        )?;
        Ok(Self { lookup: Lookup::new(layout.floor), layout, table })
    }

    pub fn planes(&self) -> usize {
        self.layout.planes
    }

    /// The keys to a win with just these two Os, for the worst choice of `xs` to keep. It may stop
    /// looking at the first choice that needs `enough`.
    #[inline(always)]
    pub fn distance(&self, os: Cells, player: Cell, xs: Cells, enough: Cost) -> Option<Cost> {
        let Layout { floor, subsets, placings, .. } = &self.layout;
        let placing = placings[first_pair(os)];
        if !placing.players.has(player) {
            return None;
        }
        let table: &[u8] = bytemuck::cast_slice(&self.table);
        let plane = &table[(placing.first_plane + placing.rank(player)) * subsets.stride..];
        let far_enough = Cost::from(WON).saturating_sub(enough) as u8;
        let least = self.lookup.least(subsets, plane, xs & *floor, far_enough);
        (least != 0).then(|| Cost::from(WON - least))
    }
}
