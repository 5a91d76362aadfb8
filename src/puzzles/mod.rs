//! The puzzles, one folder each, and the trait that they share.

mod animation;
pub mod ball_sort;
mod dice;
mod erased;
pub(crate) mod game;
mod keys;
mod packing;
mod puzzle;
mod query;
mod rejection;
pub mod sliding_tile;
pub mod sokoban;
mod stored;
pub mod sudoku;
mod survey;
pub mod tic_tac_go;
#[cfg(test)]
mod walk;

pub(crate) use animation::Animation;
pub(crate) use dice::Dice;
pub(crate) use erased::AnyPuzzle;
pub use erased::Instance;
pub(crate) use packing::Packing;
pub use puzzle::{Generated, Puzzle};
pub(crate) use query::Query;
pub use rejection::Rejection;
pub(crate) use stored::Settings;
