//! Singles and locked candidates, for all digits at once.
//!
//! In a solution, a digit stands once in each row and each box of a band. So it pairs off the three rows with
//! the three boxes, and likewise the three columns of a stack with its boxes. A candidate that is part of no
//! such pairing is part of no solution. That one rule is both kinds of locked candidates, pointing and claiming.
//! It also leaves a digit that has one place in a box or a column with one place in that row, and clears the
//! box and the column of a digit that has one place in a row. So singles need looking for in rows alone.
//!
//! The loops over lanes have no branches, so that they compile to vector instructions.

use multiversion::multiversion;

use super::board::{Board, Lanes};
use super::cells::{Band, Cells, FULL_BAND};

/// Fills what is forced, until nothing is. Returns false if that proves that there is no solution.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi2+popcnt", "x86_64+avx2+bmi2+popcnt"))]
pub(super) fn propagate(board: &mut Board) -> bool {
    propagate_watched(board, |_| {})
}

/// As [`propagate`], and shows `watch` the cells that are known after each round.
#[inline(always)]
pub(super) fn propagate_watched(board: &mut Board, mut watch: impl FnMut(Cells)) -> bool {
    // The bands are spelled out because a loop over them would be the one that the compiler vectorises.
    let [mut top, mut middle, mut bottom] = board.candidates;
    loop {
        let before = [top, middle, bottom];
        let lost = lock(&mut top, &mut middle, &mut bottom);
        let hidden = [
            fill_hidden_singles(&mut top),
            fill_hidden_singles(&mut middle),
            fill_hidden_singles(&mut bottom),
        ];
        let (a, b, c) = (tally(&top), tally(&middle), tally(&bottom));
        if lost || a.0 & b.0 & c.0 != FULL_BAND {
            return false;
        }
        let naked = [a.0 & !a.1, b.0 & !b.1, c.0 & !c.1];
        fill_naked_singles(&mut top, naked[0]);
        fill_naked_singles(&mut middle, naked[1]);
        fill_naked_singles(&mut bottom, naked[2]);
        watch(Cells::from_bands(naked));
        let mut changed = 0;
        for lane in 0..16 {
            changed |= (before[0][lane] ^ top[lane])
                | (before[1][lane] ^ middle[lane])
                | (before[2][lane] ^ bottom[lane]);
        }
        if changed == 0 {
            *board = Board { candidates: before, filled: Cells::from_bands(naked) };
            // They differ where two digits need one cell, or two cells of a row need one digit.
            return hidden == naked;
        }
    }
}

/// Keeps the candidates that are part of a pairing, across and down. Says whether some digit has none.
#[inline(always)]
fn lock(top: &mut Lanes, middle: &mut Lanes, bottom: &mut Lanes) -> bool {
    let mut alive = 0;
    for lane in 0..16 {
        let (a, b, c) = (pair_rows(top[lane]), pair_rows(middle[lane]), pair_rows(bottom[lane]));
        top[lane] = a & columns_left(b, c);
        middle[lane] = b & columns_left(a, c);
        bottom[lane] = c & columns_left(a, b);
        alive += u32::from(top[lane] != 0);
    }
    alive < 9
}

/// Keeps a row's places in a box only if the other two rows can share out the other two boxes.
#[inline(always)]
fn pair_rows(places: Band) -> Band {
    let meets = (places | places >> 1 | places >> 2) & 0o111_111_111;
    let next_box = meets >> 3 & 0o011_011_011 | meets << 6 & 0o100_100_100;
    let last_box = meets >> 6 & 0o001_001_001 | meets << 3 & 0o110_110_110;
    let next_row = |band: Band| band >> 9 | band << 18;
    let last_row = |band: Band| band >> 18 | band << 9;
    let paired = meets & (next_row(next_box) & last_row(last_box) | next_row(last_box) & last_row(next_box));
    places & ((paired << 3) - paired)
}

/// The columns that a band may use and still leave the other two bands a column each in that stack.
#[inline(always)]
fn columns_left(a: Band, b: Band) -> Band {
    let columns = |band: Band| band | band >> 9 | band >> 18;
    let next = |columns: Band| columns >> 1 & 0o333 | columns << 2 & 0o444;
    let last = |columns: Band| columns >> 2 & 0o111 | columns << 1 & 0o666;
    let (a, b) = (columns(a), columns(b));
    let left = next(a) & last(b) | last(a) & next(b);
    left | left << 9 | left << 18
}

/// Clears the other digits from each cell that is some digit's one place in a row, and returns those cells.
#[inline(always)]
fn fill_hidden_singles(lanes: &mut Lanes) -> Band {
    let (mut singles, mut all) = (Lanes::default(), 0);
    for (single, &places) in singles.iter_mut().zip(&*lanes) {
        // A row is empty only on a dead board, so a borrow between rows does no harm.
        *single = places & !rows_of(places & places.wrapping_sub(0o001_001_001));
        all |= *single;
    }
    for (places, single) in lanes.iter_mut().zip(singles) {
        *places &= !all | single;
    }
    all
}

/// Clears the digit of each of these cells, which have one candidate, from the rest of its row.
#[inline(always)]
fn fill_naked_singles(lanes: &mut Lanes, cells: Band) {
    for places in lanes {
        *places &= cells | !rows_of(*places & cells);
    }
}

/// The cells with at least one candidate, and those with at least two.
#[inline(always)]
fn tally(lanes: &Lanes) -> (Band, Band) {
    lanes[..9].iter().fold((0, 0), |(once, twice), places| (once | places, twice | once & places))
}

/// The whole of each row that has one of these cells.
#[inline(always)]
fn rows_of(cells: Band) -> Band {
    const LOW: Band = 0o377_377_377;
    let last_cells = (((cells & LOW) + LOW) | cells) & !LOW;
    (last_cells << 1) - (last_cells >> 8)
}
