//! Numbering the placings of a pattern's tiles: the set of cells that they are on, and their order there.
//!
//! The rank of an order is the sum, over the tiles `t`, of `t!` times the lower tiles on later cells. A move
//! along a row changes no order, and one along a column only passes the few tiles between its two cells.

use crate::puzzles::sliding_tile::position::CELLS;

/// A pattern has 8 tiles at most, so that the rank of an order fits 16 bits.
pub(super) const FACTORIALS: [u16; 9] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/// By `k` and `n`: the ways to choose `k` of `n`.
pub(super) const BINOMIALS: [[u32; CELLS]; 9] = {
    let (mut table, mut index) = ([[1; CELLS]; 9], CELLS);
    while index < 9 * CELLS {
        let (k, n) = (index / CELLS, index % CELLS);
        table[k][n] = if n == 0 { 0 } else { table[k][n - 1] + table[k - 1][n - 1] };
        index += 1;
    }
    table
};

/// By a byte's place in a set, the cells below it and its bits: their share of the set's rank.
static SHARES: [[[u32; 256]; 9]; 4] = {
    let (mut table, mut index) = ([[[0; 256]; 9]; 4], 0_usize);
    while index < 4 * 9 * 256 {
        let (place, below, bits) = (index / (9 * 256), index / 256 % 9, index % 256);
        let count = below + bits.count_ones() as usize;
        if bits > 0 && count <= 8 {
            let top = bits.ilog2() as usize;
            table[place][below][bits] =
                table[place][below][bits ^ 1 << top] + BINOMIALS[count][8 * place + top];
        }
        index += 1;
    }
    table
};

/// By a byte, its bits that are set. The instruction for it is not on every processor.
static ONES: [u8; 256] = {
    let (mut table, mut bits) = ([0; 256], 1_usize);
    while bits < 256 {
        table[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    table
};

/// A set's place among those of its size, in the order of their bits as numbers: the sum, over its `k`th
/// lowest cell `n`, of the ways to choose `k` of `n`.
#[inline(always)]
pub(super) fn set_rank(cells: u32) -> usize {
    let (mut rank, mut below) = (0, 0);
    for (shares, bits) in SHARES.iter().zip(cells.to_le_bytes().map(usize::from)) {
        rank += shares[below][bits];
        below += usize::from(ONES[bits]);
    }
    rank as usize
}

/// The sets of so many of so many cells, by rank.
pub(super) fn sets(cells: usize, tiles: usize) -> impl Iterator<Item = u32> {
    // Gosper's step to the next higher number with as many bits.
    let next = |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << tiles) - 1), next).take(BINOMIALS[tiles][cells] as usize)
}

/// What the rank of an order gains when `tile` passes `other`, which came after it.
pub(super) fn order_change(tile: u8, other: u8) -> i16 {
    let factorial = FACTORIALS[usize::from(tile.max(other))] as i16;
    if other < tile { -factorial } else { factorial }
}

/// The tiles in the order of this rank.
pub(super) fn order(rank: u16, tiles: usize) -> Vec<u8> {
    let mut order = Vec::new();
    for (tile, factorial) in FACTORIALS[..tiles].iter().enumerate() {
        order.insert(tile - usize::from(rank / factorial) % (tile + 1), tile as u8);
    }
    order
}
