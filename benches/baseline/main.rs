//! Times the one-off baseline solvers and searchlab on the real data, in one run and on one thread:
//! `cargo bench --bench baseline -- [PART]… [--shared DIR]`.

mod corpus;
mod program;
mod race;
mod trays;

use std::path::PathBuf;

use anyhow::Result;
use bytesize::ByteSize;
use clap::{Parser, ValueEnum};
use searchlab::Limits;

use corpus::Corpus;
use program::Program;
use race::Race;

/// Times the baseline solvers and searchlab on the real data, on one thread, and prints the ratios.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench baseline --")]
struct Arguments {
    /// What to measure; all of it takes minutes
    #[arg(default_values = ["first", "astar", "shortest", "ball-sort", "sokoban", "trays"])]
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
}

fn main() -> Result<()> {
    let Arguments { parts, shared, states, time, memory, large, bench } = Arguments::parse();
    if !bench {
        return Ok(());
    }
    let mut limits = Limits::default();
    (limits.time, limits.memory) = (Some(time.into()), Some(memory.as_u64()));

    if parts.iter().any(|part| [Part::First, Part::Astar, Part::Shortest].contains(part)) {
        let (program, boards) = (Program::build(&shared, "tic_tac_go")?, Corpus::boards(&shared)?);
        if parts.contains(&Part::First) {
            let race = Race::start(&program, "first", states.unwrap_or(8_000_000), &boards, limits)?;
            race.any_solution(&corpus::best_known(&shared)?)?;
        }
        let provers = [(Part::Astar, "astar"), (Part::Shortest, "shortest")];
        let provers: Vec<_> = provers.iter().filter(|(part, _)| parts.contains(part)).collect();
        if !provers.is_empty() {
            let race = Race::start(&program, "shortest", states.unwrap_or(30_000_000), &boards, limits)?;
            provers.iter().try_for_each(|(_, spec)| race.proof(spec))?;
        }
    }
    if parts.contains(&Part::BallSort) {
        let program = Program::build(&shared, "ball_sort")?;
        for (domain, rule) in [("ball-sort", "pour"), ("ball-sort-single", "ball")] {
            let levels = Corpus::levels(&shared, domain)?;
            let race = Race::start(&program, rule, states.unwrap_or(1_000_000), &levels, limits)?;
            race.proof("astar")?;
            race.proof("shortest")?;
        }
    }
    if parts.contains(&Part::Sokoban) {
        let (program, levels) = (Program::build(&shared, "sokoban")?, Corpus::boxoban(&shared)?);
        Race::start(&program, "shortest", states.unwrap_or(30_000_000), &levels, limits)?
            .proof("shortest")?;
    }
    if parts.contains(&Part::Trays) {
        trays::race(&shared, large)?;
    }
    Ok(())
}
