//! What the harness itself costs, and how that grows from 20,000 rows to 200,000: `cargo bench --bench scale`.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};

const ROWS: [usize; 2] = [20_000, 200_000];
const STRATEGIES: usize = 10;
const CONFIG: &str = r#"name = "scale"
datasets = ["boards.jsonl"]
strategies = ["bfs", "astar", "wastar(weight=[1, 2, 3, 4, 5, 6, 7, 8])"]
limits = { time = "10s" }
"#;
const MOST_OVERHEAD_MS: f64 = 0.2;
const MOST_GROWTH: f64 = 12.0;

struct Cost {
    run_seconds: f64,
    report_seconds: f64,
    peak_mib: f64,
    /// The command's wall time that no row accounts for, report included.
    overhead_ms: f64,
    page_mib: f64,
}

fn main() -> Result<ExitCode> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    println!("   rows  run and report  report alone  peak memory  overhead a run  index.html");
    let mut costs = Vec::new();
    for rows in ROWS {
        let cost = measure(rows)?;
        let Cost { run_seconds, report_seconds, peak_mib, overhead_ms, page_mib } = cost;
        println!(
            "{rows:7} {run_seconds:13.2} s {report_seconds:11.2} s {peak_mib:8.0} MiB {overhead_ms:12.3} ms {page_mib:7.1} MiB"
        );
        costs.push(cost);
    }
    let (small, large) = (&costs[0], &costs[1]);
    let mut all_met = true;
    for (what, value, most) in [
        ("overhead a run, ms", small.overhead_ms.max(large.overhead_ms), MOST_OVERHEAD_MS),
        ("growth in time", large.run_seconds / small.run_seconds, MOST_GROWTH),
        ("growth in memory", large.peak_mib / small.peak_mib, MOST_GROWTH),
    ] {
        println!("{what}: {value:.3} (at most {most}): {}", if value <= most { "met" } else { "MISSED" });
        all_met &= value <= most;
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The boards take one move, so that nearly all the cost is the harness's.
fn measure(rows: usize) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let board = |id| format!("{{\"id\": \"board-{id}\", \"puzzle\": \"P---/-OO-/----\"}}\n");
    fs::write(folder.path().join("boards.jsonl"), (0..rows / STRATEGIES).map(board).collect::<String>())?;
    fs::write(folder.path().join("scale.toml"), CONFIG)?;
    let run_seconds = time(folder.path(), &["run", "scale.toml", "--jobs", "1", "--out", "out"])?;
    let report_seconds = time(folder.path(), &["report", "out"])?;

    let mut runs = csv::Reader::from_path(folder.path().join("out/runs.csv"))?;
    let column = runs.headers()?.iter().position(|name| name == "time_ms").context("no time_ms column")?;
    let times = runs.records().map(|record| Ok(record?[column].parse()?)).collect::<Result<Vec<f64>>>()?;
    ensure!(times.len() == rows, "expected {rows} rows, and found {}", times.len());

    // The peak of all children so far, which is why the sizes must rise.
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64;
    let mib = f64::from(1 << 20);
    Ok(Cost {
        run_seconds,
        report_seconds,
        peak_mib: peak * if cfg!(target_os = "macos") { 1.0 } else { 1024.0 } / mib,
        overhead_ms: (run_seconds * 1e3 - times.iter().sum::<f64>()) / rows as f64,
        page_mib: fs::metadata(folder.path().join("out/index.html"))?.len() as f64 / mib,
    })
}

fn time(folder: &Path, arguments: &[&str]) -> Result<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    let start = Instant::now();
    let output = command.current_dir(folder).args(arguments).stdout(Stdio::null()).output()?;
    ensure!(output.status.success(), "searchlab failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(start.elapsed().as_secs_f64())
}
