//! Linear conflict (Hansson, Mayer and Yung, 1992): Manhattan distance, and two moves for each tile that
//! must leave its home row or column to let another pass.
//!
//! Of the tiles that are in their home line, those that never leave it keep their order. So all but a
//! longest increasing run leave and come back, in moves across the line that Manhattan distance does not
//! count. Rows add vertical moves and columns horizontal ones, so the two add up.
//!
//! It is consistent: a move that takes a tile out of its home line adds 1 to the distance and removes 2 or 0,
//! one that brings it in does the reverse, and a move along a line changes no order.

use std::sync::Arc;

use super::estimator::Estimator;
use super::manhattan::Manhattan;
use super::position::{CELLS, Tiles};
use super::tray::Tray;
use crate::search::Cost;

#[derive(Clone)]
pub(super) struct LinearConflict<const SIDE: usize> {
    manhattan: Manhattan<SIDE>,
    /// For rows and for columns, by line and tile: 1 plus its home's place along the line, or 0 if that is elsewhere.
    digits: [[[u8; CELLS]; SIDE]; 2],
    /// By a line's digits, read as a number in base `SIDE + 1`.
    detours: Arc<[u8]>,
}

const ROWS: usize = 0;
const COLUMNS: usize = 1;

impl<const SIDE: usize> LinearConflict<SIDE> {
    pub fn new(tray: &Tray) -> Self {
        let mut digits = [[[0; CELLS]; SIDE]; 2];
        for (tile, home) in tray.homes().into_iter().enumerate().skip(1) {
            digits[ROWS][home / SIDE][tile] = (home % SIDE + 1) as u8;
            digits[COLUMNS][home % SIDE][tile] = (home / SIDE + 1) as u8;
        }
        let detours = (0..(SIDE + 1).pow(SIDE as u32)).map(Self::detour).collect();
        Self { manhattan: Manhattan::new(tray), digits, detours }
    }

    /// The extra moves of a line, whose first cell is the lowest digit of `code`.
    fn detour(mut code: usize) -> u8 {
        // By digit: the longest increasing run so far that ends in it.
        let (mut runs, mut at_home) = ([0; CELLS], 0);
        while code > 0 {
            let digit = code % (SIDE + 1);
            if digit > 0 {
                runs[digit] = 1 + runs[..digit].iter().max().unwrap_or(&0);
                at_home += 1;
            }
            code /= SIDE + 1;
        }
        2 * (at_home - runs.iter().max().unwrap_or(&0))
    }

    #[inline(always)]
    fn code(&self, axis: usize, line: usize, tiles: &Tiles) -> usize {
        let cell = |place| if axis == ROWS { line * SIDE + place } else { place * SIDE + line };
        let digit =
            |place| usize::from(self.digits[axis][line][usize::from(tiles[cell(place) % CELLS]) % CELLS]);
        (0..SIDE).rev().fold(0, |code, place| code * (SIDE + 1) + digit(place))
    }
}

impl<const SIDE: usize> Estimator for LinearConflict<SIDE> {
    /// The distance, and the detours.
    type Memo = (u8, u8);

    #[inline(always)]
    fn of(&self, tiles: &Tiles) -> (u8, u8) {
        let detours =
            |line| self.detours[self.code(ROWS, line, tiles)] + self.detours[self.code(COLUMNS, line, tiles)];
        (self.manhattan.of(tiles), (0..SIDE).map(detours).sum())
    }

    #[inline(always)]
    fn after(&self, &(distance, mut detours): &(u8, u8), tiles: &Tiles, from: usize, to: usize) -> (u8, u8) {
        let (axis, lines, place) = if from.abs_diff(to) == SIDE {
            (ROWS, [from / SIDE, to / SIDE], from % SIDE)
        } else {
            (COLUMNS, [from % SIDE, to % SIDE], from / SIDE)
        };
        let [leaving, entering] =
            lines.map(|line| usize::from(self.digits[axis][line][usize::from(tiles[from]) % CELLS]));
        if leaving + entering > 0 {
            let (before, unit) =
                (self.code(axis, lines[usize::from(entering > 0)], tiles), (SIDE + 1).pow(place as u32));
            detours =
                detours + self.detours[before + entering * unit - leaving * unit] - self.detours[before];
        }
        (self.manhattan.after(&distance, tiles, from, to), detours)
    }

    #[inline(always)]
    fn estimate(&(distance, detours): &(u8, u8)) -> Cost {
        Cost::from(distance) + Cost::from(detours)
    }
}
