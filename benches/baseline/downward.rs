//! Fast Downward's search program, as `pip install up-fast-downward` leaves it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

/// The one in the package that the `python3` on the PATH has.
pub fn installed() -> Result<PathBuf> {
    // Importing the package would need all of unified-planning, so it is only looked for.
    let script = "import importlib.util; print(importlib.util.find_spec('up_fast_downward').origin)";
    let found = Command::new("python3").args(["-c", script]).output()?;
    ensure!(found.status.success(), "Fast Downward is missing; run `pip install up-fast-downward`");
    let package = String::from_utf8(found.stdout)?;
    Ok(Path::new(package.trim()).with_file_name("downward/builds/release/bin/downward"))
}

/// The number after `label` in its log, as in `Search time: 0.25s`.
pub fn logged(log: &str, label: &str) -> Option<f64> {
    let (_, rest) = log.split_once(&format!("] {label}: "))?;
    rest.lines().next()?.trim_end_matches('s').parse().ok()
}
