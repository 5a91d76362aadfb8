//! The facts by which novelty is judged.

use crate::puzzles::tic_tac_go::rules::{Cells, Position, first_pair};
use crate::search::Atoms;

/// For each placing of the Os: which cells are in reach, which are cut off, and which hold an X.
#[inline(always)]
pub(super) fn atoms(floor: Cells, position: &Position) -> Atoms {
    let region = position.region(floor);
    let placing = if position.os.len() == 2 { first_pair(position.os) as u64 } else { position.os.0 % 8191 };
    let mut atoms = Atoms::new(placing as u32);
    atoms.insert_word(0, region.0);
    atoms.insert_word(1, position.xs.0);
    atoms.insert_word(2, (floor - region - position.xs).0);
    atoms
}
