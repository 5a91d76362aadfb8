//! What the harness costs in time and memory, apart from any search: `cargo bench --bench harness -- [PART]…`.

mod command;
mod loading;
mod plan;
mod scale;
mod sudoku;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, ValueEnum};

/// Measures the harness, and fails if a figure is above its limit.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench harness --")]
struct Arguments {
    /// What to measure
    #[arg(default_values = ["scale", "plan", "loading", "sudoku"])]
    parts: Vec<Part>,
    /// The size of the files of `loading`
    #[arg(long, default_value_t = 12)]
    mib: u64,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The cost of a run, and how it grows from 20,000 rows to 200,000
    Scale,
    /// Huge plans and long streams under a cap on memory
    Plan,
    /// The memory that loading takes, for each puzzle and form
    Loading,
    /// The time to generate a Sudoku of each level
    Sudoku,
}

fn main() -> Result<ExitCode> {
    if let Some(status) = command::watch_if_asked()? {
        return Ok(status);
    }
    let Arguments { parts, mib, bench } = Arguments::parse();
    let mut all_met = true;
    for part in parts.into_iter().filter(|_| bench) {
        let folder = tempfile::tempdir()?;
        let figures = match part {
            Part::Scale => scale::measure(folder.path())?,
            Part::Plan => plan::measure(folder.path())?,
            Part::Loading => loading::measure(folder.path(), mib)?,
            Part::Sudoku => {
                sudoku::measure();
                continue;
            }
        };
        for (what, value, most) in figures {
            println!("{what}: {value:.3} (at most {most}): {}", if value <= most { "met" } else { "MISSED" });
            all_met &= value <= most;
        }
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
