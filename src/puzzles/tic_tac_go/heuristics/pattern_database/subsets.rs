//! The ways to place a few Xs on a floor, numbered so that each has one byte of a plane.

use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction};

/// Planes are padded to whole cache lines.
pub(super) const LINE: usize = 64;

/// The most Xs that a table keeps.
pub const MOST_KEPT: usize = 3;

/// The size of a plane for `kept` Xs on a floor of so many cells.
pub fn plane_bytes(cells: usize, kept: usize) -> usize {
    choose(cells, kept).next_multiple_of(LINE)
}

fn choose(n: usize, k: usize) -> usize {
    if k == 1 { n } else { (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1)) }
}

/// Every way to choose `size` of the cells.
pub(super) fn subsets_of(cells: Cells, size: usize) -> Vec<Cells> {
    let with_a_lower_cell = |chosen: Cells| {
        let lower = if chosen.any() { cells.below(chosen.first()) } else { cells };
        lower.singles().map(move |cell| chosen | cell)
    };
    (0..size).fold(vec![Cells::NONE], |sets, _| sets.into_iter().flat_map(with_a_lower_cell).collect())
}

/// From a byte for each subset of `size` out of so many `cells`, writes one for each subset that is a cell
/// larger: the least among those within it.
pub(super) fn lift(plane: &[u8], size: usize, cells: usize, lifted: &mut [u8]) {
    if size == 0 {
        return lifted[..cells].fill(plane[0]);
    }
    // The subsets with one highest cell lie together, in the order of what is left without it.
    let mut start = 0;
    for highest in size..cells {
        let block = &mut lifted[start..][..choose(highest, size)];
        lift(&plane[block.len()..], size - 1, highest, block);
        block.iter_mut().zip(plane).for_each(|(least, &without)| *least = without.min(*least));
        start += block.len();
    }
}

/// The combinatorial number system over the floor's cells.
pub(super) struct Subsets {
    pub kept: usize,
    /// The bytes of a plane.
    pub stride: usize,
    /// What a cell adds to a subset's number as its lowest, second and third member.
    terms: [[u16; 64]; MOST_KEPT],
}

impl Subsets {
    pub fn new(floor: Cells, kept: usize) -> Self {
        let mut terms = [[0; 64]; MOST_KEPT];
        for (rank, cell) in floor.iter().enumerate() {
            (0..MOST_KEPT).for_each(|place| terms[place][usize::from(cell)] = choose(rank, place + 1) as u16);
        }
        Self { kept, stride: plane_bytes(floor.len(), kept), terms }
    }

    #[inline(always)]
    pub fn term(&self, place: usize, cell: Cell) -> usize {
        self.terms[place][usize::from(cell & 63)].into()
    }

    pub fn number(&self, xs: Cells) -> u16 {
        xs.iter().zip(&self.terms).map(|(cell, terms)| terms[usize::from(cell)]).sum()
    }
}

/// The rules, as they apply to all the subsets of a plane at once.
pub(super) struct PlaneRules {
    /// For each cell, a plane of all ones where the subset is not lost and leaves that cell free.
    free: Vec<Vec<u8>>,
    /// By the cell entered and the direction: the subsets before and after each push of an X there.
    pushes: Vec<[Vec<(u16, u16)>; 4]>,
}

impl PlaneRules {
    /// The frozen Xs are no part of `floor`, but they still count in a line of Xs.
    pub fn new(subsets: &Subsets, floor: Cells, frozen_xs: Cells) -> Self {
        let mut rules =
            Self { free: vec![vec![0; subsets.stride]; 64], pushes: vec![Default::default(); 64] };
        for xs in subsets_of(floor, subsets.kept).into_iter().filter(|&xs| !(xs | frozen_xs).has_line()) {
            let (number, free) = (subsets.number(xs), floor - xs);
            free.iter().for_each(|cell| rules.free[usize::from(cell)][usize::from(number)] = u8::MAX);
            for direction in Direction::ALL {
                for x in (xs & free.step(direction) & free.step(direction.opposite())).iter() {
                    let after = subsets.number(xs ^ Cells::only(x) ^ Cells::only(direction.of(x)));
                    rules.pushes[usize::from(x)][direction as usize].push((number, after));
                }
            }
        }
        rules
    }

    #[inline(always)]
    pub fn free(&self, cell: Cell) -> &[u8] {
        &self.free[usize::from(cell)]
    }

    #[inline(always)]
    pub fn pushes(&self, entered: Cell, direction: Direction) -> &[(u16, u16)] {
        &self.pushes[usize::from(entered)][direction as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lifted_subset_has_the_least_byte_of_those_within_it() {
        let floor = Cells(0b1011_0111_0110);
        for size in 1..MOST_KEPT {
            let (small, large) = (Subsets::new(floor, size), Subsets::new(floor, size + 1));
            let plane: Vec<_> = (0..small.stride).map(|at| (at * 37 % 101) as u8).collect();
            let mut lifted = vec![0; large.stride];
            lift(&plane, size, floor.len(), &mut lifted);
            for xs in subsets_of(floor, size + 1) {
                let within = xs.singles().map(|x| plane[usize::from(small.number(xs - x))]);
                assert_eq!(Some(lifted[usize::from(large.number(xs))]), within.min());
            }
        }
    }
}
