//! The oracle behind the puzzles' samples: breadth-first search, move by move, on the replay's rules.

use std::collections::HashSet;
use std::hash::Hash;

use crate::search::Cost;

/// Keeps every strategy quick on a sample, even a blind one.
const MAX_POSITIONS: usize = 1500;

/// What a visit to every reachable position showed.
pub(super) struct Survey {
    pub fewest: Option<Cost>,
    positions: usize,
}

impl Survey {
    /// `None` if the game is too large for a sample.
    pub fn of<G: Clone + Eq + Hash>(
        start: G,
        is_won: impl Fn(&G) -> bool,
        successors: impl Fn(&G) -> Vec<G>,
    ) -> Option<Self> {
        let mut seen = HashSet::from([start.clone()]);
        let (mut layer, mut depth, mut fewest) = (vec![start], 0, None);
        while !layer.is_empty() {
            for game in std::mem::take(&mut layer) {
                if is_won(&game) {
                    fewest.get_or_insert(depth);
                } else {
                    layer.extend(successors(&game).into_iter().filter(|next| seen.insert(next.clone())));
                }
                if seen.len() > MAX_POSITIONS {
                    return None;
                }
            }
            depth += 1;
        }
        Some(Self { fewest, positions: seen.len() })
    }
}

/// Draws instances until it has a fixed number of each kind. Most random ones are trivial or stuck.
pub(super) fn select(mut draw: impl FnMut() -> Option<(String, Survey)>) -> Vec<(String, Option<Cost>)> {
    let (mut won, mut short, mut long, mut stuck, mut unsolvable) = (1, 7, 40, 4, 12);
    let mut samples = Vec::new();
    while won + short + long + stuck + unsolvable > 0 {
        let Some((text, survey)) = draw() else { continue };
        let wanted = match (survey.fewest, survey.positions) {
            (Some(0), _) => &mut won,
            (Some(..7), _) => &mut short,
            (Some(_), _) => &mut long,
            (None, ..12) => &mut stuck,
            (None, _) => &mut unsolvable,
        };
        if *wanted > 0 {
            *wanted -= 1;
            samples.push((text, survey.fewest));
        }
    }
    samples
}
