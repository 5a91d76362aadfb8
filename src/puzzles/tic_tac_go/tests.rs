//! Every bound and pruning, held against breadth-first search on each position of small boards.

use std::sync::LazyLock;

use rand::SeedableRng;

use super::graph::deadlock;
use super::graph::refutation::{Refutation, Verdict};
use super::heuristics::lines::Lines;
use super::heuristics::relaxed::Relaxed;
use super::rules::replay::Game;
use super::rules::{Board, Cells, Position};
use super::samples::{random_board, successors};
use crate::puzzles::survey::survey;
use crate::search::{Cost, Effort, Limits, Meter};

/// A board with every position that can be reached on it and is not yet won.
struct Explored {
    board: Board,
    positions: Vec<Known>,
}

struct Known {
    position: Position,
    to_win: Option<Cost>,
}

static BOARDS: LazyLock<Vec<Explored>> = LazyLock::new(|| {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(3);
    let mut boards = std::iter::repeat_with(|| random_board(&mut random));
    let mut explored: Vec<_> = boards.by_ref().filter_map(Explored::new).take(100).collect();
    // Few boards with three movable Xs are both small and winnable, so those are sought out.
    let three_xs = |board: &Board| {
        let start = board.start();
        start.os.len() == 2 && (start.xs & deadlock::bare_floor(Cells(board.floor), &start)).len() == 3
    };
    let with_three_xs = boards.filter(three_xs).filter_map(Explored::new);
    explored.extend(with_three_xs.filter(|explored| explored.positions[0].to_win.is_some()).take(4));
    explored
});

impl Explored {
    /// Plays by the replay's rules. Declines a board that is trivial or large.
    fn new(board: Board) -> Option<Self> {
        let start = Some(Game::new(&board)).filter(|game| !game.is_lost() && !game.is_won())?;
        let (games, to_win) =
            survey(start, 3999, Game::is_won, successors).filter(|(games, _)| games.len() >= 50)?;
        let known = |(game, to_win): (Game, _)| Known {
            position: Board::from_rows(game.rows()).unwrap().start(),
            to_win,
        };
        let positions = games.into_iter().zip(to_win).map(known).filter(|known| known.to_win != Some(0));
        Some(Self { board, positions: positions.collect() })
    }

    fn bare_floor(&self) -> Cells {
        deadlock::bare_floor(Cells(self.board.floor), &self.board.start())
    }

    fn relaxed(&self, kept: usize) -> Relaxed {
        Relaxed::new(self.bare_floor(), self.board.start(), kept, &Meter::new(Limits::default())).unwrap()
    }

    fn assert_admissible(&self, known: &Known, estimate: Option<Cost>) {
        let holds = known.to_win.is_none_or(|keys| estimate.is_some_and(|estimate| estimate <= keys));
        assert!(holds, "{estimate:?} for {:?} at {:?} of {:?}", known.to_win, known.position, self.board);
    }
}

#[test]
fn a_position_is_only_called_dead_if_it_cannot_be_won() {
    let mut dead = 0;
    for Explored { board, positions } in BOARDS.iter() {
        for known in positions.iter().filter(|known| deadlock::is_dead(Cells(board.floor), &known.position)) {
            assert_eq!(known.to_win, None, "{:?} of {board:?}", known.position);
            dead += 1;
        }
    }
    assert!(dead > 1000);
}

#[test]
fn a_position_is_refuted_exactly_if_it_cannot_be_won() {
    let mut unforeseen = 0;
    for (explored, kept) in BOARDS.iter().zip([0, 0, 1, 0, 3].into_iter().cycle()) {
        let (floor, relaxed) = (Cells(explored.board.floor), explored.relaxed(kept));
        for (number, &Known { position, to_win }) in explored.positions.iter().enumerate() {
            let is_unforeseen = to_win.is_none() && relaxed.estimate(&position, Cost::MAX).is_some();
            if is_unforeseen || number % 23 == 0 {
                let expected = if to_win.is_none() { Verdict::Refuted } else { Verdict::GivenUp };
                let verdict = Refutation::new(floor, position).resume(&relaxed, u64::MAX);
                assert_eq!(verdict, Ok(Some(expected)), "{position:?} of {:?}", explored.board);
                unforeseen += usize::from(is_unforeseen);
            }
        }
    }
    assert!(unforeseen > 100, "{unforeseen}");
}

