//! Trays and solutions, drawn for the terminal.

use super::replay::play;
use super::tray::Tray;
use crate::puzzles::keys::keys;

/// The tray beside its goal.
pub(super) fn draw(tray: &Tray) -> String {
    let (tiles, goal) = (rows(tray.tiles()), rows(tray.goal()));
    let line = |row: usize| {
        let between = if row == tiles.len() / 2 { " goal " } else { "      " };
        format!("{} {between} {}\n", tiles[row], goal[row])
    };
    (0..tiles.len()).map(line).collect()
}

/// Each move of the blank with the tile that slides, ten to a line. It stops before a bad move.
pub(super) fn draw_solution(tray: &Tray, solution: &str) -> String {
    let mut tiles = tray.tiles().to_vec();
    let moves: Vec<_> =
        keys(solution).map_while(|key| Some(format!("{key} {:<2}", play(&mut tiles, key).ok()?))).collect();
    let line = |(index, moves): (usize, &[String])| {
        format!("{:>3}. {}\n", 10 * index + 1, moves.join("  ").trim_end())
    };
    let lines: String = moves.chunks(10).enumerate().map(line).collect();
    if lines.is_empty() {
        lines
    } else {
        format!("The way that the blank goes, and the tile that slides:\n{lines}")
    }
}

/// A tray in its frame, line by line.
pub(super) fn rows(tiles: &[u8]) -> Vec<String> {
    let side = tiles.len().isqrt();
    let cell = |&tile: &u8| if tile == 0 { "  ·".into() } else { format!("{tile:>3}") };
    let rows = tiles.chunks(side).map(|row| format!("│{} │", row.iter().map(cell).collect::<String>()));
    let edge = "─".repeat(3 * side + 1);
    std::iter::once(format!("┌{edge}┐")).chain(rows).chain([format!("└{edge}┘")]).collect()
}
