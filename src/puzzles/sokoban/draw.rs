//! A solution, drawn for the terminal.

use super::rules::Level;
use super::rules::replay::{Game, keys};
use crate::puzzles::shelf::{COLUMNS, shelf};

const MOST_PICTURES: usize = 12;

/// The level at a few points along a solution, each under the number of moves so far. It stops before a bad move.
pub(super) fn draw_solution(level: &Level, solution: &str) -> String {
    let (mut game, mut stops) = (Game::new(level), Vec::new());
    let keys: Vec<_> = keys(solution).collect();
    for (index, &key) in keys.iter().enumerate() {
        if game.play(key).is_err() {
            break;
        } else if key.is_ascii_uppercase() && keys.get(index + 1) != Some(&key) {
            stops.push((index + 1, game.clone()));
        }
    }
    // Counted from the end, so that the last is among them.
    let stride = stops.len().div_ceil(MOST_PICTURES).max(1);
    let picture = |(moves, game): &(usize, Game<'_>)| {
        let level = level.with_pieces(game.boxes.iter().copied(), game.player);
        format!("Move {moves}\n{level}").lines().map(String::from).collect()
    };
    let pictures: Vec<_> = stops.iter().rev().step_by(stride).rev().map(picture).collect();
    let width = level.width().max("Move 1000".len()) + 3;
    pictures.chunks((COLUMNS / width).max(1)).map(|row| shelf(row, width, "")).collect::<Vec<_>>().join("\n")
}
