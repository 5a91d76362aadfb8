//! Where the benchmarks find the real boards and levels.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub const BOARDS: &str = "tic-tac-go/daily-boards.json";
pub const LEVELS: &str = "ball-sort/levels.jsonl";

pub fn path(shared: &Path, file: &str) -> PathBuf {
    shared.join("data").join(file)
}

pub fn read(shared: &Path, file: &str) -> Result<String> {
    let path = path(shared, file);
    fs::read_to_string(&path).with_context(|| {
        format!("cannot read {}; name the folder that holds data/ with --shared", path.display())
    })
}
