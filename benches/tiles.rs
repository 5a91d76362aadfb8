//! Races the one-off IDA* on Korf's hundred 15-puzzles, in one run and on one thread, and fails if a
//! target is missed: `cargo bench --bench tiles -- [--shared DIR]`.

#[path = "baseline/program.rs"]
#[expect(dead_code, reason = "every tray is solvable")]
mod program;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Parser;
use searchlab::{Attempt, Cost, Instance, Limits, Registry, Source};

use program::Program;

/// The baseline is timed on the trays that take fewer nodes than this.
const EASY: u64 = 60_000_000;

/// Times the baseline and searchlab on Korf's trays, and prints the ratios.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench tiles --")]
struct Arguments {
    /// The folder that holds baseline/ and data/
    #[arg(long, default_value = "../shared")]
    shared: PathBuf,
    /// Also try the largest tables, which take 1.1 GiB to build
    #[arg(long)]
    large: bool,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Tray {
    instance: Instance,
    /// As the baseline reads it.
    line: String,
    shortest: Cost,
    published: u64,
}

fn main() -> Result<()> {
    let Arguments { shared, large, bench } = Arguments::parse();
    if !bench {
        return Ok(());
    }
    let read = |name| std::fs::read_to_string(shared.join("data/sliding-tile").join(name));
    let (text, known) = (read("korf100.csv")?, read("korf100-shortest.csv")?);
    let instances = Registry::default().instances("sliding-tile", &Source::new("korf100", &text))?;
    let known = csv::Reader::from_reader(known.as_bytes()).into_deserialize::<(String, Cost, bool, u64)>();
    let tray = |((instance, line), known): ((_, &str), csv::Result<_>)| {
        known.map(|(_, shortest, _, published)| Tray {
            instance,
            line: line.replace(',', " ") + "\n",
            shortest,
            published,
        })
    };
    let trays = instances
        .into_iter()
        .zip(text.lines().skip(1))
        .zip(known)
        .map(tray)
        .collect::<Result<Vec<_>, _>>()?;
    let (all, easy): (Vec<_>, Vec<_>) =
        (trays.iter().collect(), trays.iter().filter(|tray| tray.published < EASY).collect());
    let nodes = |trays: &[&Tray]| trays.iter().map(|tray| tray.published as f64).sum::<f64>();

    let input: String = easy.iter().map(|tray| &*tray.line).collect();
    let baseline: f64 = Program::build(&shared, "sliding_tile")?
        .run("shortest", EASY, &input)?
        .iter()
        .map(|answer| answer.seconds)
        .sum();
    let rate = nodes(&easy) / baseline;
    println!(
        "The baseline on {} trays: {baseline:.2} s, {:.0} million nodes a second",
        easy.len(),
        rate / 1e6
    );

    let classic = prove("idastar(table=0, h=manhattan)", &easy)?;
    let as_published =
        classic.iter().zip(&easy).filter(|(run, tray)| run.generated + 1 == tray.published).count();
    let mut met = vec![
        at_least("trays with the published count, less the start", as_published as f64, easy.len() as f64),
        at_most("time over the baseline's", seconds(&classic) / baseline, 1.5),
    ];
    let a_star = prove("astar(h=manhattan)", &easy)?;
    let expansions = total(&a_star, |run| run.expanded) / seconds(&a_star);
    let bytes = total(&a_star, |run| run.peak_bytes) / total(&a_star, |run| run.stored);
    met.push(at_least(
        "million expansions a second, where the baseline makes 150",
        expansions / rate * 150.0,
        2.5,
    ));
    met.push(at_most("bytes a state", bytes, 28.0));
    for spec in ["idastar(table=0, h=linear-conflict)", "bae(h=manhattan)"] {
        prove(spec, &easy)?;
    }
    for spec in ["shortest"].into_iter().chain(large.then_some("shortest(tables=large)")) {
        let runs = prove(spec, &all)?;
        met.push(at_least(
            "times as fast as the baseline would be on all",
            nodes(&all) / rate / seconds(&runs),
            100.0,
        ));
    }
    ensure!(!met.contains(&false), "a target is missed");
    Ok(())
}

fn prove(spec: &str, trays: &[&Tray]) -> Result<Vec<Attempt>> {
    let (solver, began) = (Registry::default().solver("sliding-tile", spec)?, Instant::now());
    let runs: Vec<_> = trays.iter().map(|tray| solver.run(&tray.instance, Limits::default())).collect();
    for (run, tray) in runs.iter().zip(trays) {
        ensure!(
            run.optimal && run.length == Some(tray.shortest),
            "{spec} on {}: {run:?}",
            tray.instance.id()
        );
    }
    let (expanded, generated) = (total(&runs, |run| run.expanded), total(&runs, |run| run.generated));
    let tables = began.elapsed().as_secs_f64() - seconds(&runs);
    println!(
        "\n{spec} on {} trays: {:.3} s, {expanded} expanded, {generated} generated; tables {tables:.1} s",
        runs.len(),
        seconds(&runs)
    );
    Ok(runs)
}

fn total(runs: &[Attempt], count: impl Fn(&Attempt) -> u64) -> f64 {
    runs.iter().map(count).sum::<u64>() as f64
}

fn seconds(runs: &[Attempt]) -> f64 {
    runs.iter().map(|run| run.time.as_secs_f64()).sum()
}

fn at_least(what: &str, value: f64, target: f64) -> bool {
    println!("  {value:.2} {what} (target: at least {target})");
    value >= target
}

fn at_most(what: &str, value: f64, target: f64) -> bool {
    println!("  {value:.2} {what} (target: at most {target})");
    value <= target
}
