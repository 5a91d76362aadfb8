//! Seeded levels: shuffles of full tubes, kept if they are new and can be solved.

pub(super) mod fingerprint;
mod shuffle;

use std::collections::HashSet;
use std::iter;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use self::fingerprint::fingerprint;
use self::shuffle::shuffle;
use super::graph::domain::Sorting;
use super::rules::level::{Level, MAX_CAPACITY, MAX_TUBES};
use crate::options::OptionError;
use crate::puzzles::Generated;
use crate::search::{Domain, Options};

/// The sizes that a dataset goes through when none is asked for, easiest first: colours, capacity and
/// empty tubes. The first twelve are those of the games.
#[rustfmt::skip]
const LADDER: [(usize, usize, usize); 20] = [
    (3, 4, 2), (4, 4, 2), (5, 4, 2), (6, 4, 2), (7, 4, 2), (5, 5, 2), (8, 4, 2), (9, 4, 2), (10, 4, 2),
    (7, 5, 2), (11, 4, 2), (12, 4, 2), (12, 4, 3), (12, 5, 2), (10, 6, 2), (16, 4, 3), (10, 6, 3),
    (20, 4, 3), (14, 6, 3), (12, 8, 3),
];

/// The positions to visit before a shuffle is dropped as too hard to tell.
const PATIENCE: usize = 100_000;

/// The work to spend on one level before its size is taken to have no new ones: each shuffle counts
/// as its balls and the positions visited for it.
const EFFORT: usize = 1_000_000;

/// Declares the generator's options, and makes up to `count` levels.
pub(super) fn generate(options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
    let mut size = |name, most, help| {
        let help = format!("{help}; 0 leaves it to the generator");
        options.number(name, 0, 0..=most, &help).map(|size| (size > 0).then_some(size))
    };
    let colours = size("colours", MAX_TUBES - 1, "The number of colours")?;
    let capacity = size("capacity", MAX_CAPACITY, "The balls in a full tube")?;
    let empty = size("empty", MAX_TUBES - 2, "The number of empty tubes")?;
    if colours == Some(1) || capacity == Some(1) {
        return Err(OptionError::new("such a level starts solved; `colours` and `capacity` are at least 2"));
    }
    if colours.unwrap_or(0) + empty.unwrap_or(0) > MAX_TUBES {
        return Err(OptionError::new(format!("`colours` and `empty` add up to at most {MAX_TUBES} tubes")));
    }
    let asked = (colours, capacity, empty) != (None, None, None);
    let mut shuffler = Shuffler { random: ChaCha8Rng::seed_from_u64(seed), seen: HashSet::new() };
    Ok(Box::new((0..count).map_while(move |index| {
        let level = if asked {
            let colours = colours.unwrap_or(12.min(MAX_TUBES - empty.unwrap_or(0)));
            let capacity = capacity.unwrap_or(4);
            shuffler.level(colours, capacity, empty.unwrap_or_else(|| enough_empty(colours, capacity)))
        } else {
            // A small size can run out of levels, and the next one then stands in.
            let rung = (index as u128 * LADDER.len() as u128 / count as u128) as usize;
            LADDER[rung..]
                .iter()
                .find_map(|&(colours, capacity, empty)| shuffler.level(colours, capacity, empty))
        }?;
        let (colours, capacity) = (level.colours.len(), level.capacity);
        Some(level.to_json(&format!("{:03}-{colours}x{capacity}+{}", index + 1, level.tubes.len() - colours)))
    })))
}

/// The games' two empty tubes, and more where a shuffle would seldom be solvable with two.
fn enough_empty(colours: usize, capacity: usize) -> usize {
    (2 + (colours - 1) / 14 + capacity / 7).min(MAX_TUBES - colours)
}

struct Shuffler {
    random: ChaCha8Rng,
    /// The fingerprints of the shuffles so far.
    seen: HashSet<u64>,
}

impl Shuffler {
    fn level(&mut self, colours: usize, capacity: usize, empty: usize) -> Option<Level> {
        let mut balls: Vec<u8> = (0..colours as u8).flat_map(|ball| iter::repeat_n(ball, capacity)).collect();
        let mut effort = 0;
        while effort < EFFORT {
            effort += balls.len();
            shuffle(&mut balls, &mut self.random);
            let tubes = balls.chunks(capacity).map(<[u8]>::to_vec).chain(iter::repeat_n(vec![], empty));
            let names = (1..=colours).map(|colour| colour.to_string());
            let level = Level { capacity, tubes: tubes.collect(), colours: names.collect() };
            if self.seen.insert(fingerprint(&level)) && is_worth_playing(&level, &mut effort) {
                return Some(level);
            }
        }
        None
    }
}

/// Whether a level is unsolved and a short depth-first search solves it. Adds its work to `effort`.
fn is_worth_playing(level: &Level, effort: &mut usize) -> bool {
    let graph = Sorting::coarse(level);
    let mut seen = HashSet::new();
    let mut stack = vec![graph.start()];
    while let Some(tubes) = stack.pop().filter(|_| seen.len() < PATIENCE) {
        if graph.is_goal(&tubes) {
            return !seen.is_empty();
        }
        *effort += 1;
        let listed = stack.len();
        graph.edges(&tubes, |next, _| stack.extend(seen.insert(*next).then_some(*next)));
        stack[listed..].reverse();
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::tests::generated;

    #[test]
    fn a_size_with_few_levels_runs_out() {
        // `ab ab` and `ab ba`; every other shuffle is one of them renamed, or is solved.
        assert_eq!(generated("ball-sort", "colours=2 capacity=2", 10, 1).unwrap().len(), 2);
    }

    #[test]
    fn the_fingerprint_ignores_tube_order_and_colour_names() {
        let print = |tubes| fingerprint(&Level::from_letters(3, tubes));
        assert_eq!(print("aab bcc cba -"), print("- acb caa bbc"));
        assert_ne!(print("aab bcc cba -"), print("aab bcc cab -"));
    }

    #[test]
    fn solved_and_unsolvable_levels_are_not_worth_playing() {
        let worth = |tubes| is_worth_playing(&Level::from_letters(2, tubes), &mut 0);
        assert!(worth("ab ba -"));
        assert!(!worth("aa bb -"));
        assert!(!worth("ab ba"));
    }
}
