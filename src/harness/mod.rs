//! Where strategies meet puzzles: from names to solvers, and from a search to what may be claimed.

mod attempt;
mod entries;
mod graph;
mod guess;
mod lookup;
mod outcome;
mod resolve;
mod scope;
mod solver;
mod traced;

pub use attempt::Attempt;
pub use lookup::Registry;
pub use outcome::Outcome;
pub use solver::Solver;
pub(crate) use traced::Traced;
