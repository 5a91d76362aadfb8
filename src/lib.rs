//! A harness for research on search strategies.
//!
//! A [`Registry`] holds strategies and puzzles by name. Add a [`Strategy`], a [`Heuristic`], a [`Problem`]
//! or a [`Puzzle`] of your own to it, and [`main`] gives it the whole command line. It also solves instances directly:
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
//!
//! The command line is behind the default features. Without them, the rest builds for WebAssembly.

// A module also holds what only the features above it call. The full build still finds dead code.
#![cfg_attr(
    not(all(feature = "conformance", feature = "learn", feature = "serve")),
    allow(dead_code, unused_imports)
)]
#![cfg_attr(not(feature = "cli"), allow(rustdoc::broken_intra_doc_links))]

// The strategies import from `searchlab`, as they would in another crate.
extern crate self as searchlab;

#[cfg(feature = "cli")]
mod atomic;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "conformance")]
mod conformance;
#[cfg(feature = "daily")]
mod daily;
mod error;
#[cfg(feature = "cli")]
mod experiment;
mod harness;
mod input;
#[cfg(feature = "cli")]
mod learn;
mod models;
mod options;
#[cfg(any(feature = "daily", games_module))]
mod play;
#[cfg(feature = "cli")]
mod process;
mod puzzles;
mod registry;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod results;
pub mod search;
#[cfg(feature = "cli")]
mod site;
pub mod strategies;
mod text;

/// What a program needs to embed searchlab, as its Python package does.
///
/// It adds its user's code with [`Registry::plugin`] and [`Registry::plugin_loader`], says with [`embed_in`](embed::embed_in) how
/// to start it again, and makes each [`call`](embed::call) [`interruptible`](search::interruptible).
#[cfg(feature = "cli")]
pub mod embed {
    pub use crate::cli::{Answer, call, explore, guarded};
    pub use crate::process::embed_in;
}

#[cfg(feature = "cli")]
pub use cli::{main, main_with_args};
#[cfg(feature = "conformance")]
pub use conformance::Conformance;
pub use error::Error;
pub use harness::{Attempt, Explorer, Outcome, Registry, Solver};
pub use input::{InputError, Reader, Record, Sink, Source, Switch};
pub use options::OptionError;
pub use puzzles::{
    Animation, Capabilities, Generated, Heuristic, Instance, IntoEstimate, KeyReader, Plugin, Positions,
    Problem, Puzzle, Query, Rejection, Remarks, Steps, ViaProblem, ball_sort, grid, pancakes, planning,
    sliding_tile, sokoban, sudoku, tic_tac_go,
};
pub use search::{
    About, Atoms, Bound, Cost, Domain, Effort, Ending, Features, Guarantees, Judgement, Lease, Limit, Limits,
    Meter, Moves, Node, Options, Path, Plan, Run, Scale, Space, StateTable, Strategy, Successor, Successors,
    Word,
};
