//! Races two `searchlab` binaries on the real data: `cargo bench --bench race -- OLD NEW [FILTER]…`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use serde::Deserialize;

const STRATEGIES: [&str; 6] = ["bfs", "astar", "wastar(weight=1.1)", "idastar", "first", "shortest"];

/// A name, a file, its domains, and each strategy's limit in thousands of expansions. Unlike a time
/// limit, that gives both binaries the same work, which is about a second a case.
const DATASETS: [(&str, &str, &[&str], [u32; 6]); 4] = [
    ("boards", "tic-tac-go/daily-boards.json", &["tic-tac-go"], [10, 10, 10, 15, 20, 6]),
    ("levels", "ball-sort/large.jsonl", &["ball-sort", "ball-sort-single"], [10, 20, 20, 20, 40, 20]),
    ("trays", "sliding-tile/korf100.csv", &["sliding-tile"], [15, 50, 200, 50, 20, 1000]),
    ("boxoban", "sokoban/boxoban-hard.sok", &["sokoban"], [5, 100, 100, 10, 10, 100]),
];

/// Runs two binaries in turn on one thread, and fails if any run's expansions or length differ.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench race --")]
struct Arguments {
    /// The binary to compare with
    old: PathBuf,
    /// The binary whose time is divided by the other's
    new: PathBuf,
    /// Race only the cases whose name holds one of these, such as `trays`, `/astar` or `boards/first`
    filter: Vec<String>,
    /// How often each binary makes each run
    #[arg(long, default_value = "3")]
    rounds: NonZeroUsize,
    /// The folder that holds data/
    #[arg(long, default_value = "../shared")]
    shared: PathBuf,
}

/// The columns of runs.csv that a race reads.
#[derive(Deserialize)]
struct Run {
    instance: String,
    length: Option<f64>,
    expanded: u64,
    time_ms: f64,
}

fn main() -> Result<()> {
    // Cargo adds `--bench`. With nothing else, this is a plain `cargo bench` or `cargo test --all-targets`.
    let given: Vec<_> = std::env::args_os().filter(|argument| argument != "--bench").collect();
    if given.len() == 1 {
        println!("The race needs two binaries: cargo bench --bench race -- OLD NEW");
        return Ok(());
    }
    let Arguments { old, new, filter, rounds, shared } = Arguments::parse_from(given);
    let (mut cases, mut unequal) = (0, 0);
    println!("{:28} {:>8} {:>8} {:>9}  expanded and length", "case", "old, s", "new, s", "new / old");
    for (dataset, file, domains, limits) in DATASETS {
        let file = shared.join("data").join(file);
        for (strategy, limit) in STRATEGIES.into_iter().zip(limits) {
            let name = format!("{dataset}/{strategy}");
            if filter.is_empty() || filter.iter().any(|part| name.contains(part)) {
                let runs = fastest_runs([&old, &new], rounds, |binary| {
                    solve(binary, &file, domains, strategy, limit)
                })?;
                cases += 1;
                unequal += usize::from(!compare(&name, &runs)?);
            }
        }
    }
    ensure!(cases > 0, "no case's name holds any of {filter:?}; names are like boards/astar");
    ensure!(unequal == 0, "the binaries search differently in {unequal} of {cases} cases");
    Ok(())
}

/// Each binary's runs, with the least time of each over the rounds, since noise only ever adds.
fn fastest_runs(
    binaries: [&Path; 2],
    rounds: NonZeroUsize,
    solve: impl Fn(&Path) -> Result<Vec<Run>>,
) -> Result<[Vec<Run>; 2]> {
    let mut fastest: [Vec<Run>; 2] = Default::default();
    // Neither is always the one to follow the other.
    for side in (0..rounds.get()).flat_map(|round| [round % 2, 1 - round % 2]) {
        let mut runs = solve(binaries[side])?;
        for (run, earlier) in runs.iter_mut().zip(&fastest[side]) {
            run.time_ms = run.time_ms.min(earlier.time_ms);
        }
        fastest[side] = runs;
    }
    Ok(fastest)
}

fn solve(binary: &Path, file: &Path, domains: &[&str], strategy: &str, thousands: u32) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for domain in domains {
        let mut command = Command::new(binary);
        command.arg("solve").arg(file).args(["--domain", domain, "--strategy", strategy]);
        command.arg(format!("--expansions={thousands}k"));
        command.args(["--time=1h", "--memory=8GiB", "--jobs=1", "--format=csv"]);
        let ended = command.output().with_context(|| format!("cannot start {}", binary.display()))?;
        ensure!(ended.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&ended.stderr));
        for run in csv::Reader::from_reader(&ended.stdout[..]).deserialize() {
            runs.push(run?);
        }
    }
    Ok(runs)
}

/// Prints the line of a case, and returns whether the two searched alike.
fn compare(name: &str, [old, new]: &[Vec<Run>; 2]) -> Result<bool> {
    let [old_ids, new_ids] = [old, new].map(|runs| runs.iter().map(|run| &run.instance));
    ensure!(old_ids.eq(new_ids), "{name}: the binaries read different instances");
    let [before, after] = [old, new].map(|runs| runs.iter().map(|run| run.time_ms / 1e3).sum::<f64>());
    let search = |run: &Run| (run.expanded, run.length);
    let unequal: Vec<_> = old.iter().zip(new).filter(|(old, new)| search(old) != search(new)).collect();
    print!("{name:28} {before:8.3} {after:8.3} {:9.3}  ", after / before);
    match unequal[..] {
        [] => println!("equal in all {} runs", old.len()),
        [(old, new), ..] => {
            println!(
                "DIFFER in {}, as on {}: {:?}, then {:?}",
                unequal.len(),
                old.instance,
                search(old),
                search(new)
            );
        }
    }
    Ok(unequal.is_empty())
}
