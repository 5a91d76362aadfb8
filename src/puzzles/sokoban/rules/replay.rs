//! The rules, played plainly. This shares no code with the search.

use std::collections::BTreeSet;

use super::level::{Level, Measure};
use crate::input::quoted;
use crate::puzzles::Rejection;
use crate::search::Cost;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Game<'a> {
    level: &'a Level,
    pub boxes: BTreeSet<usize>,
    pub player: usize,
}

impl<'a> Game<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, boxes: level.boxes().collect(), player: level.player() }
    }

    pub fn is_won(&self) -> bool {
        self.boxes.iter().copied().eq(self.level.goals())
    }

    /// A capital pushes, and a small letter walks.
    pub fn play(&mut self, key: char) -> Result<(), String> {
        let width = self.level.width() as isize;
        let step = match key.to_ascii_lowercase() {
            'u' => -width,
            'd' => width,
            'l' => -1,
            'r' => 1,
            _ => {
                return Err(format!(
                    "{} is no move; write l, u, r or d to walk, and a capital to push, one letter a move",
                    quoted(&key.to_string())
                ));
            }
        };
        // The player is enclosed, so a wall comes before the edge.
        let next = self.player.wrapping_add_signed(step);
        let (behind, is_push) = (next.wrapping_add_signed(step), self.boxes.contains(&next));
        if self.level.is_wall(next) {
            return Err(format!("{key} runs into a wall"));
        } else if is_push && (self.level.is_wall(behind) || self.boxes.contains(&behind)) {
            return Err(format!("{key} meets a box that has no room to move"));
        } else if is_push != key.is_ascii_uppercase() {
            let does = if is_push { "pushes a box" } else { "pushes nothing" };
            return Err(format!("{key} {does}; write pushes in capitals, and walks in small letters"));
        } else if is_push {
            self.boxes.remove(&next);
            self.boxes.insert(behind);
        }
        self.player = next;
        Ok(())
    }
}

pub(crate) fn keys(solution: &str) -> impl Iterator<Item = char> {
    solution.chars().filter(|key| !key.is_whitespace())
}

fn counts(measure: Measure, key: char) -> bool {
    measure == Measure::Moves || key.is_ascii_uppercase()
}

pub(crate) fn replay(level: &Level, measure: Measure, solution: &str) -> Result<Cost, Rejection> {
    let (mut game, goals, mut length) = (Game::new(level), level.goals().collect(), 0);
    for (number, key) in (1..).zip(keys(solution)) {
        if game.boxes == goals {
            return Err(Rejection::at_move(number, "every box is already on a goal"));
        }
        game.play(key).map_err(|cause| Rejection::at_move(number, cause))?;
        length += Cost::from(counts(measure, key));
    }
    if game.is_won() { Ok(length) } else { Err(Rejection::new("it ends with a box off the goals")) }
}

pub(crate) fn first_moves(measure: Measure, solution: &str, mut count: usize) -> String {
    let mut first = String::new();
    for key in keys(solution) {
        if count == 0 {
            break;
        }
        first.push(key);
        count -= usize::from(counts(measure, key));
    }
    first
}
