//! A harness for research on search strategies.
//!
//! A [`Registry`] holds strategies and puzzles by name. Add a [`Strategy`] or a [`Puzzle`] of your
//! own to it, and [`main`] gives it the whole command line. It also solves instances directly:
//!
//! ```
//! use searchlab::{Limits, Registry, Source};
//!
//! let registry = Registry::default();
//! let boards = registry.instances("tic-tac-go", &Source::new("example", "P---/-OO-/----"))?;
//! let attempt = registry.solver("tic-tac-go", "shortest")?.run(&boards[0], Limits::default());
//! assert!(attempt.optimal);
//! assert_eq!(attempt.solution.as_deref(), Some("D"));
//! # Ok::<(), searchlab::Error>(())
//! ```

mod cli;
mod conformance;
mod daily;
mod error;
mod experiment;
mod harness;
mod input;
mod options;
mod process;
mod puzzles;
mod ranker;
mod registry;
mod report;
mod results;
mod search;
mod site;

pub use cli::{main, main_with_args};
pub use conformance::Conformance;
pub use error::Error;
pub use harness::{Attempt, Registry, Solver};
pub use input::{InputError, Record, Source};
pub use options::{OptionError, Options};
pub use puzzles::{Generated, Instance, Puzzle, Rejection, tic_tac_go};
pub use results::Outcome;
pub use search::{
    About, Atoms, Bound, Cost, Domain, Effort, Ending, Features, Guarantees, Lease, Limit, Limits, Meter,
    Moves, Node, Path, Plan, Run, Space, StateTable, Strategy, Successor, Successors, Word,
};
