//! What a run costs the harness, and how that grows from 20,000 rows to 200,000.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::command::{self, Figure, MIB, Usage};

const STRATEGIES: usize = 10;
const CONFIG: &str = r#"datasets = ["boards.jsonl"]
strategies = ["bfs", "astar", "wastar(weight=[1, 2, 3, 4, 5, 6, 7, 8])"]
limits = { time = "10s" }
"#;

pub fn measure(folder: &Path) -> Result<Vec<Figure>> {
    println!("   rows  run and report  report alone  peak memory  overhead a run  index.html");
    let (small, small_overhead) = experiment(folder, 20_000)?;
    let (large, large_overhead) = experiment(folder, 200_000)?;
    Ok(vec![
        ("overhead a run, ms", small_overhead.max(large_overhead), 0.2),
        ("growth in time", large.seconds / small.seconds, 12.0),
        ("growth in memory", large.peak_bytes / small.peak_bytes, 12.0),
    ])
}

/// Also gives the milliseconds a row of the command's wall time that no row accounts for, report included.
fn experiment(folder: &Path, rows: usize) -> Result<(Usage, f64)> {
    fs::write(folder.join("boards.jsonl"), command::one_move_boards(rows / STRATEGIES))?;
    fs::write(folder.join("scale.toml"), CONFIG)?;
    let out = rows.to_string();
    let run = command::run(folder, None, 0, &["run", "scale.toml", "--jobs", "1", "--out", &out])?;
    let report = command::run(folder, None, 0, &["report", &out])?;

    let mut runs = csv::Reader::from_path(folder.join(&out).join("runs.csv"))?;
    let column = runs.headers()?.iter().position(|name| name == "time_ms").context("no time_ms column")?;
    let times = runs.records().map(|record| Ok(record?[column].parse()?)).collect::<Result<Vec<f64>>>()?;
    ensure!(times.len() == rows, "expected {rows} rows, and found {}", times.len());

    let overhead = (run.seconds * 1e3 - times.iter().sum::<f64>()) / rows as f64;
    let page = fs::metadata(folder.join(&out).join("index.html"))?.len() as f64 / MIB;
    let peak = run.peak_bytes.max(report.peak_bytes) / MIB;
    println!(
        "{rows:7} {:13.2} s {:11.2} s {peak:8.0} MiB {overhead:12.3} ms {page:7.1} MiB",
        run.seconds, report.seconds
    );
    Ok((run, overhead))
}
