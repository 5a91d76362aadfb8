//! Seeded stacks, shuffled evenly.

use std::collections::HashSet;

use super::stack::{Stack, TALLEST};
use crate::options::OptionError;
use crate::puzzles::{Dice, Generated};
use crate::search::Options;

/// After so many repeats in a row, there is taken to be no new stack left.
const REPEATS: usize = 1000;

/// Declares the generator's options, and makes `count` different stacks, none of them in order.
pub(super) fn generate(options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
    let height = options.number("height", 16, 2..=TALLEST, "The pancakes in a stack")? as u8;
    let (mut dice, mut made) = (Dice::new(seed ^ u64::from(height) << 56), HashSet::new());
    Ok(Box::new((1..=count).map_while(move |number| {
        let mut shuffles = (0..REPEATS).map(|_| dice.shuffled(1..=height));
        let sizes = shuffles.find(|sizes| !sizes.is_sorted() && made.insert(sizes.clone()))?;
        Some(Stack::new(&sizes).to_json(&format!("{height}-s{seed}-{number:03}")))
    })))
}
