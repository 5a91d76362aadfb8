//! Where strategies meet puzzles: from names to solvers, and from a search to what may be claimed.

mod attempt;
mod lookup;
mod resolve;
mod solver;

pub use attempt::Attempt;
pub use lookup::Registry;
pub use solver::Solver;
