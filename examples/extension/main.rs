//! The whole `searchlab` command line, with a strategy, a heuristic and a puzzle from outside.
//!
//! ```sh
//! cargo run --example extension -- solve '5 3 6 1 4 2' --domain pancakes --strategy hill-climbing
//! ```

mod gap;
mod hill_climbing;
pub(crate) mod pancakes;

use std::process::ExitCode;

use searchlab::Registry;

pub(crate) fn registry() -> Registry {
    Registry::default()
        .strategy::<hill_climbing::HillClimbing>()
        .heuristic("tic-tac-go", gap::heuristic())
        .puzzle(pancakes::Pancakes)
}

fn main() -> ExitCode {
    searchlab::main(registry())
}
