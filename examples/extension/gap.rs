//! A heuristic for Tic Tac Go, chosen with `h=gap`.

use searchlab::tic_tac_go::{Board, Position};
use searchlab::{Cost, Heuristic};

pub fn heuristic() -> Heuristic {
    // The outer closure runs once a run, and is the place to build tables.
    Heuristic::new("gap", "Pushes that bring two Os close enough for a line", |_: &Board| estimate)
        .admissible()
}

/// Admissible: a win has two Os in one row or column, at most two cells apart, and a key moves one O
/// by one cell. With fewer than two Os this gives `None`, and indeed no win is possible.
fn estimate(position: &Position) -> Option<Cost> {
    let os = || (0..64).filter(|cell| position.os() >> cell & 1 == 1);
    let gaps = os().flat_map(|a| os().filter(move |&b| a < b).map(move |b| gap(a, b)));
    gaps.min().map(|pushes| pushes.max(1))
}

fn gap(a: Cost, b: Cost) -> Cost {
    let (rows, columns) = ((a / 8).abs_diff(b / 8), (a % 8).abs_diff(b % 8));
    (rows + columns.saturating_sub(2)).min(columns + rows.saturating_sub(2))
}
