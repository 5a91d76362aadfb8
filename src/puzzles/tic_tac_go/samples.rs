//! Seeded small boards and their fewest keys, for the conformance checks.
//! The answers come from breadth-first search on the replay's rules, which share no code with the graphs.

use std::iter::repeat_n;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rules::board::{Board, Cell};
use super::rules::replay::Game;
use crate::puzzles::survey::{SAMPLE, select, survey};
use crate::search::Cost;

pub(super) fn samples() -> Vec<(String, Option<Cost>)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    select(|| {
        let board = random_board(&mut random);
        let start = Some(Game::new(&board)).filter(|game| !game.is_lost())?;
        Some((board.to_json("sample"), survey(start, SAMPLE, Game::is_won, successors)?.1))
    })
}

/// Some are 8 cells long, where a bitboard could wrap round its edge, and half have extra Os.
pub(super) fn random_board(random: &mut ChaCha8Rng) -> Board {
    let &(width, height) =
        [(4, 4), (5, 3), (3, 5), (5, 4), (4, 5), (8, 3), (3, 8)].choose(random).expect("there are shapes");
    let os = *[2, 2, 3, 4].choose(random).expect("there are counts");
    let mut cells = vec![Cell::Player];
    cells.extend(repeat_n(Cell::O, os));
    cells.extend(repeat_n(Cell::X, random.random_range(0..=4)));
    cells.extend(repeat_n(Cell::Wall, random.random_range(0..=width * height / 4)));
    cells.resize(width * height, Cell::Floor);
    cells.shuffle(random);
    let rows: Vec<_> = cells.chunks(width).map(<[Cell]>::to_vec).collect();
    Board::from_rows(&rows).expect("it has a legal shape and one player")
}

pub(super) fn successors(game: &Game) -> Vec<Game> {
    let pressed = |key| {
        let mut next = game.clone();
        next.press(key).is_ok().then_some(next)
    };
    "UDLR".chars().filter_map(pressed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_samples_have_solvable_and_unsolvable_boards_with_extra_os() {
        let extra: Vec<_> = samples().into_iter().filter(|(text, _)| text.matches('O').count() > 2).collect();
        assert!(extra.iter().filter(|(_, fewest)| *fewest > Some(6)).count() >= 8);
        assert!(extra.iter().any(|(_, fewest)| fewest.is_none()));
    }
}
