//! Fills a table by breadth-first search from the goal, on all the orders of a zone at once.
//!
//! Each zone has a bit for each order, set if it is in the frontier. A move along a row keeps the order, so
//! it is an OR of whole words. A move along a column maps the ranks through a small table. Either stays in
//! the processor's cache, where a search state by state would wait on memory at every step.

use std::sync::Mutex;

use super::patterns::Pattern;
use super::placing::{FACTORIALS, order, order_change, set_rank, sets};
use super::table::{Layout, MOST_PAIRS, Zones};
use crate::puzzles::sliding_tile::position::CellList;
use crate::search::{Block, Limit, Meter, TableSize, Word, check_interruption, in_parallel};

/// Zones that a thread takes at a time.
const HANDFUL: usize = 64;

/// The least moves of a zone that has not been reached.
const UNREACHED: u8 = u8::MAX;

/// What [`build`] will take, from a count of the zones alone.
pub(super) fn size(pattern: &Pattern) -> TableSize {
    let beside = neighbours(pattern.side);
    let zones: usize = sets(beside.len(), pattern.tiles()).map(|set| regions(&beside, set).len()).sum();
    // A tile comes from four sides at most, and a list may have twice the room that it needs.
    let graph = size_of::<Zones>() + size_of::<Vec<Edge>>() + 2 * 4 * pattern.tiles() * size_of::<Edge>();
    let bit_sets = 2 * order_words(pattern) * size_of::<u64>();
    let kept = table_words(pattern, zones) * size_of::<Word>();
    TableSize { kept: kept as u64, building: (zones * (graph + bit_sets)) as u64 }
}

fn table_words(pattern: &Pattern, zones: usize) -> usize {
    let layout = Layout::new(pattern);
    (layout.pairs + zones * layout.stride).div_ceil(size_of::<Word>()).next_multiple_of(2)
}

/// The `u64`s that have a bit for each order.
fn order_words(pattern: &Pattern) -> usize {
    usize::from(FACTORIALS[pattern.tiles()]).div_ceil(64)
}

pub(super) fn build(pattern: &Pattern, threads: usize, meter: &Meter) -> Result<Block, Limit> {
    let (graph, layout) = (ZoneGraph::new(pattern), Layout::new(pattern));
    let (zones, words) = (graph.edges.len(), order_words(pattern));
    let mut table = Block::new(table_words(pattern, zones), meter)?;
    let (index, pairs) = bytemuck::cast_slice_mut(&mut table).split_at_mut(layout.pairs);
    let (index, least) = index.split_at_mut(layout.least_moves);
    Layout::write_zones(&graph.zones, index);
    least.fill(UNREACHED);
    let (mut seen, mut frontier) =
        (Block::new(2 * zones * words, meter)?, Block::new(2 * zones * words, meter)?);
    let (seen, frontier): (&mut [u64], &mut [u64]) =
        (bytemuck::cast_slice_mut(&mut seen), bytemuck::cast_slice_mut(&mut frontier));
    let mut is_live = vec![false; zones];

    let goal = graph.zones[set_rank(pattern.homes)].of(pattern.blank);
    (seen[goal * words], frontier[goal * words], least[goal], is_live[goal]) = (1, 1, 0, true);
    for moves in 1.. {
        // The zones that are an even number of moves from the goal come first, and each layer is in one half.
        let (read, write) = if moves % 2 == 1 { (0, graph.even..zones) } else { (graph.even, 0..graph.even) };
        let (last, next) = halves(frontier, graph.even * words, moves);
        let (was_live, next_live) = halves(&mut is_live, graph.even, moves);
        let rows = (graph.edges[write.clone()].iter().zip(&mut least[write.clone()]).zip(&mut *next_live))
            .zip(next.chunks_mut(words).zip(seen[write.start * words..].chunks_mut(words)))
            .zip(pairs[write.start * layout.stride..].chunks_mut(layout.stride))
            .map(|((((edges, least), is_live), (frontier, seen)), pairs)| Row {
                edges,
                least,
                is_live,
                frontier,
                seen,
                pairs,
            });
        let rows = Mutex::new(rows);
        let handful = || {
            check_interruption();
            Some(rows.lock().ok()?.by_ref().take(HANDFUL).collect::<Vec<_>>()).filter(|rows| !rows.is_empty())
        };
        let last = |zone: usize| was_live[zone - read].then(|| &last[(zone - read) * words..][..words]);
        in_parallel(&mut vec![(); threads], meter, |()| {
            std::iter::from_fn(handful)
                .flatten()
                .for_each(|row| row.advance(moves, &graph.reorderings, last));
            Ok(())
        })?;
        if !next_live.contains(&true) {
            break;
        }
    }
    Ok(table)
}

/// The half that the last layer is in, and the half for the next.
fn halves<T>(all: &mut [T], even: usize, moves: u8) -> (&[T], &mut [T]) {
    let (first, second) = all.split_at_mut(even);
    if moves % 2 == 1 { (first, second) } else { (second, first) }
}

/// One zone's share of the search and of the table.
struct Row<'a> {
    edges: &'a [Edge],
    least: &'a mut u8,
    /// Whether any bit of its frontier is set.
    is_live: &'a mut bool,
    frontier: &'a mut [u64],
    seen: &'a mut [u64],
    pairs: &'a mut [u8],
}

