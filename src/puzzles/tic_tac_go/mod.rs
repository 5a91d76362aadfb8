//! Tic Tac Go.
