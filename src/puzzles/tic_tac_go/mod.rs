//! Tic Tac Go.

mod board;
mod replay;
