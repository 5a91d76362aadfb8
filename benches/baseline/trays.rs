//! Korf's hundred 15-puzzles, against the one-off IDA* and the published counts of nodes.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use searchlab::{Attempt, Cost, Instance, Limits, Registry};

use crate::corpus::{Corpus, read};
use crate::program;

/// The baseline is timed on the trays that take fewer nodes than this.
const EASY: u64 = 60_000_000;

struct Tray<'a> {
    instance: &'a Instance,
    /// As the baseline reads it.
    line: &'a str,
    shortest: Cost,
    published: u64,
}

pub fn race(shared: &Path, large: bool) -> Result<()> {
    let (corpus, known) = (Corpus::trays(shared)?, read(shared, "sliding-tile/korf100-shortest.csv")?);
    let known = csv::Reader::from_reader(known.as_bytes()).into_deserialize::<(String, Cost, bool, u64)>();
    let mut trays = Vec::new();
    for ((instance, line), known) in
        corpus.instances.iter().zip(corpus.lines.split_inclusive('\n')).zip(known)
    {
        let (_id, shortest, _proven, published) = known?;
        trays.push(Tray { instance, line, shortest, published });
    }
    let (all, easy): (Vec<_>, Vec<_>) =
        (trays.iter().collect(), trays.iter().filter(|tray| tray.published < EASY).collect());
    let nodes = |trays: &[&Tray]| trays.iter().map(|tray| tray.published as f64).sum::<f64>();

    let input: String = easy.iter().map(|tray| tray.line).collect();
    let answers = program::run(shared, "sliding_tile", "shortest", EASY, &input)?;
    let baseline: f64 = answers.iter().map(|answer| answer.seconds).sum();
    let rate = nodes(&easy) / baseline;
    println!(
        "\nThe baseline on {} trays: {baseline:.2} s, {:.0} million nodes a second",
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
    let runs: Vec<_> = trays.iter().map(|tray| solver.run(tray.instance, Limits::default())).collect();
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
