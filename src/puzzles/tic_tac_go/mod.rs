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

pub use rules::board::Board;
pub use rules::position::Position;
pub(crate) use show::draw::draw as draw_board;

use super::keys::keys;
use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};
use graph::Graph;
use learning::{features, planes};
use rules::replay;
use settings::Settings;
use show::{animate, draw};

/// The `tic-tac-go` puzzle. Register it again to give it features of your own.
#[derive(Default)]
pub struct TicTacGo {
    features: Vec<features::Added>,
}

impl TicTacGo {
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

    fn name(&self) -> &str {
        "tic-tac-go"
    }

    fn summary(&self) -> &str {
        "Push Os into a line of three without lining up three Xs"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Board>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, board: &Board, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        Graph::new(board, settings, meter).map(Graph::into_space)
    }

    fn replay(&self, board: &Board, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(board, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn capabilities(&self) -> Capabilities<Board, Settings> {
        let added = self.features.clone();
        let capabilities = Capabilities::<Board, Settings>::default()
            .recognition(parse::recognises)
            .resemblance(parse::resemblance, "P-XW/-O--/O--W")
            .streaming(parse::read_each)
            .packing(packed::pack, packed::unpack)
            .export(export)
            .generator(generate::generate)
            .irreversible("it has a great many won positions, since the Xs may end anywhere")
            // The estimate does not see the Xs, so a search that trusts it gets stuck among them.
            .preset("first(members=[curious, diving])")
            .preset("shortest(members=[curious, diving])")
            .drawing(draw::draw)
            .solution_drawing(draw::draw_solution)
            .animation(animate::animate)
            .first_moves(|_, solution, count| keys(solution).take(count).collect())
            .attributes(attributes)
            .features(features::names(&added), move |board, _, wanted, meter| {
                features::prepare(board, &added, wanted, meter)
            })
            .planes(planes::LEGEND, |board, _, meter| planes::prepare(board, meter))
            .built_in_model(features::MODEL)
            .curriculum(&["difficulty=trivial", "difficulty=easy", "difficulty=medium", "difficulty=hard"])
            .canonical(features::canonical);
        // No game asks the network, and it would be half of the download.
        #[cfg(not(games_module))]
        let capabilities = capabilities.built_in_network(include_bytes!("network.safetensors"));
        capabilities
    }
}

fn export(board: &Board, id: &str) -> Vec<(&'static str, String)> {
    vec![
        ("instance", board.to_json(id) + "\n"),
        ("domain.pddl", pddl::DOMAIN.into()),
        ("problem.pddl", pddl::problem(board)),
    ]
}

fn attributes(board: &Board) -> Vec<(&'static str, f64)> {
    let [size, xs, os] = [board.floor, board.xs, board.os].map(|cells| f64::from(cells.count_ones()));
    vec![("size", size), ("pieces", xs + os), ("xs", xs)]
}
