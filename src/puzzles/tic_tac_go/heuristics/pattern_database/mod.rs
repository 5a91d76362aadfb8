//! Pattern databases: the exact keys to a win with all but one, two or three of the Xs removed.
//!
//! Removing Xs spoils no solution (see [`no_xs`](super::no_xs)), so every choice of Xs to keep gives a lower bound,
//! and the estimate is the largest. Xs are all alike, so one table serves every choice. It has a
//! plane for each place of two Os and the player, with a byte for each subset of cells.
//!
//! A table may cover only some placings of the Os, and rest on one that keeps an X fewer. It then holds the
//! exact keys of a game that ends when the Os leave those placings, at the price that the table below names.
//! That price is a lower bound, so this is one too. Outside, the table below answers.

mod fill;
mod group;
mod layout;
mod lookup;
mod subsets;

use std::sync::Arc;

use super::no_xs::NoXs;
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, first_pair};
use crate::search::{Block, Cost, Limit, Meter, Word};
pub(crate) use layout::Layout;
use layout::{Placing, WON};
use lookup::Lookup;
pub(crate) use lookup::Xs;
use subsets::{LINE, PlaneRules};
pub(crate) use subsets::{MOST_KEPT, plane_bytes};

pub(crate) struct PatternDatabase {
    layout: Layout,
    pub lookup: Lookup,
    table: Block,
    below: Option<Below>,
}

/// What keeps one X fewer.
pub(crate) enum Below {
    NoXs(Arc<NoXs>),
    Table(Arc<PatternDatabase>),
}

impl Below {
    /// Writes what is known of a place as a plane with one more X, or returns false if it is dead.
    fn lift(&self, os: Cells, player: Cell, lifted: &mut [u8]) -> bool {
        match self {
            Self::NoXs(no_xs) => {
                no_xs.distance(os, player).map(|keys| lifted.fill(WON - keys as u8)).is_some()
            }
            Self::Table(table) => table.lift(os, player, lifted),
        }
    }
}

impl PatternDatabase {
    /// Without a table `below`, the layout must have every placing that can be reached and won from.
    pub fn new(layout: Layout, below: Option<Below>, threads: usize, meter: &Meter) -> Result<Self, Limit> {
        // A lookup reads whole lines, and so may run past the last plane.
        let mut table = Block::new((layout.bytes() + LINE) / size_of::<Word>(), meter)?;
        let rules = PlaneRules::new(&layout.subsets, layout.floor, layout.frozen_xs);
        let outside =
            |os, player, plane: &mut [u8]| below.as_ref().is_some_and(|it| it.lift(os, player, plane));
        fill::fill(bytemuck::cast_slice_mut(&mut table), &layout, &rules, &outside, threads, meter)?;
        Ok(Self { lookup: Lookup::new(layout.floor), layout, table, below })
    }

    /// Whether it has planes for this pair of Os.
    pub fn covers(&self, os: Cells) -> bool {
        self.layout.placings[first_pair(os)].players.any()
    }

    /// The pairs of Os that it covers.
    pub fn placings(&self) -> usize {
        self.layout.order.len()
    }

    fn lift(&self, os: Cells, player: Cell, lifted: &mut [u8]) -> bool {
        let Layout { floor, subsets, placings, .. } = &self.layout;
        let placing = placings[first_pair(os)];
        let mut from_below = Vec::new();
        let plane = if placing.players.has(player) {
            self.plane(placing, player)
        } else {
            from_below.resize(subsets.stride, 0);
            let below = self.below.as_ref().filter(|_| !placing.players.any());
            if !below.is_some_and(|below| below.lift(os, player, &mut from_below)) {
                return false;
            }
            &from_below
        };
        subsets::lift(plane, subsets.kept, floor.len(), lifted);
        true
    }

    /// The plane, and all that follows it.
    #[inline(always)]
    fn plane(&self, placing: Placing, player: Cell) -> &[u8] {
        let table: &[u8] = bytemuck::cast_slice(&self.table);
        &table[(placing.first_plane + placing.rank(player)) * self.layout.subsets.stride..]
    }

    /// The keys to a win with just these two Os, for the worst choice of `xs` to keep.
    /// It is 0 where the table below has to answer.
    #[inline(always)]
    pub fn distance(&self, os: Cells, player: Cell, xs: Cells) -> Option<Cost> {
        self.distance_among(os, player, &self.lookup.xs(xs))
    }

    /// As [`distance`](Self::distance), for Xs that are ready for any table of this floor.
    #[inline(always)]
    pub fn distance_among(&self, os: Cells, player: Cell, xs: &Xs) -> Option<Cost> {
        let Layout { subsets, placings, .. } = &self.layout;
        let placing = placings[first_pair(os)];
        if !placing.players.has(player) {
            return (self.below.is_some() && !placing.players.any()).then_some(0);
        }
        let plane = self.plane(placing, player);
        let least = xs.least(subsets, plane);
        (least != 0).then(|| Cost::from(WON - least))
    }
}
