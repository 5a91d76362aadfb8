//! The three calls. The server takes each as a `POST` of JSON to `/api/DOMAIN/CALL`.
//!
//! - `new` takes a `NewGame`, and gives the `puzzle` and its `view`.
//! - `move` takes a `Line`, and gives the view after it: `frame` and `standing`. If the last move is illegal, it gives
//!   `refused`. A move is written as `U`, `1-3` or `r4c5=7`.
//! - `solve` takes a `Line`, whose `near` places a Sudoku hint, and gives an `Advice`.
//!
//! A failure gives `error`, with status 400 for malformed JSON and 422 for a bad puzzle or an illegal earlier move.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::advice;
use super::position::Position;
use crate::Registry;
use crate::input::{Source, Switches};
use crate::options::OptionError;
use crate::puzzles::ball_sort::BallSort;
use crate::puzzles::game::Game;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::tic_tac_go::TicTacGo;

const MOST_MOVES: usize = 10_000;

pub(crate) enum Call {
    New { request: NewGame, today: u64 },
    Move(Line),
    Solve(Line),
}

/// A puzzle as `text`, or one of a `difficulty`: for this `seed`, or else today's.
#[derive(Deserialize)]
pub(crate) struct NewGame {
    text: Option<String>,
    difficulty: Option<String>,
    seed: Option<u64>,
    /// How to read the text, as the flags of these names say.
    #[serde(flatten)]
    switches: Map<String, Value>,
}

impl NewGame {
    fn switches(&self, registry: &Registry) -> Result<Switches> {
        let (declared, mut on) = (registry.switches(), Switches::new());
        let names = declared.iter().map(|switch| switch.name);
        for (name, value) in &self.switches {
            if names.clone().all(|known| known != name) {
                bail!(OptionError::unknown(
                    "field",
                    name,
                    ["text", "difficulty", "seed"].into_iter().chain(names)
                ));
            }
            let Some(is_on) = value.as_bool() else { bail!("`{name}` is true or false") };
            on.extend(is_on.then(|| name.clone()));
        }
        Ok(on)
    }
}

/// A game so far.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Line {
    puzzle: String,
    moves: Vec<String>,
    near: Option<String>,
}

impl Call {
    /// `None` if there is no such action. `today` is the date as a number, such as 20260608.
    pub fn read(action: &str, body: &[u8], today: u64) -> Option<serde_json::Result<Self>> {
        match action {
            "new" => Some(serde_json::from_slice(body).map(|request| Self::New { request, today })),
            "move" => Some(serde_json::from_slice(body).map(Self::Move)),
            "solve" => Some(serde_json::from_slice(body).map(Self::Solve)),
            _ => None,
        }
    }
}

pub(crate) fn answerer(domain: &str) -> Option<fn(&Registry, Call) -> Result<Value>> {
    match domain {
        "tic-tac-go" => Some(|registry, call| answer(registry, &TicTacGo::default(), call)),
        "ball-sort" => Some(|registry, call| answer(registry, &BallSort::POUR, call)),
        "ball-sort-single" => Some(|registry, call| answer(registry, &BallSort::SINGLE, call)),
        "sudoku" => Some(|registry, call| answer(registry, &Sudoku, call)),
        _ => None,
    }
}

fn answer(registry: &Registry, game: &impl Game, call: Call) -> Result<Value> {
    if let Call::Move(line) | Call::Solve(line) = &call {
        ensure!(
            line.moves.len() <= MOST_MOVES,
            "a game may have {MOST_MOVES} moves at most; undo or restart"
        );
    }
    match call {
        Call::New { request, today } => deal(registry, game, request, today),
        Call::Move(Line { puzzle, moves, .. }) => {
            let start = Position::of_game(registry, game, &puzzle)?;
            let Some((last, earlier)) = moves.split_last() else { return start.view() };
            let mut position = start.after(earlier)?;
            // Walking into a wall is part of playing, and no fault of the request.
            position.play(last).map_or_else(|cause| Ok(json!({"refused": cause})), |()| position.view())
        }
        Call::Solve(Line { puzzle, moves, near }) => {
            let start = Position::of_game(registry, game, &puzzle)?;
            Ok(serde_json::to_value(advice::advise(&start, &moves, near.as_deref())?)?)
        }
    }
}

fn deal<G: Game>(registry: &Registry, game: &G, request: NewGame, today: u64) -> Result<Value> {
    let switches = request.switches(registry)?;
    let (start, mut deal) = match request {
        NewGame { text: Some(text), difficulty: None, seed: None, .. } => {
            let (start, warnings) =
                Position::read(registry, game, &Source::new("the puzzle", text).with_switches(&switches))?;
            (start, json!({"warnings": warnings}))
        }
        NewGame { text: None, difficulty: Some(name), seed, .. } => {
            let known = G::DIFFICULTIES.iter();
            let Some(difficulty) = known.clone().find(|known| known.name == name) else {
                bail!(OptionError::unknown("difficulty", &name, known.map(|known| known.name)));
            };
            let start = game.deal(difficulty, seed.unwrap_or(today))?;
            let (year, month, day) = (today / 10_000, today / 100 % 100, today % 100);
            let date = seed.is_none().then(|| format!("{year}-{month:02}-{day:02}"));
            let deal = json!({"difficulty": name, "strikes": difficulty.strikes, "seed": seed, "date": date});
            (Position::new(registry, game, start), deal)
        }
        _ => bail!("give either `text`, or `difficulty` with an optional `seed`"),
    };
    deal["puzzle"] = start.text().into();
    deal["view"] = start.view()?;
    Ok(deal)
}
