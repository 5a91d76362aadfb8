//! The puzzles.

mod ball_sort;
mod tic_tac_go;
