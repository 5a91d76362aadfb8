//! Seeded boards: a random floor, and pieces moved about on it until a search finds them hard enough.

mod climb;
mod difficulty;
mod outline;
mod probe;
mod request;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::rules::{Board, Position};
use crate::options::OptionError;
use crate::puzzles::{Dice, Generated};
use crate::search::Options;
use climb::{Aim, climb};
use difficulty::Difficulty;
use probe::{Breadth, Probe};
use request::Request;

/// The floors to try for one board before its difficulty is taken to have no new ones.
const FLOORS: usize = 300;

/// Declares the generator's options, and makes up to `count` boards. A larger count only adds boards.
pub(super) fn generate(options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
    let mut designer =
        Designer { request: Request::read(options)?, dice: Dice::new(seed), seen: HashSet::new() };
    Ok(Box::new((1..=count).map_while(move |number| {
        let (board, difficulty) = designer.next()?;
        let os =
            Some(designer.request.os).filter(|&os| os > 2).map_or(String::new(), |os| format!("-{os}os"));
        let id = format!("{}-{}x{}{os}-s{seed}-{number:03}", difficulty.name, board.width, board.height);
        Some(board.to_json(&id))
    })))
}

struct Designer {
    request: Request,
    dice: Dice,
    /// The canonical forms of the boards so far.
    seen: HashSet<Board>,
}

impl Designer {
    /// A new board. A difficulty that has run out is dropped, and the others go on.
    fn next(&mut self) -> Option<(Board, &'static Difficulty)> {
        while !self.request.difficulties.is_empty() {
            let difficulty = self.dice.pick(&self.request.difficulties);
            if let Some(board) = self.board(difficulty) {
                return Some((board, difficulty));
            }
            self.request.difficulties.retain(|other| other.name != difficulty.name);
        }
        None
    }

    fn board(&mut self, difficulty: &Difficulty) -> Option<Board> {
        let mut spent = 0;
        for _ in 0..FLOORS {
            let size = self.request.size.unwrap_or_else(|| self.dice.pick(difficulty.sizes));
            let mut probe = Probe::new(outline::floor(size, &mut self.dice));
            if let Some(Position { xs, os, player }) = self.start(&mut probe, difficulty) {
                let (width, height) = (size.0 as u8, size.1 as u8);
                let board = Board { width, height, floor: probe.floor.0, xs: xs.0, os: os.0, player };
                if self.seen.insert(board.canonical()) {
                    return Some(board);
                }
            }
            spent += probe.spent;
            if spent > difficulty.effort() {
                break;
            }
        }
        None
    }

    fn start(&mut self, probe: &mut Probe, difficulty: &Difficulty) -> Option<Position> {
        let &Difficulty { breadth, spread, expansions: (least, most), resists, .. } = difficulty;
        let (dice, os) = (&mut self.dice, self.request.os);
        // Xs stand on a quarter to a third of the floor, as on most daily boards.
        let xs = (probe.floor.len() + 2 - os) * dice.between(24, 34) / 100;
        // Drawing twice favours the low end, as a logarithmic scale would.
        let ceiling = dice.between(least, most);
        let aim = Aim { os, xs, spread, breadth, expansions: dice.between(least, ceiling) };
        climb(probe, &aim, dice).filter(|&start| probe.search(start, Breadth::Every, resists).is_none())
    }
}
