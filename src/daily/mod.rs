//! The daily Tic Tac Go board.

pub(crate) mod screenshot;
