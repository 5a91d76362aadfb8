//! A puzzle that a person can play, move by move.

use anyhow::{Context, Result};
use serde::Serialize;

use super::Puzzle;
use crate::input::Source;
use crate::options::Value;
use crate::search::Options;

/// A position is an instance like any other, so every strategy can take over from it.
pub(crate) trait Game: Puzzle<Instance: Clone> + Sized {
    /// The kinds of new puzzle, easiest first.
    const DIFFICULTIES: &'static [Difficulty];

    /// Whether a move that leaves no solution is called out at once, and not left for the player to discover.
    const IS_STRICT: bool = false;

    /// A new puzzle, the same for the same seed.
    fn deal(&self, difficulty: &Difficulty, seed: u64) -> Result<Self::Instance> {
        generated(self, "difficulty", difficulty.name, seed)
    }

    /// Plays one move in an open position, or says what the move does wrong, as in "walks into a wall".
    fn play(&self, position: &mut Self::Instance, text: &str) -> Result<(), String>;

    /// What the rules say of a position, with no search.
    fn standing(&self, position: &Self::Instance) -> Standing;

    /// A valid solution's moves, as [`play`](Self::play) takes them.
    fn moves(&self, position: &Self::Instance, solution: &str) -> Vec<String> {
        let moves = self.capabilities().erased.first_moves(position, solution, usize::MAX);
        moves.split_whitespace().map(str::to_owned).collect()
    }

    /// A hint that suits a person better than the solution's first move. `near` is where the player is looking.
    fn hint(&self, _position: &Self::Instance, _solution: &str, _near: &str) -> Result<Option<Hint>> {
        Ok(None)
    }
}

pub(crate) struct Difficulty {
    pub name: &'static str,
    /// In a strict game, the wrong moves that end it.
    pub strikes: Option<u8>,
}

impl Difficulty {
    pub const fn named(name: &'static str) -> Self {
        Self { name, strikes: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    Open,
    Won,
    Lost,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Hint {
    pub r#move: String,
    /// What a player could take for possible there.
    pub candidates: Vec<String>,
}

/// The first instance of `searchlab generate` with this one flag.
pub(super) fn generated<P: Puzzle>(puzzle: &P, flag: &str, value: &str, seed: u64) -> Result<P::Instance> {
    let mut options = Options::new(vec![(flag.into(), Value::Text(value.into()))]);
    let generate = puzzle.capabilities().erased.generator.context("the puzzle has no generator")?;
    let line = generate(&mut options, 1, seed)?.next().context("the generator found no puzzle")?;
    Ok(puzzle.parse(&Source::new("the generator", line))?.remove(0).instance)
}
