//! The time and peak memory of one `searchlab` command.
//!
//! The system reports only the peak of all of a process's children. So each command is the only child
//! of a watcher, which is this program, started again.

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};

pub const MIB: f64 = (1 << 20) as f64;
const WATCH: &str = "--watch";

/// What was measured, its value, and the most that it may be.
pub type Figure = (&'static str, f64, f64);

pub struct Usage {
    pub seconds: f64,
    pub peak_bytes: f64,
    pub stderr: String,
}

/// Runs a command that must exit with `status`. The cap is on its data, its threads' stacks included.
pub fn run(folder: &Path, cap: Option<u64>, status: i32, arguments: &[&str]) -> Result<Usage> {
    let mut watcher = Command::new(env::current_exe()?);
    watcher.arg(WATCH).arg(cap.map(|bytes| bytes.to_string()).unwrap_or_default()).args(arguments);
    let started = Instant::now();
    let output = watcher.current_dir(folder).output()?;
    let (seconds, stderr) = (started.elapsed().as_secs_f64(), String::from_utf8(output.stderr)?);
    ensure!(output.status.code() == Some(status), "`searchlab {}` failed: {stderr}", arguments.join(" "));
    Ok(Usage { seconds, peak_bytes: str::from_utf8(&output.stdout)?.trim().parse()?, stderr })
}

/// In a watcher, runs the command, prints its peak in bytes, and gives its exit status.
pub fn watch_if_asked() -> Result<Option<ExitCode>> {
    let given: Vec<_> = env::args().collect();
    let (cap, arguments) = match &given[..] {
        [_, flag, cap, arguments @ ..] if flag == WATCH => (cap, arguments),
        _ => return Ok(None),
    };
    if let Ok(cap) = cap.parse() {
        setrlimit(Resource::RLIMIT_DATA, cap, cap)?;
    }
    let status =
        Command::new(env!("CARGO_BIN_EXE_searchlab")).args(arguments).stdout(Stdio::null()).status()?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(Some(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8))))
}

/// A dataset whose boards take one move, so that nearly all of a command's cost is the harness's.
pub fn one_move_boards(count: usize) -> String {
    (0..count).map(|id| format!("{{\"id\": \"board-{id}\", \"puzzle\": \"P---/-OO-/----\"}}\n")).collect()
}
