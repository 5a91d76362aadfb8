//! Huge plans and long streams under a cap on memory: `cargo bench --bench plan`.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, ensure};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};

/// On the data of each command, its threads' stacks included.
const CAP_BYTES: u64 = 256 << 20;
const BOARDS: usize = 720;
/// 72 million runs.
const CONFIG: &str = r#"datasets = ["boards.jsonl"]
strategies = ["bfs", "astar", "wastar(weight=[1, 2, 3, 4, 5, 6, 7, 8])"]
repeats = 10_000
"#;
const STREAMED_STRATEGIES: [usize; 2] = [30, 300];
const MOST_BYTES_A_ROW: f64 = 30.0;
/// Makes this program run one command, so that the peak of its children is that command's.
const MEASURE: &str = "--measure";

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == MEASURE) {
        return measure(&arguments[1..]);
    }
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let board = |id| format!("{{\"id\": \"board-{id}\", \"puzzle\": \"P---/-OO-/----\"}}\n");
    fs::write(folder.join("boards.jsonl"), (0..BOARDS).map(board).collect::<String>())?;
    fs::write(folder.join("plan.toml"), CONFIG)?;

    peak(folder, "a dry run of 72 million runs", &["run", "plan.toml", "--dry-run"])?;
    peak(folder, "the same for Slurm", &["run", "plan.toml", "--dry-run", "--slurm"])?;
    peak(
        folder,
        "one of its 10,000 shards, with its report",
        &["run", "plan.toml", "--jobs", "2", "--shard", "1/10000"],
    )?;
    let [few, many] = STREAMED_STRATEGIES.map(|count| {
        let weights: Vec<_> = (1..=count).map(|step| format!("1.{step:03}1")).collect();
        let strategy = format!("wastar(weight=[{}])", weights.join(", "));
        let solve = ["solve", "boards.jsonl", "--jobs", "2", "--format", "csv", "--strategy", &strategy];
        peak(folder, &format!("{} rows of CSV", count * BOARDS), &solve)
    });
    let growth = (many? - few?) / ((STREAMED_STRATEGIES[1] - STREAMED_STRATEGIES[0]) * BOARDS) as f64;
    let is_met = growth <= MOST_BYTES_A_ROW;
    println!(
        "bytes a streamed row: {growth:.1} (at most {MOST_BYTES_A_ROW}): {}",
        if is_met { "met" } else { "MISSED" }
    );
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints what a command costs, and returns its peak in bytes.
fn peak(folder: &Path, what: &str, arguments: &[&str]) -> Result<f64> {
    let start = Instant::now();
    let output =
        Command::new(env::current_exe()?).arg(MEASURE).args(arguments).current_dir(folder).output()?;
    ensure!(output.status.success(), "{what} failed: {}", String::from_utf8_lossy(&output.stderr));
    let bytes: f64 = str::from_utf8(&output.stdout)?.trim().parse()?;
    println!("{what:45} {:7.2} s {:6.1} MiB", start.elapsed().as_secs_f64(), bytes / f64::from(1 << 20));
    Ok(bytes)
}

fn measure(arguments: &[String]) -> Result<ExitCode> {
    setrlimit(Resource::RLIMIT_DATA, CAP_BYTES, CAP_BYTES)?;
    let status =
        Command::new(env!("CARGO_BIN_EXE_searchlab")).args(arguments).stdout(Stdio::null()).status()?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
