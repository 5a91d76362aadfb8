//! Where strategies meet puzzles: from names to solvers, and from a search to what may be claimed.

mod attempt;
mod entries;
mod explorer;
mod graph;
mod guess;
mod loading;
mod lookup;
mod outcome;
mod plugins;
mod resolve;
mod scope;
mod solver;
mod traced;

pub use attempt::Attempt;
pub use explorer::Explorer;
pub use lookup::Registry;
pub use outcome::Outcome;
pub(crate) use plugins::Plugins;
pub use solver::Solver;
pub(crate) use traced::Traced;
