//! Small levels for the conformance checks, answered by a search of single steps on the replay's rules.

use std::collections::{HashSet, VecDeque};

use super::generate::level;
use super::rules::replay::Game;
use super::rules::{Level, Measure};
use crate::puzzles::dice::Dice;
use crate::search::Cost;

pub(super) fn samples(measure: Measure) -> Vec<(String, Option<Cost>)> {
    levels(24, 6, 2, 1)
        .chain(levels(8, 7, 3, 2))
        .map(|level| (level.with_title("sample"), fewest(&level, measure)))
        .collect()
}

/// Every other level has one box put down anywhere, which often leaves no solution.
pub(super) fn levels(count: usize, side: usize, boxes: usize, seed: u64) -> impl Iterator<Item = Level> {
    let mut dice = Dice::new(seed);
    (0..count).map(move |number| {
        let level = std::iter::repeat_with(|| level(side, boxes, 2, 4 * boxes, &mut dice))
            .flatten()
            .next()
            .expect("it repeats for ever");
        let free = level
            .inside()
            .into_iter()
            .filter(|&square| square != level.player() && level.boxes().all(|other| other != square));
        let moved = dice.pick(&free.collect::<Vec<_>>());
        if number % 2 == 0 {
            level
        } else {
            level.with_pieces(level.boxes().skip(1).chain([moved]), level.player())
        }
    })
}

/// Breadth-first search with no pruning. A step that does not count goes to the front of the queue.
pub(super) fn fewest(level: &Level, measure: Measure) -> Option<Cost> {
    let (mut queue, mut seen) = (VecDeque::from([(Game::new(level), 0)]), HashSet::new());
    while let Some((game, length)) = queue.pop_front() {
        if !seen.insert((game.boxes.clone(), game.player)) {
            continue;
        } else if game.is_won() {
            return Some(length);
        }
        for key in "lurdLURD".chars() {
            let mut next = game.clone();
            match next.play(key) {
                Ok(()) if measure == Measure::Pushes && key.is_ascii_lowercase() => {
                    queue.push_front((next, length))
                }
                Ok(()) => queue.push_back((next, length + 1)),
                Err(_) => {}
            }
        }
    }
    None
}
