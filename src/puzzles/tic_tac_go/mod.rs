//! Tic Tac Go: push Os into a line of three without lining up three Xs.

mod generate;
mod graph;
mod heuristics;
mod learning;
mod packed;
mod parse;
mod pddl;
mod rules;
mod samples;
mod settings;
mod show;
#[cfg(test)]
mod tests;

pub use heuristics::heuristic::Heuristic;
pub use rules::board::Board;
pub use rules::position::Position;

use super::{Animation, Generated, Packing, Puzzle, Rejection};
use crate::input::{InputError, Record, Sink, Source};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Legend, Limit, Meter, Space};
use graph::Graph;
use learning::{features, planes};
use rules::replay;
use settings::Settings;
use show::{animate, draw};

/// The `tic-tac-go` puzzle. Register it again with a heuristic of your own to offer that as `h`.
pub struct TicTacGo {
    heuristics: Vec<Heuristic>,
    features: Vec<features::Added>,
}

impl Default for TicTacGo {
    fn default() -> Self {
        Self { heuristics: Heuristic::built_in(), features: Vec::new() }
    }
}

impl TicTacGo {
    /// Adds a heuristic, in place of any with the same name.
    #[must_use]
    pub fn heuristic(mut self, heuristic: Heuristic) -> Self {
        self.heuristics.retain(|old| old.name != heuristic.name);
        self.heuristics.push(heuristic);
        self
    }

    /// Adds a feature for the ranker to learn from. `measure` is given the [floor](Board::floor) and
    /// the positions before and after a move. It must return a finite number, and must not search.
    #[must_use]
    pub fn feature(
        mut self,
        name: &'static str,
        measure: impl Fn(u64, &Position, &Position) -> f32 + Send + Sync + 'static,
    ) -> Self {
        self.features.push((name, std::sync::Arc::new(measure)));
        self
    }
}

impl Puzzle for TicTacGo {
    type Instance = Board;
    type Settings = Settings;

    fn name(&self) -> &'static str {
        "tic-tac-go"
    }

    fn summary(&self) -> &'static str {
        "Push Os into a line of three without lining up three Xs"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Board>>, InputError> {
        parse::parse(source)
    }

    fn read_each(&self, source: &Source, sink: Sink<Board>) -> Result<(), InputError> {
        parse::read_each(source, sink)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Ok(Settings { features: self.features.clone(), ..Settings::read(options, &self.heuristics)? })
    }

    fn space(&self, board: &Board, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        Graph::new(board, settings, meter).map(Space::new)
    }

    fn replay(&self, board: &Board, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(board, solution)
    }

    fn recognises(&self, source: &Source) -> bool {
        parse::recognises(source)
    }

    fn resemblance(&self, source: &Source) -> f32 {
        parse::resemblance(source)
    }

    fn example(&self) -> Option<&'static str> {
        Some("P-XW/-O--/O--W")
    }

    fn attributes(&self, board: &Board) -> Vec<(&'static str, f64)> {
        let [size, xs, os] = [board.floor, board.xs, board.os].map(|cells| f64::from(cells.count_ones()));
        vec![("size", size), ("pieces", xs + os), ("xs", xs)]
    }

    fn draw(&self, board: &Board) -> String {
        draw::draw(board)
    }

    fn draw_solution(&self, board: &Board, solution: &str) -> String {
        draw::draw_solution(board, solution)
    }

    fn animate(&self, board: &Board, solution: &str) -> Option<Animation> {
        Some(animate::animate(board, solution))
    }

    fn export(&self, id: &str, board: &Board) -> Vec<(&'static str, String)> {
        vec![
            ("instance", board.to_json(id) + "\n"),
            ("domain.pddl", pddl::DOMAIN.into()),
            ("problem.pddl", pddl::problem(board)),
        ]
    }

    fn reversibility(&self) -> Result<(), &'static str> {
        Err("it has a great many won positions, since the Xs may end anywhere")
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn first_moves(&self, _board: &Board, solution: &str, count: usize) -> String {
        replay::first_moves(solution, count)
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        generate::generate(options, count, seed)
    }

    fn feature_names(&self) -> Vec<&'static str> {
        features::names(&self.features)
    }

    fn built_in_model(&self) -> Option<&'static str> {
        Some(features::MODEL)
    }

    fn legend(&self) -> Option<Legend> {
        Some(planes::LEGEND)
    }

    // No game asks the network, and it would be half of the download.
    #[cfg(not(games_module))]
    fn built_in_network(&self) -> Option<&'static [u8]> {
        Some(include_bytes!("network.safetensors"))
    }

    fn curriculum(&self) -> Vec<&'static str> {
        vec!["difficulty=trivial", "difficulty=easy", "difficulty=medium", "difficulty=hard"]
    }

    fn packing(&self) -> Option<Packing<Board>> {
        Some(Packing { pack: packed::pack, unpack: packed::unpack })
    }

    fn canonical(&self, board: &Board) -> Option<String> {
        Some(features::canonical(board))
    }
}
