//! Seeded small levels and their fewest moves, for the conformance checks.
//! The answers come from breadth-first search on the replay's rules, which share no code with the graphs.

use std::iter::{repeat_n, repeat_with};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rules::level::{Level, Rule};
use super::rules::replay::Game;
use crate::puzzles::survey::{SAMPLE, select, survey};
use crate::search::Cost;

/// The samples that have three spare tubes.
const ROOMY: usize = 8;

pub(super) fn samples(rule: Rule) -> Vec<(String, Option<Cost>)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let surveyed = |level: Level| {
        let (_, to_win) = survey(Game::new(&level, rule), SAMPLE, Game::is_sorted, successors)?;
        Some((level.to_json("sample"), to_win))
    };
    let mut samples = select(|| surveyed(random_level(&mut random)));
    let roomy = repeat_with(|| roomy_level(&mut random)).filter_map(surveyed);
    let roomy = roomy.map(|(text, to_win)| (text, to_win[0])).filter(|&(_, fewest)| fewest > Some(2));
    samples.extend(roomy.take(ROOMY));
    samples
}

/// A level with the three spare tubes from which `homes=roomy` applies. Those multiply the positions,
/// so it has few balls.
fn roomy_level(random: &mut ChaCha8Rng) -> Level {
    let (colours, capacity) =
        if random.random_ratio(1, 3) { (3, 2) } else { (2, random.random_range(3..=4)) };
    dealt(colours, capacity, 3, random)
}

/// Full tubes and empty ones, as the games deal them.
pub(super) fn dealt(colours: u8, capacity: usize, empty: usize, random: &mut ChaCha8Rng) -> Level {
    let mut balls: Vec<_> = (0..colours).flat_map(|colour| repeat_n(colour, capacity)).collect();
    balls.shuffle(random);
    let tubes = balls.chunks(capacity).map(<[u8]>::to_vec).chain(repeat_n(Vec::new(), empty)).collect();
    Level { capacity, tubes, colours: (0..colours).map(|colour| colour.to_string()).collect() }
}

/// Among them are some with a colour that fills two tubes, with balls missing, and with no empty tube.
pub(super) fn random_level(random: &mut ChaCha8Rng) -> Level {
    let capacity = random.random_range(2..=5);
    let filled = random.random_range(2..=if capacity > 3 { 4 } else { 5 });
    let colours = filled - usize::from(random.random_ratio(1, 4));
    let mut balls: Vec<u8> = (0..filled * capacity).map(|at| (at / capacity % colours) as u8).collect();
    balls.shuffle(random);
    if random.random_ratio(1, 3) {
        balls.truncate(balls.len() - random.random_range(1..capacity));
    }
    let mut tubes = vec![Vec::new(); filled + random.random_range(1..=2)];
    let used = if random.random_ratio(1, 3) { tubes.len() } else { filled };
    for ball in balls {
        tubes[..used].shuffle(random);
        tubes.iter_mut().find(|tube| tube.len() < capacity).expect("the balls fit").push(ball);
    }
    // A part-filled colour named 0 could be taken for an empty place.
    Level { capacity, tubes, colours: (1..=colours).map(|colour| colour.to_string()).collect() }
}

pub(super) fn successors<'a>(game: &Game<'a>) -> Vec<Game<'a>> {
    let (mut successors, mut next, tubes) = (Vec::new(), game.clone(), game.tubes().len());
    for (from, to) in (0..tubes).flat_map(|from| (0..tubes).map(move |to| (from, to))) {
        if next.carry(from, to).is_ok() {
            successors.push(std::mem::replace(&mut next, game.clone()));
        }
    }
    successors
}
