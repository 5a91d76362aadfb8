//! The oracles behind the puzzles' samples and tests: breadth-first search and Dijkstra's algorithm, move by move, on the
//! replay's rules.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::hash::Hash;

use crate::search::Cost;

/// The most positions of a sample. It keeps every strategy quick on one, even a blind one.
pub(super) const SAMPLE: usize = 1500;

/// By position, the fewest moves to a win, if there is one.
pub(super) type Distances = Vec<Option<Cost>>;

/// Every position that can be reached, with the start first, unless there are more than `most`. A win ends the game.
pub(super) fn survey<G: Clone + Eq + Hash>(
    start: G,
    most: usize,
    is_won: impl Fn(&G) -> bool,
    successors: impl Fn(&G) -> Vec<G>,
) -> Option<(Vec<G>, Distances)> {
    let (mut games, mut numbers) = (vec![start.clone()], HashMap::from([(start, 0)]));
    let (mut parents, mut to_win) = (vec![Vec::new()], Distances::new());
    while let Some(game) = games.get(to_win.len()) {
        let (number, is_won) = (to_win.len(), is_won(game));
        to_win.push(is_won.then_some(0));
        for next in if is_won { Vec::new() } else { successors(game) } {
            let child = *numbers.entry(next).or_insert_with_key(|next| {
                games.push(next.clone());
                parents.push(Vec::new());
                games.len() - 1
            });
            parents[child].push(number);
        }
        if games.len() > most {
            return None;
        }
    }
    let mut queue: VecDeque<_> = (0..games.len()).filter(|&number| to_win[number].is_some()).collect();
    while let Some(number) = queue.pop_front() {
        for &parent in &parents[number] {
            if to_win[parent].is_none() {
                to_win[parent] = to_win[number].map(|moves| moves + 1);
                queue.push_back(parent);
            }
        }
    }
    Some((games, to_win))
}

/// The least cost of a win, if there is one. `moves` gives each cost with the position that it leads to.
pub(super) fn least_cost<G: Clone + Eq + Hash>(
    start: G,
    is_won: impl Fn(&G) -> bool,
    moves: impl Fn(&G) -> Vec<(Cost, G)>,
) -> Option<Cost> {
    let (mut open, mut closed) = (BTreeMap::from([(0, vec![start])]), HashSet::new());
    while let Some((cost, games)) = open.pop_first() {
        for game in games.into_iter().filter(|game| closed.insert(game.clone())) {
            if is_won(&game) {
                return Some(cost);
            }
            moves(&game).into_iter().for_each(|(step, next)| open.entry(cost + step).or_default().push(next));
        }
    }
    None
}

/// Draws instances until it has a fixed number of each kind. Most random ones are trivial or stuck.
pub(super) fn select(mut draw: impl FnMut() -> Option<(String, Distances)>) -> Vec<(String, Option<Cost>)> {
    let (mut won, mut short, mut long, mut stuck, mut unsolvable) = (1, 7, 40, 4, 12);
    let mut samples = Vec::new();
    while won + short + long + stuck + unsolvable > 0 {
        let Some((text, to_win)) = draw() else { continue };
        let wanted = match (to_win[0], to_win.len()) {
            (Some(0), _) => &mut won,
            (Some(..7), _) => &mut short,
            (Some(_), _) => &mut long,
            (None, ..12) => &mut stuck,
            (None, _) => &mut unsolvable,
        };
        if *wanted > 0 {
            *wanted -= 1;
            samples.push((text, to_win[0]));
        }
    }
    samples
}
