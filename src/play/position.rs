//! A position of a game, to be shown, played on or searched from.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use crate::input::{Source, quoted};
use crate::puzzles::game::{Game, Standing};
use crate::puzzles::{Instance, Rejection};
use crate::{Limits, Outcome, Registry};

/// For each search.
const MEMORY: u64 = 512 << 20;

/// For telling whether a move in a strict game was wrong, which usually takes microseconds.
const CHECK_TIME: Duration = Duration::from_secs(1);

pub(super) struct Position<'a, G: Game> {
    registry: &'a Registry,
    pub game: &'a G,
    pub instance: G::Instance,
}

/// What a search made of a position.
pub(super) enum Solvability {
    /// The solution has passed the replay.
    Win {
        solution: String,
        is_shortest: bool,
    },
    Loss,
    Unknown,
}

impl<'a, G: Game> Position<'a, G> {
    pub fn new(registry: &'a Registry, game: &'a G, instance: G::Instance) -> Self {
        Self { registry, game, instance }
    }

    /// Reads one puzzle in any form that a file may have. Also returns the warnings.
    pub fn read(registry: &'a Registry, game: &'a G, source: &Source) -> Result<(Self, Vec<String>)> {
        let mut records = game.parse(source)?;
        ensure!(records.len() == 1, "found {} puzzles; give exactly one", records.len());
        let record = records.remove(0);
        Ok((Self::new(registry, game, record.instance), record.warnings))
    }

    /// The start of a game that has been dealt. It was checked then, and one that a browser has kept must play on.
    pub fn of_game(registry: &'a Registry, game: &'a G, puzzle: &str) -> Result<Self> {
        Ok(Self::read(registry, game, &Source::exported("the puzzle", puzzle))?.0)
    }

    /// A text that [`of_game`](Self::of_game) takes.
    pub fn text(&self) -> String {
        Instance::own_file(self.game.capabilities().erased.export(&self.instance, "1")).unwrap_or_default()
    }

    pub fn play(&mut self, text: &str) -> Result<(), String> {
        match self.game.standing(&self.instance) {
            Standing::Open => self.game.play(&mut self.instance, text),
            Standing::Won => Err("comes after the win".into()),
            Standing::Lost => Err("comes after the loss".into()),
        }
    }

    pub fn after(&self, moves: &[String]) -> Result<Self, Rejection> {
        let mut position = Self::new(self.registry, self.game, self.instance.clone());
        for (number, text) in (1..).zip(moves) {
            position
                .play(text)
                .map_err(|cause| Rejection::at_move(number, format!("{} {cause}", quoted(text))))?;
        }
        Ok(position)
    }

    /// The frame that a replay would start with, and how the game stands.
    pub fn view(&self) -> Result<Value> {
        let is_wrong = G::IS_STRICT && matches!(self.search("first", CHECK_TIME)?, Solvability::Loss);
        let standing = if is_wrong { Standing::Lost } else { self.game.standing(&self.instance) };
        let frame = self
            .game
            .capabilities()
            .erased
            .of_instance
            .animation
            .map(|animate| animate(&self.instance, "").frames.remove(0));
        Ok(json!({"frame": frame, "standing": standing}))
    }

    pub fn search(&self, strategy: &str, time: Duration) -> Result<Solvability> {
        match self.game.standing(&self.instance) {
            Standing::Won => return Ok(Solvability::Win { solution: String::new(), is_shortest: true }),
            Standing::Lost => return Ok(Solvability::Loss),
            Standing::Open => {}
        }
        let instances =
            self.registry.instances(self.game.name(), &Source::exported("the position", self.text()))?;
        let limits = Limits { time: Some(time), memory: Some(MEMORY), ..Limits::default() };
        let attempt = self.registry.solver(self.game.name(), strategy)?.run(&instances[0], limits);
        Ok(match (attempt.outcome, attempt.solution) {
            (Outcome::Solved, Some(solution)) => Solvability::Win { solution, is_shortest: attempt.optimal },
            (Outcome::Unsolvable, _) => Solvability::Loss,
            (Outcome::Invalid | Outcome::Error, _) => bail!("the solver failed: {}", attempt.note),
            _ => Solvability::Unknown,
        })
    }
}
