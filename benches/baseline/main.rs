//! Times the one-off baseline solvers and searchlab on the real data, in one run and on one thread:
//! `cargo bench --bench baseline -- [PART]… [--shared DIR]`.

mod corpus;
mod downward;
mod grids;
mod pancakes;
mod planning;
mod program;
mod race;
mod trays;

use std::path::PathBuf;

use anyhow::Result;
use bytesize::ByteSize;
use clap::{Parser, ValueEnum};
use searchlab::Limits;

use corpus::Corpus;
use race::Race;

/// Times the baseline solvers and searchlab on the real data, on one thread, and prints the ratios.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench baseline --")]
struct Arguments {
    /// What to measure; all of it takes minutes
    #[arg(default_values = ["first", "astar", "shortest", "ball-sort", "sokoban", "trays", "grids", "pancakes"])]
    parts: Vec<Part>,
    /// The folder that holds baseline/ and data/
    #[arg(long, default_value = "../shared")]
    shared: PathBuf,
    /// The baselines' state limit [default: 8M for first, 30M for astar, shortest and sokoban, 1M for ball-sort]
    #[arg(long)]
    states: Option<u64>,
    /// searchlab's time limit on one instance
    #[arg(long, default_value = "60s")]
    time: humantime::Duration,
    /// searchlab's memory limit on one instance
    #[arg(long, default_value = "8GiB")]
    memory: ByteSize,
    /// For `trays`, also try the largest tables, which take 1.1 GiB to build
    #[arg(long)]
    large: bool,
    #[command(flatten)]
    planning: planning::Arguments,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Any solution to each board: total time, slowest board and total length
    First,
    /// A* on the boards that the baseline proves
    Astar,
    /// `shortest` on the same boards
    Shortest,
    /// `astar` and `shortest` under each rule, on the real and large levels that the baseline settles
    BallSort,
    /// `shortest` on the 3,000 Boxoban levels, by moves
    Sokoban,
    /// IDA*, A* and `shortest` on Korf's hundred 15-puzzles, which fail if they miss a target
    Trays,
    /// `astar` and `shortest` on four Moving AI scenarios, which fail if they miss a target
    Grids,
    /// A* on planning tasks against Fast Downward, which must be installed; it fails if it misses a target
    Planning,
    /// `shortest` on Valenzano and Yang's 200 hard stacks, which fails if it misses its target
    Pancakes,
}

fn main() -> Result<()> {
    if planning::watch_if_asked()? {
        return Ok(());
    }
    let Arguments { parts, shared, states, time, memory, large, planning, bench } = Arguments::parse();
    if !bench {
        return Ok(());
    }
    let mut limits = Limits::default();
    (limits.time, limits.memory) = (Some(time.into()), Some(memory.as_u64()));

    let race = |corpus, mode, usual| Race::start(&shared, corpus, mode, states.unwrap_or(usual), limits);
    if parts.contains(&Part::First) {
        race(Corpus::boards(&shared)?, "first", 8_000_000)?.any_solution(&shared)?;
    }
    let mut provers = vec![(Part::Astar, "astar"), (Part::Shortest, "shortest")];
    provers.retain(|(part, _)| parts.contains(part));
    if !provers.is_empty() {
        let race = race(Corpus::boards(&shared)?, "shortest", 30_000_000)?;
        provers.iter().try_for_each(|(_, spec)| race.proof(spec))?;
    }
    if parts.contains(&Part::BallSort) {
        for (domain, rule) in [("ball-sort", "pour"), ("ball-sort-single", "ball")] {
            let race = race(Corpus::levels(&shared, domain)?, rule, 1_000_000)?;
            race.proof("astar")?;
            race.proof("shortest")?;
        }
    }
    if parts.contains(&Part::Sokoban) {
        race(Corpus::boxoban(&shared)?, "shortest", 30_000_000)?.proof("shortest")?;
    }
    if parts.contains(&Part::Trays) {
        trays::race(&shared, large)?;
    }
    if parts.contains(&Part::Grids) {
        grids::race(&shared)?;
    }
    if parts.contains(&Part::Planning) {
        planning::race(&shared, planning)?;
    }
    if parts.contains(&Part::Pancakes) {
        pancakes::race(&shared)?;
    }
    Ok(())
}
