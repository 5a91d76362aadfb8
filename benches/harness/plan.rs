//! Huge plans and long streams under a cap on memory.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::command::{self, Figure, MIB, Usage};

const CAP_BYTES: u64 = 256 << 20;
const BOARDS: usize = 720;
/// 72 million runs.
const CONFIG: &str = r#"datasets = ["boards.jsonl"]
strategies = ["bfs", "astar", "wastar(weight=[1, 2, 3, 4, 5, 6, 7, 8])"]
repeats = 10_000
"#;
const STREAMED_STRATEGIES: [usize; 2] = [30, 300];

pub fn measure(folder: &Path) -> Result<Vec<Figure>> {
    fs::write(folder.join("boards.jsonl"), command::one_move_boards(BOARDS))?;
    fs::write(folder.join("plan.toml"), CONFIG)?;
    let peak = |what: &str, arguments: &[&str]| -> Result<f64> {
        let Usage { seconds, peak_bytes, .. } = command::run(folder, Some(CAP_BYTES), 0, arguments)?;
        println!("{what:45} {seconds:7.2} s {:6.1} MiB", peak_bytes / MIB);
        Ok(peak_bytes)
    };
    peak("a dry run of 72 million runs", &["run", "plan.toml", "--dry-run"])?;
    peak("the same for Slurm", &["run", "plan.toml", "--dry-run", "--slurm"])?;
    peak("one of its 10,000 shards, with its report", &["run", "plan.toml", "--jobs=2", "--shard=1/10000"])?;
    let [few, many] = STREAMED_STRATEGIES.map(|count| {
        let weights: Vec<_> = (1..=count).map(|step| format!("1.{step:03}1")).collect();
        let strategy = format!("wastar(weight=[{}])", weights.join(", "));
        let solve = ["solve", "boards.jsonl", "--jobs", "2", "--format", "csv", "--strategy", &strategy];
        peak(&format!("{} rows of CSV", count * BOARDS), &solve)
    });
    let growth = (many? - few?) / ((STREAMED_STRATEGIES[1] - STREAMED_STRATEGIES[0]) * BOARDS) as f64;
    Ok(vec![("bytes a streamed row", growth, 30.0)])
}
