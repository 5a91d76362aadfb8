//! The puzzles, one folder each, and the two ways to write one.

pub mod ball_sort;
mod dice;
pub(crate) mod game;
pub mod grid;
mod interface;
mod keys;
pub mod pancakes;
pub mod planning;
mod problem;
mod sets;
mod shelf;
pub mod sliding_tile;
pub mod sokoban;
pub mod sudoku;
mod survey;
#[cfg(test)]
mod tests;
pub mod tic_tac_go;
#[cfg(test)]
mod walk;

pub(crate) use dice::Dice;
pub use interface::animation::Animation;
pub use interface::capabilities::{Capabilities, Generated};
pub(crate) use interface::erased::{AnyPuzzle, Settings};
pub use interface::heuristic::{Heuristic, IntoEstimate, KeyReader, Positions};
pub(crate) use interface::heuristic::{as_typed, instance_types};
pub use interface::instance::Instance;
pub use interface::plugin::{Plugin, Remarks};
pub use interface::puzzle::Puzzle;
pub use interface::query::Query;
pub use interface::rejection::Rejection;
pub use problem::graph::ViaProblem;
pub(crate) use problem::puzzle::ProblemPuzzle;
pub use problem::rules::{Problem, Steps};
