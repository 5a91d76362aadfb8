//! Additive pattern databases (Korf and Felner, 2002), with the blank's zone (Clausecker and Reinefeld, 2019).
//!
//! The tiles are split into patterns. A pattern's table has the fewest moves *of its own tiles* that bring
//! them home, for each placing of them and each zone of free cells that the blank may be in. A move moves
//! one tile, so the patterns' counts add up to a lower bound. It changes one count by at most 1 and leaves the
//! blank in its zone of every other pattern, so the sum is consistent too.
//!
//! The tray is first turned so that the blank's home is near the top left, and its tiles are renamed after
//! their homes. So one set of tables serves every goal with the blank in a corner. Where two turnings do that,
//! the tray and its reflection, the estimate is the larger of their sums.

mod build;
mod patterns;
mod placing;
mod table;

use super::estimator::Estimator;
use super::position::{CELLS, CellList, Tiles};
use super::settings::Tables;
use super::tray::Tray;
use crate::search::{Cost, Limit, SharedTable};
use patterns::{Pattern, turnings};
use placing::{FACTORIALS, order_change};
use table::Table;

const MOST_PATTERNS: usize = 6;

/// The recipes of the tables for a tray's goal.
pub(super) fn tables(tray: &Tray, size: Tables) -> Vec<SharedTable> {
    let recipe = |pattern: Pattern| {
        SharedTable::new(&pattern.name(), table::VERSION, move |meter, threads| {
            build::build(&pattern, threads, meter)
        })
        .sized(move || build::size(&pattern))
    };
    Pattern::all(tray, size).into_iter().map(recipe).collect()
}

#[derive(Clone)]
pub(super) struct PatternDatabase<const SIDE: usize> {
    tables: Vec<Table>,
    /// A goal that has only one turning has it twice.
    views: [View; 2],
}

/// The tray under one turning.
#[derive(Clone)]
struct View {
    /// By cell of the tray, its cell here; and the reverse.
    cells: [u8; CELLS],
    origins: [u8; CELLS],
    /// By tile: its pattern, and its number in it. The blank's pattern is none of them.
    patterns: [u8; CELLS],
    numbers: [u8; CELLS],
    /// By two tiles: what the rank of the first one's order gains when it passes the second on its way down.
    passing: [[i16; CELLS]; CELLS],
}

/// One pattern's tiles: the cells that they are on, the rank of their order there, and the table's count.
#[derive(Clone, Copy, Default)]
struct Lookup {
    cells: u32,
    order: u16,
    moves: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Lookups {
    patterns: [[Lookup; MOST_PATTERNS]; 2],
    sums: [u8; 2],
}

impl<const SIDE: usize> PatternDatabase<SIDE> {
    pub fn new(tray: &Tray, size: Tables) -> Result<Self, Limit> {
        let (patterns, homes) = (Pattern::all(tray, size), tray.homes());
        let words = tables(tray, size).iter().map(SharedTable::get).collect::<Result<Vec<_>, _>>()?;
        let tables = patterns.iter().zip(words).map(|(pattern, words)| Table::new(pattern, words)).collect();
        Ok(Self { tables, views: turnings(SIDE, homes[0]).map(|cells| View::new(cells, &homes, &patterns)) })
    }
}

impl View {
    fn new(cells: [u8; CELLS], homes: &[usize], patterns: &[Pattern]) -> Self {
        let mut view =
            Self { cells, origins: [0; _], patterns: [u8::MAX; _], numbers: [0; _], passing: [[0; _]; _] };
        (0..homes.len()).for_each(|cell| view.origins[usize::from(cells[cell])] = cell as u8);
        for (tile, &home) in homes.iter().enumerate() {
            for (index, pattern) in (0..).zip(patterns) {
                if let Some(number) = pattern.number_of(cells[home].into()) {
                    (view.patterns[tile], view.numbers[tile]) = (index, number);
                }
            }
        }
        for (tile, other) in
            (1..homes.len()).flat_map(|tile| (1..homes.len()).map(move |other| (tile, other)))
        {
            if view.patterns[tile] == view.patterns[other] {
                view.passing[tile][other] = order_change(view.numbers[tile], view.numbers[other]);
            }
        }
        view
    }

