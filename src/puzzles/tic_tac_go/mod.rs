//! Tic Tac Go.

mod board;
mod draw;
mod parse;
mod replay;
