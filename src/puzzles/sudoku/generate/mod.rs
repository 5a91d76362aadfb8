//! Seeded puzzles at four levels.

pub(super) mod carve;

use super::rules::Grid;
use crate::options::OptionError;
use crate::puzzles::{Dice, Generated};
use crate::search::Options;

pub(super) const LEVELS: [(&str, &str, u32); 4] = [
    ("normal", "40 blanks", 40),
    ("challenging", "48 blanks", 48),
    ("expert", "54 blanks", 54),
    ("diabolical", "60 blanks", 60),
];

/// Declares the generator's options, and makes `count` puzzles.
pub(super) fn generate(options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
    let blanks = options.choice("difficulty", "normal", &LEVELS, "How many cells to hide")?;
    // Each level draws its own grids, or an easy puzzle would give away the hard one of the same seed.
    let mut dice = Dice::new(seed ^ u64::from(blanks) << 56);
    Ok(Box::new((0..count).map(move |_| line(&carve::puzzle(blanks, &mut dice), blanks))))
}

pub(super) fn line(puzzle: &Grid, wanted: u32) -> String {
    match puzzle.blanks().count() as u32 {
        blanks if blanks < wanted => format!("{} # {blanks} blanks, short of {wanted}", puzzle.line()),
        _ => puzzle.line(),
    }
}
