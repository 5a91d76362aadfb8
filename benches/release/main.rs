//! Races this build with the release on the real data, in one run and on one thread:
//! `cargo bench --bench release -- [--strategy NAME]… [--dataset NAME]… [--target NAME]… [--rounds N]`.

mod binary;
mod cases;
mod race;
#[path = "../real_data/mod.rs"]
mod real_data;
mod targets;

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;

use binary::Binary;
use cases::{CASES, Case, Dataset};
use race::Race;
use targets::{Figure, PARTS};

/// More differences than this in one dataset are only counted.
const MOST_SHOWN: usize = 5;

/// Races this build with the release on one thread, and fails if it is slower than a target or searches otherwise.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench release --")]
struct Arguments {
    /// Race only this strategy; may be repeated
    #[arg(long, value_parser = one_of(CASES.iter().map(|case| case.strategy)))]
    strategy: Vec<String>,
    /// Race only on this dataset; may be repeated
    #[arg(long, value_parser = one_of(CASES.iter().flat_map(|case| case.datasets).map(|dataset| dataset.name)))]
    dataset: Vec<String>,
    /// In place of the race, measure this target of speed, or `all`; may be repeated
    #[arg(long, value_parser = one_of(PARTS.iter().map(|part| part.0).chain(["all"])))]
    target: Vec<String>,
    /// How often each binary makes each run
    #[arg(long, default_value = "3")]
    rounds: NonZeroUsize,
    /// Take only every Nth instance
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// The folder that holds data/
    #[arg(long, default_value = "../shared")]
    shared: PathBuf,
    /// The release's binary [default: built from this repository's history]
    #[arg(long, value_name = "PATH")]
    release_binary: Option<PathBuf>,
    /// The binary to race with it [default: this build]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn one_of(names: impl Iterator<Item = &'static str>) -> PossibleValuesParser {
    PossibleValuesParser::new(names.collect::<BTreeSet<_>>())
}

fn main() -> Result<()> {
    let Arguments { strategy, dataset, target, rounds, every, shared, release_binary, binary, bench } =
        Arguments::parse();
    if !bench {
        return Ok(());
    }
    let passes =
        |filter: &[String], name: &str| filter.is_empty() || filter.iter().any(|wanted| wanted == name);
    let chosen = CASES.iter().filter(|case| passes(&strategy, case.strategy)).filter_map(|case| {
        let datasets: Vec<_> = case.datasets.iter().filter(|each| passes(&dataset, each.name)).collect();
        (!datasets.is_empty()).then_some((case, datasets))
    });
    let chosen: Vec<_> = chosen.collect();
    ensure!(!chosen.is_empty(), "no case has that strategy on that dataset");
    // Missing data should not come to light only after minutes of compiling.
    for dataset in chosen.iter().flat_map(|(_, datasets)| datasets) {
        real_data::read(&shared, dataset.file)?;
    }

    let release = release_binary.map_or_else(Binary::release, |path| Ok(Binary(path)))?;
    let ours = Binary(binary.unwrap_or_else(|| env!("CARGO_BIN_EXE_searchlab").into()));
    let race = Race { binaries: [release, ours], shared: &shared, rounds: rounds.get(), every: every.get() };
    if !target.is_empty() {
        return measure(&race, &target);
    }
    let mut failures = Vec::new();
    for (case, datasets) in chosen {
        failures.extend(judge(&race, case, &datasets)?);
    }
    ensure!(failures.is_empty(), "the race is lost:\n  {}", failures.join("\n  "));
    Ok(())
}

fn measure(race: &Race, wanted: &[String]) -> Result<()> {
    let mut missed = 0;
    for (_, part) in PARTS.iter().filter(|(name, _)| wanted.iter().any(|it| it == name || it == "all")) {
        for Figure { name, measured, target, is_met } in part(race)? {
            println!(
                "{name:<80} {measured:7.3}   target {target:<5} {}",
                if is_met { "met" } else { "MISSED" }
            );
            missed += usize::from(!is_met);
        }
    }
    ensure!(missed == 0, "{missed} of the targets are missed");
    Ok(())
}

/// Prints the times of a case, and returns the ways in which it fails.
fn judge(race: &Race, case: &Case, datasets: &[&Dataset]) -> Result<Vec<String>> {
    let Case { strategy, target, .. } = case;
    let limit = case.expansions.map(|limit| format!(", within {limit} expansions")).unwrap_or_default();
    println!("\n`{strategy}`{limit}: at most {target} × the release's time");
    let (mut failures, mut instances, mut totals) = (Vec::new(), 0, [0.0; 2]);
    for dataset in datasets {
        let heat = race.heat(case, dataset)?;
        print_times(dataset.name, heat.instances, heat.seconds);
        heat.differences.iter().take(MOST_SHOWN).for_each(|difference| println!("    {difference}"));
        if let count @ 1.. = heat.differences.len() {
            failures
                .push(format!("`{strategy}` differs from the release on {count} of the {}", dataset.name));
        }
        instances += heat.instances;
        totals = [0, 1].map(|side| totals[side] + heat.seconds[side]);
    }
    print_times("total", instances, totals);
    let ratio = totals[1] / totals[0];
    if ratio > *target {
        failures.push(format!("`{strategy}` takes {ratio:.3} × the release's time, above {target}"));
    }
    Ok(failures)
}

fn print_times(name: &str, instances: usize, [theirs, ours]: [f64; 2]) {
    println!(
        "  {name:<14}{instances:>4} runs   release {theirs:7.3} s   ours {ours:7.3} s   {:.3} ×",
        ours / theirs
    );
}