    /// A tile's pattern, and that pattern's lookup.
    #[inline(always)]
    fn lookup_of(&self, tile: u8, lookups: &[Lookup; MOST_PATTERNS]) -> (usize, Lookup) {
        let pattern = usize::from(self.patterns[usize::from(tile) % CELLS]);
        (pattern, lookups[pattern])
    }

    /// The cells of a tile's pattern, the blank's cell and the order, after that tile slides.
    #[inline(always)]
    fn slide<const SIDE: usize>(
        &self,
        old: Lookup,
        tiles: &Tiles,
        from: usize,
        to: usize,
    ) -> (u32, usize, u16) {
        let passing = &self.passing[usize::from(tiles[from]) % CELLS];
        let [from, to] = [from, to].map(|cell| usize::from(self.cells[cell]));
        // A move along a row passes nothing. Multiplying by 0 then is quicker than a branch.
        let (first, way) = (from.min(to), (to as i16 - from as i16) / SIDE as i16);
        let tile_on =
            |cell: usize| usize::from(tiles[usize::from(self.origins[cell % CELLS]) % CELLS]) % CELLS;
        let change = (1..SIDE).map(|step| passing[tile_on(first + step)]).sum::<i16>();
        (old.cells ^ 1 << from ^ 1 << to, from, old.order.wrapping_add_signed(way * change))
    }
}

impl<const SIDE: usize> Estimator for PatternDatabase<SIDE> {
    type Memo = Lookups;

    #[inline]
    fn of(&self, tiles: &Tiles) -> Lookups {
        let mut lookups = Lookups::default();
        for ((view, patterns), sum) in self.views.iter().zip(&mut lookups.patterns).zip(&mut lookups.sums) {
            // By pattern: the numbers of its tiles on later cells.
            let (mut later, mut blank) = ([0_u8; MOST_PATTERNS], 0);
            for cell in (0..SIDE * SIDE).rev() {
                let tile = usize::from(tiles[usize::from(view.origins[cell]) % CELLS]) % CELLS;
                let (index, number) = (usize::from(view.patterns[tile]), view.numbers[tile] % 8);
                let Some(lookup) = patterns.get_mut(index) else {
                    blank = cell;
                    continue;
                };
                lookup.cells |= 1 << cell;
                lookup.order += FACTORIALS[usize::from(number)]
                    * (later[index] & ((1 << number) - 1)).count_ones() as u16;
                later[index] |= 1 << number;
            }
            for (lookup, table) in patterns.iter_mut().zip(&self.tables) {
                lookup.moves = table.moves(lookup.cells, blank, lookup.order);
                *sum += lookup.moves;
            }
        }
        lookups
    }

    #[inline(always)]
    fn after(&self, before: &Lookups, tiles: &Tiles, from: usize, to: usize) -> Lookups {
        let mut after = *before;
        for (index, view) in self.views.iter().enumerate() {
            let (pattern, old) = view.lookup_of(tiles[from], &before.patterns[index]);
            let (cells, blank, order) = view.slide::<SIDE>(old, tiles, from, to);
            let moves = self.tables[pattern].moves(cells, blank, order);
            after.patterns[index][pattern] = Lookup { cells, order, moves };
            after.sums[index] = before.sums[index] + moves - old.moves;
        }
        after
    }

    #[inline(always)]
    fn prefetch(&self, before: &Lookups, tiles: &Tiles, from: CellList, to: usize) {
        for from in from {
            for (view, lookups) in self.views.iter().zip(&before.patterns) {
                let (pattern, old) = view.lookup_of(tiles[from], lookups);
                let (cells, blank, order) = view.slide::<SIDE>(old, tiles, from, to);
                self.tables[pattern].prefetch(cells, blank, order);
            }
        }
    }

    #[inline(always)]
    fn estimate(lookups: &Lookups) -> Cost {
        lookups.sums[0].max(lookups.sums[1]).into()
    }
}
