//! Pattern databases: the exact keys to a win with all but one, two or three of the Xs removed.
//!
//! Removing Xs spoils no solution (see [`NoXs`]), so every choice of Xs to keep gives a lower bound,
//! and the estimate is the largest. Xs are all alike, so one table serves every choice. It has a
//! plane for each place of two Os and the player, with a byte for each subset of cells.

mod fill;
mod subsets;

use super::Position;
use super::cells::{Cell, Cells, PAIRS, first_pair};
use super::no_xs::NoXs;
use crate::search::{Block, Cost, Limit, Meter, Word};
pub(super) use subsets::plane_bytes;
use subsets::{MOST_KEPT, PlaneRules, Subsets};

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
    table: Block,
}

impl KeptXs {
    pub fn new(layout: Layout, threads: usize, meter: &Meter) -> Result<Self, Limit> {
        let mut table = Block::new(layout.bytes() / size_of::<Word>(), meter)?;
        let rules = PlaneRules::new(&layout.subsets, layout.floor, layout.frozen_xs);
        fill::fill(
            bytemuck::cast_slice_mut(&mut table),
            &layout.placings,
            &layout.order,
            &rules,
            threads,
            meter,
        )?;
        Ok(Self { layout, table })
    }

    pub fn planes(&self) -> usize {
        self.layout.planes
    }

    /// The keys to a win with just these two Os, for the worst choice of `xs` to keep. It may stop
    /// looking at the first choice that needs `enough`.
    #[inline(always)]
    pub fn distance(&self, os: Cells, player: Cell, xs: Cells, enough: Cost) -> Option<Cost> {
        let Layout { floor, subsets: Subsets { kept, stride, terms }, placings, .. } = &self.layout;
        let placing = placings[first_pair(os)];
        if !placing.players.has(player) {
            return None;
        }
        let table: &[u8] = bytemuck::cast_slice(&self.table);
        let plane = &table[(placing.first_plane + placing.rank(player)) * stride..][..*stride];
        let far_enough = Cost::from(WON).saturating_sub(enough) as u8;
        let xs = xs & *floor;
        let term = |place: usize, x: Cell| usize::from(terms[place][usize::from(x & 63)]);
        let mut least = WON;
        if *kept == 1 {
            least = xs.iter().fold(WON, |least, x| least.min(plane[term(0, x)]));
        } else {
            let mut lower = [0u8; 64];
            for (count, top) in xs.iter().enumerate() {
                let least_in = |row: &[u8], count: usize| {
                    lower[..count].iter().fold(WON, |least, &low| least.min(row[usize::from(low)]))
                };
                if *kept == 2 {
                    least = least.min(least_in(&plane[term(1, top)..], count));
                } else {
                    for (count, middle) in xs.below(top).iter().enumerate() {
                        least = least.min(least_in(&plane[term(2, top) + term(1, middle)..], count));
                    }
                }
                if least <= far_enough {
                    break;
                }
                lower[count] = term(0, top) as u8;
            }
        }
        (least != 0).then(|| Cost::from(WON - least))
    }
}
