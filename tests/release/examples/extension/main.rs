//! The whole `searchlab` command line, with a strategy, a heuristic and a puzzle from outside.
//!
//! ```sh
//! cargo run --example extension -- solve 867/254/301 --domain sliding-tile --strategy hill-climbing
//! ```

mod gap;
mod hill_climbing;
mod sliding_tile;

use std::process::ExitCode;

use searchlab::Registry;
use searchlab::tic_tac_go::TicTacGo;

pub(crate) fn registry() -> Registry {
    Registry::default()
        .strategy::<hill_climbing::HillClimbing>()
        .puzzle(TicTacGo::default().heuristic(gap::heuristic()))
        .puzzle(sliding_tile::SlidingTile)
}

fn main() -> ExitCode {
    searchlab::main(registry())
}
