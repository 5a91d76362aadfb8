//! A move at a time, for a person to play.

use anyhow::Result;

use crate::puzzles::ball_sort::BallSort;
use crate::puzzles::ball_sort::rules::level::Level;
use crate::puzzles::ball_sort::rules::replay;
use crate::puzzles::game::{Difficulty, Game, Standing, generated};

/// The generator numbers its colours, and a player would take those numbers for tubes.
const COLOURS: [&str; 12] =
    ["red", "blue", "yellow", "green", "purple", "orange", "cyan", "pink", "brown", "lime", "grey", "navy"];

impl Game for BallSort {
    const DIFFICULTIES: &'static [Difficulty] =
        &[Difficulty::named("easy"), Difficulty::named("medium"), Difficulty::named("hard")];

    fn deal(&self, difficulty: &Difficulty, seed: u64) -> Result<Level> {
        let colours = match difficulty.name {
            "easy" => 4,
            "medium" => 8,
            _ => COLOURS.len(),
        };
        let level = generated(self, "colours", &colours.to_string(), seed)?;
        Ok(Level { colours: COLOURS[..colours].iter().map(|&name| name.into()).collect(), ..level })
    }

    fn play(&self, level: &mut Level, text: &str) -> Result<(), String> {
        let mut game = replay::Game::new(level, self.0);
        game.play(text)?;
        level.tubes = game.tubes().to_vec();
        Ok(())
    }

    fn standing(&self, level: &Level) -> Standing {
        let (mut game, tubes) = (replay::Game::new(level, self.0), 0..level.tubes.len());
        if game.is_sorted() {
            Standing::Won
        } else if tubes.clone().any(|from| tubes.clone().any(|to| game.carry(from, to).is_ok())) {
            Standing::Open
        } else {
            Standing::Lost
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_with_no_legal_move_is_lost() {
        let standing = |tubes| BallSort::POUR.standing(&Level::from_letters(2, tubes));
        let expected = [Standing::Lost, Standing::Open, Standing::Won];
        assert_eq!(["ab ba", "ab ba -", "aa bb -"].map(standing), expected);
    }
}
