//! The puzzles, one folder each, and the trait that they share.

mod animation;
pub(crate) mod ball_sort;
mod dice;
mod erased;
pub(crate) mod game;
mod puzzle;
mod query;
mod rejection;
pub(crate) mod sudoku;
mod survey;
pub mod tic_tac_go;

pub(crate) use animation::Animation;
pub use erased::Instance;
pub(crate) use erased::{AnyPuzzle, Settings};
pub use puzzle::{Generated, Puzzle};
pub(crate) use query::Query;
pub use rejection::Rejection;
