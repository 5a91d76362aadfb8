//! Small stacks for the conformance checks, answered by breadth-first search on the replay's rules.

use super::replay::play;
use super::stack::Stack;
use crate::puzzles::dice::Dice;
use crate::puzzles::survey::survey;
use crate::search::Cost;

/// One stack for each height and each number of flips.
pub(super) fn samples() -> Vec<(String, Option<Cost>)> {
    let (mut dice, mut samples) = (Dice::new(1), Vec::new());
    for height in [1, 3, 5, 6] {
        let mut stacks = dice.shuffled(distances(height).into_iter());
        stacks.sort_by_key(|&(_, flips)| flips);
        stacks.dedup_by_key(|&mut (_, flips)| flips);
        samples.extend(stacks.iter().map(|(sizes, flips)| (Stack::new(sizes).to_json("sample"), *flips)));
    }
    samples
}

/// Every stack of this height, with its fewest flips.
pub(super) fn distances(height: u8) -> Vec<(Vec<u8>, Option<Cost>)> {
    let successors = |sizes: &Vec<u8>| {
        let flipped = |count: u8| {
            let mut next = sizes.clone();
            play(&mut next, &count.to_string()).is_ok().then_some(next)
        };
        (0..=height).filter_map(flipped).collect()
    };
    let start = (0..height).rev().collect();
    let (stacks, flips) =
        survey(start, usize::MAX, |sizes| sizes.is_sorted(), successors).expect("it has no limit");
    stacks.into_iter().zip(flips).collect()
}