impl Row<'_> {
    /// Finds the orders that take exactly so many moves. `last` gives a zone's frontier, unless that is empty.
    fn advance<'a>(self, moves: u8, reorderings: &[Vec<u16>], last: impl Fn(usize) -> Option<&'a [u64]>) {
        if std::mem::take(self.is_live) {
            self.frontier.fill(0);
        }
        for (edge, before) in self.edges.iter().filter_map(|edge| Some((edge, last(edge.from as usize)?))) {
            *self.is_live = true;
            match edge.reordering {
                None => self.frontier.iter_mut().zip(before).for_each(|(word, before)| *word |= before),
                Some(index) => each_bit(before, |rank| {
                    let rank = usize::from(reorderings[usize::from(index)][rank]);
                    self.frontier[rank / 64] |= 1 << (rank % 64);
                }),
            }
        }
        if !*self.is_live {
            return;
        }
        for (word, seen) in self.frontier.iter_mut().zip(self.seen) {
            (*word, *seen) = (*word & !*seen, *word | *seen);
        }
        *self.is_live = self.frontier.iter().any(|&word| word != 0);
        *self.least = moves.min(*self.least);
        let pairs = ((moves - *self.least) / 2).min(MOST_PAIRS);
        each_bit(self.frontier, |rank| self.pairs[rank / 2] |= pairs << (rank % 2 * 4));
    }
}

#[inline(always)]
fn each_bit(words: &[u64], mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            visit(64 * index + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

/// The zones, and the moves of a tile between them.
struct ZoneGraph {
    /// By set.
    zones: Vec<Zones>,
    /// How many zones are an even number of moves from the goal's.
    even: usize,
    /// By zone: the moves that lead into it.
    edges: Vec<Vec<Edge>>,
    /// By a tile's old place in the order, times the tiles, plus its new one: each order's new rank.
    reorderings: Vec<Vec<u16>>,
}

struct Edge {
    from: u32,
    reordering: Option<u8>,
}

impl ZoneGraph {
    fn new(pattern: &Pattern) -> Self {
        let (side, tiles) = (pattern.side, pattern.tiles());
        let beside = neighbours(side);
        let black = (0..side * side)
            .filter(|cell| (cell / side + cell % side) % 2 == 1)
            .fold(0, |black, cell| black | 1 << cell);
        let is_even = |set: &u32| ((set ^ pattern.homes) & black).count_ones().is_multiple_of(2);
        let (even, odd): (Vec<_>, Vec<_>) = sets(side * side, tiles).partition(is_even);
        let (mut zones, mut all) = (vec![Zones::default(); even.len() + odd.len()], Vec::new());
        for &set in even.iter().chain(&odd) {
            let regions = regions(&beside, set);
            zones[set_rank(set)] = Zones::new(all.len(), &regions);
            all.extend(regions.into_iter().map(|region| (set, region)));
        }
        // The tile on `cell` has come from where the blank can be now, and the blank was on `cell`.
        let edge = |set: u32, cell: usize, from: usize| {
            let before = set ^ 1 << cell ^ 1 << from;
            let [old, new] = [(before, from), (set, cell)]
                .map(|(set, cell)| (set & ((1 << cell) - 1)).count_ones() as usize);
            Edge {
                from: zones[set_rank(before)].of(cell) as u32,
                reordering: (old != new).then_some((old * tiles + new) as u8),
            }
        };
        let edges_into = |&(set, region): &(u32, u32)| {
            check_interruption();
            let cells = (0..side * side).filter(|cell| set >> cell & 1 == 1);
            let moves = cells.flat_map(|cell| beside[cell].map(move |from| (cell, from)));
            moves
                .filter(|(_, from)| region >> from & 1 == 1)
                .map(|(cell, from)| edge(set, cell, from))
                .collect()
        };
        let (even, edges) =
            (all.iter().filter(|(set, _)| is_even(set)).count(), all.iter().map(edges_into).collect());
        Self { zones, even, edges, reorderings: reorderings(tiles) }
    }
}

fn neighbours(side: usize) -> Vec<CellList> {
    (0..side * side).map(|cell| CellList::beside(side, cell, cell)).collect()
}

/// The connected regions of the cells outside a set.
fn regions(beside: &[CellList], set: u32) -> Vec<u32> {
    let (mut regions, mut free) = (Vec::new(), !set & ((1 << beside.len()) - 1));
    while free != 0 {
        let (before, mut open) = (free, 1_u32 << free.trailing_zeros());
        while open != 0 {
            let cell = open.trailing_zeros() as usize;
            free &= !(1 << cell);
            open = beside[cell].fold(open, |open, next| open | 1 << next) & free;
        }
        regions.push(before ^ free);
    }
    regions
}

fn reorderings(tiles: usize) -> Vec<Vec<u16>> {
    let orders: Vec<_> = (0..FACTORIALS[tiles]).map(|rank| order(rank, tiles)).collect();
    let reordering = |index: usize| {
        let (old, new) = (index / tiles, index % tiles);
        let (passed, way) = if old < new { (old + 1..new + 1, 1) } else { (new..old, -1) };
        let moved = |(rank, order): (u16, &Vec<u8>)| {
            order[passed.clone()]
                .iter()
                .fold(rank, |rank, &other| rank.wrapping_add_signed(way * order_change(order[old], other)))
        };
        (0..).zip(&orders).map(moved).collect()
    };
    (0..tiles * tiles).map(reordering).collect()
}
