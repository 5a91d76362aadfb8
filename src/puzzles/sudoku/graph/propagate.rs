//! Singles and locked candidates, for all digits at once.
//!
//! In a solution, a digit stands once in each row and each box of a band. So it pairs off the three rows with
//! the three boxes, and likewise the three columns of a stack with its boxes. A candidate that is part of no
//! such pairing is part of no solution. That one rule is both kinds of locked candidates, pointing and claiming.
//! It also leaves a digit that has one place in a box or a column with one place in that row, and clears the
//! box and the column of a digit that has one place in a row. So singles need looking for in rows alone.
//!
//! A round has no branches, and works on two digits at a time with vector instructions.

use fearless_simd::prelude::*;

use super::board::Board;
use super::lanes::{Lanes, TwoSets, any, both, first_set, next_band, swapped};
use crate::puzzles::sudoku::rules::{Band, Cell, Cells, Digit};
use crate::search::vectorised;

/// A board's candidates, in registers.
type Digits<S> = [Lanes<S>; 5];

const FIRST_COLUMN: Band = 0o001_001_001;

/// Fills what is forced, until nothing is. Returns false if that proves that there is no solution.
pub(crate) fn propagate(board: &mut Board) -> bool {
    propagate_watched(board, |_| {})
}

/// As [`propagate`], and shows `watch` the cells that are known after each round.
pub(crate) fn propagate_watched(board: &mut Board, watch: impl FnMut(Cells)) -> bool {
    vectorised!(simd => settle(simd, load(simd, board), watch)).map(|settled| *board = settled).is_some()
}

/// The board after a guess and all that it forces, unless that is a contradiction.
#[inline]
pub(crate) fn propagate_guess(board: &Board, cell: Cell, digit: Digit) -> Option<Board> {
    static NUMBERS: [TwoSets; 5] = {
        let (mut numbers, mut lane) = ([[0; 8]; 5], 0);
        while lane < 40 {
            numbers[lane / 8][lane % 8] = lane as u32 / 4 + 1;
            lane += 1;
        }
        numbers
    };
    vectorised!(simd => {
        let (mut digits, own, peers) = (load(simd, board), both(simd, Cells::of(cell)), both(simd, cell.peers()));
        for (places, numbers) in digits.iter_mut().zip(&NUMBERS) {
            *places &= !Lanes::load_array_ref(simd, numbers).simd_eq(u32::from(digit)).select(peers, own);
        }
        settle(simd, digits, |_| {})
    })
}

#[inline(always)]
fn load<S: Simd>(simd: S, board: &Board) -> Digits<S> {
    let mut digits = [Lanes::splat(simd, 0); 5];
    for (places, stored) in digits.iter_mut().zip(&board.candidates) {
        *places = Lanes::load_array_ref(simd, stored);
    }
    digits
}

#[inline(always)]
fn settle<S: Simd>(simd: S, mut digits: Digits<S>, mut watch: impl FnMut(Cells)) -> Option<Board> {
    loop {
        let before = digits;
        for places in &mut digits {
            let paired = pair_rows(*places);
            *places = paired & columns_left(paired);
        }
        let lost = lost_digits(simd, &digits);
        let hidden = fill_hidden_singles(simd, &mut digits);
        let (once, twice) = tally(simd, &digits);
        if any(lost | both(simd, Cells::ALL) & !once) {
            return None;
        }
        let naked = once & !twice;
        let mut changed = Lanes::splat(simd, 0);
        for (places, before) in digits.iter_mut().zip(before) {
            *places &= naked | !rows_of(*places & naked);
            changed |= *places ^ before;
        }
        watch(first_set(naked));
        if !any(changed) {
            let mut board = Board { candidates: Default::default(), filled: first_set(naked) };
            for (stored, places) in board.candidates.iter_mut().zip(digits) {
                places.store_array(stored);
            }
            // They differ where two digits need one cell, or two cells of a row need one digit.
            return (!any(hidden ^ naked)).then_some(board);
        }
    }
}

/// Keeps a row's places in a box only if the other two rows can share out the other two boxes.
#[inline(always)]
fn pair_rows<S: Simd>(places: Lanes<S>) -> Lanes<S> {
    let meets = (places | places >> 1 | places >> 2) & 0o111_111_111;
    let beside = next_box(meets);
    // Whether this row and the next can share out this box and the next.
    let shared = meets & next_row(beside) | beside & next_row(meets);
    let paired = meets & next_row(next_box(shared));
    places & ((paired << 3) - paired)
}

#[inline(always)]
fn next_box<S: Simd>(meets: Lanes<S>) -> Lanes<S> {
    meets >> 3 & 0o011_011_011 | meets << 6 & 0o100_100_100
}

#[inline(always)]
fn next_row<S: Simd>(band: Lanes<S>) -> Lanes<S> {
    band >> 9 | band << 18
}

/// The columns that each band may use and still leave the other two bands a column each in that stack.
#[inline(always)]
fn columns_left<S: Simd>(places: Lanes<S>) -> Lanes<S> {
    let columns = places | places >> 9 | places >> 18;
    let beside = next_column(columns);
    let shared = columns & next_band(beside) | beside & next_band(columns);
    let left = next_band(next_column(shared));
    left | left << 9 | left << 18
}

#[inline(always)]
fn next_column<S: Simd>(columns: Lanes<S>) -> Lanes<S> {
    columns >> 1 & 0o333 | columns << 2 & 0o444
}

/// Something, if a digit has no pairing. It then has no place in the top band, and subtracting sets the top bit.
#[inline(always)]
fn lost_digits<S: Simd>(simd: S, [a, b, c, d, nine]: &Digits<S>) -> Lanes<S> {
    const TOP: Band = 1 << 31;
    let first_eight = (*a - FIRST_COLUMN) | (*b - FIRST_COLUMN) | (*c - FIRST_COLUMN) | (*d - FIRST_COLUMN);
    first_eight & Lanes::load_array(simd, [TOP, 0, 0, 0, TOP, 0, 0, 0])
        | (*nine - FIRST_COLUMN) & Lanes::load_array(simd, [TOP, 0, 0, 0, 0, 0, 0, 0])
}

/// Clears the other digits from each cell that is some digit's one place in a row, and returns those cells.
#[inline(always)]
fn fill_hidden_singles<S: Simd>(simd: S, digits: &mut Digits<S>) -> Lanes<S> {
    let (mut singles, mut all) = (*digits, Lanes::splat(simd, 0));
    for places in &mut singles {
        // A row is empty only on a dead board, so a borrow between rows does no harm.
        *places &= !rows_of(*places & (*places - FIRST_COLUMN));
        all |= *places;
    }
    all |= swapped(all);
    for (places, single) in digits.iter_mut().zip(singles) {
        *places = *places & !all | single;
    }
    all
}

/// The cells with at least one candidate, and those with at least two.
#[inline(always)]
fn tally<S: Simd>(simd: S, digits: &Digits<S>) -> (Lanes<S>, Lanes<S>) {
    let (mut once, mut twice) = (Lanes::splat(simd, 0), Lanes::splat(simd, 0));
    for &places in digits {
        (once, twice) = (once | places, twice | once & places);
    }
    (once | swapped(once), twice | swapped(twice) | once & swapped(once))
}

/// The whole of each row that has one of these cells.
#[inline(always)]
fn rows_of<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    const LOW: Band = 0o377_377_377;
    let last_cells = (((cells & LOW) + LOW) | cells) & !LOW;
    (last_cells << 1) - (last_cells >> 8)
}