#[test]
fn the_lines_estimate_is_admissible() {
    for explored in BOARDS.iter() {
        let lines = Lines::new(explored.bare_floor(), &Meter::new(Limits::default())).unwrap().estimate();
        explored.positions.iter().for_each(|known| explored.assert_admissible(known, lines(&known.position)));
    }
}

#[test]
fn removing_xs_is_admissible_and_exact_when_none_is_removed() {
    let mut exact = [0; 4];
    for explored in BOARDS.iter() {
        let start = explored.board.start();
        for (kept, exact) in exact.iter_mut().enumerate() {
            let relaxed = explored.relaxed(kept);
            for known in &explored.positions {
                let estimate = relaxed.estimate(&known.position, Cost::MAX);
                explored.assert_admissible(known, estimate);
                if start.os.len() == 2 && (start.xs & explored.bare_floor()).len() == kept {
                    assert_eq!(estimate, known.to_win, "{:?} of {:?}", known.position, explored.board);
                    *exact += usize::from(estimate.is_some());
                }
            }
        }
    }
    assert!(exact.iter().all(|&positions| positions > 0), "{exact:?}");
}

#[test]
fn an_estimate_that_stops_early_is_the_full_one_below_its_limit() {
    for explored in BOARDS.iter() {
        let relaxed = explored.relaxed(3);
        for (known, enough) in explored.positions.iter().zip((1..12).cycle()) {
            let below = |limit| relaxed.estimate(&known.position, limit).filter(|&keys| keys < enough);
            assert_eq!(below(enough), below(Cost::MAX));
        }
    }
}

#[test]
fn a_table_of_some_placings_is_admissible_everywhere_and_lies_between_the_last_and_the_whole() {
    let (mut above, mut below) = (0, 0);
    for (explored, slack) in BOARDS.iter().zip([0, 1, 3, 200].into_iter().cycle()) {
        let Some(keys) = explored.relaxed(0).estimate(&explored.board.start(), Cost::MAX) else { continue };
        let (mut earlier, whole) = (explored.relaxed(0), explored.relaxed(3));
        // Each step has another part of the board for its sample.
        for (budget, part) in
            (0..6).map(|step| 3000 << step).zip(explored.positions.chunks(9).cycle().step_by(7))
        {
            let sample = Vec::from_iter(part.iter().map(|known| {
                let mut key = vec![0; 5];
                known.position.pack(&mut key);
                key
            }));
            let effort = Effort {
                foreseen: 0,
                cost_to_beat: keys + slack,
                sample: &sample,
                threads: 2,
                has_added_heuristic: false,
            };
            let Some(partial) = earlier.within(budget, effort).unwrap() else { continue };
            let tables = [std::mem::replace(&mut earlier, partial.clone()), partial, whole.clone()];
            for known in &explored.positions {
                let estimates = tables.each_ref().map(|relaxed| relaxed.estimate(&known.position, Cost::MAX));
                explored.assert_admissible(known, estimates[1]);
                let [earlier, partial, whole] = estimates.map(|keys| keys.unwrap_or(Cost::MAX));
                assert!(
                    earlier <= partial && partial <= whole,
                    "{:?} of {:?}",
                    known.position,
                    explored.board
                );
                (above, below) =
                    (above + usize::from(earlier < partial), below + usize::from(partial < whole));
            }
        }
    }
    assert!(above > 100 && below > 100, "{above} {below}");
}
