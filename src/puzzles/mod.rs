//! The puzzles, one folder each, and the trait that they share.

mod animation;
pub(crate) mod ball_sort;
mod erased;
mod puzzle;
mod rejection;
mod survey;
pub mod tic_tac_go;

pub(crate) use animation::Animation;
pub use erased::Instance;
pub(crate) use erased::{AnyPuzzle, Settings};
pub use puzzle::{Generated, Puzzle};
pub use rejection::Rejection;
