//! The command line, run as users run it.

mod daily;
mod experiments;
mod generate;
mod grids;
mod inputs;
mod lab;
mod learning;
mod pages;
mod planning;
mod screenshot;
mod simd;
mod solve;
mod sudoku;
mod tiles;
mod usage;
mod verify;
