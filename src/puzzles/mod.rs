//! The puzzles.

mod ball_sort;
mod rejection;
mod tic_tac_go;
