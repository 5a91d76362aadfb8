//! A* on the competitions' tasks, against Fast Downward on the same `.sas` files. Each side runs in a process of its own.
//!
//! The system reports only the peak memory of all of a process's children. So each side is the only child of a
//! watcher, which is this program, started again.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};

use crate::corpus::read;
use crate::downward::{self, logged};

/// Each heuristic, and how many times as fast we are to be with it.
const TARGETS: [(&str, f64); 3] = [("blind", 3.0), ("hmax", 1.5), ("lmcut", 1.5)];
/// A task that takes Fast Downward less is left out.
const LEAST_SECONDS: f64 = 0.1;
/// On this task, a process's memory is the program's own: mostly its code, as far as the system has paged that in.
const TRIVIAL: &str = "data/planning/miconic/s3-0.sas";
const WATCH: &str = "--watch";

#[derive(clap::Args)]
#[group(id = "planning")]
pub struct Arguments {
    /// For `planning`, Fast Downward's `downward` program [default: that of the Python on the PATH]
    #[arg(long)]
    downward: Option<PathBuf>,
    /// For `planning`, leave out the tasks that take Fast Downward longer
    #[arg(long, default_value = "20s")]
    cap: humantime::Duration,
    /// For `planning`, only the races whose heuristic or task has each such TEXT
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
}

#[derive(serde::Deserialize)]
struct Known {
    id: String,
    cost: f64,
}

/// What one side made of a task.
struct Finish {
    cost: f64,
    seconds: f64,
    mebibytes: f64,
}

pub fn race(shared: &Path, Arguments { downward, cap, only }: Arguments) -> Result<()> {
    let downward = downward.map_or_else(downward::installed, Ok)?;
    let known = read(shared, "planning/optimal.csv")?;
    let known = csv::Reader::from_reader(known.as_bytes()).into_deserialize::<Known>();
    let (known, mut is_met) = (known.collect::<Result<Vec<_>, _>>()?, true);
    for (h, target) in TARGETS {
        println!("\nA* with {h}: Fast Downward, then searchlab");
        let trivial = shared.join(TRIVIAL);
        let idle =
            [theirs(&downward, &trivial, h, 60)?.context("Fast Downward is too slow")?, ours(&trivial, h)?];
        let [their_idle, our_idle] = idle.map(|finish| finish.mebibytes);
        println!("  on a trivial task: {their_idle:.1} MiB and {our_idle:.1} MiB");
        let (mut speeds, mut sizes, mut growth) = (Vec::new(), Vec::new(), [0.0; 2]);
        for Known { id, cost } in &known {
            if !only.iter().all(|text| h.contains(text) || id.contains(text)) {
                continue;
            }
            let task = shared.join(format!("data/planning/{id}.sas"));
            let theirs = theirs(&downward, &task, h, cap.as_secs().max(1))?;
            let Some(theirs) = theirs.filter(|theirs| theirs.seconds >= LEAST_SECONDS) else { continue };
            let ours = ours(&task, h).with_context(|| format!("{h} on {id}"))?;
            ensure!(
                [theirs.cost, ours.cost] == [*cost; 2],
                "{id}: {} and {}, not {cost}",
                theirs.cost,
                ours.cost
            );
            let (speed, size) = (theirs.seconds / ours.seconds, ours.mebibytes / theirs.mebibytes);
            println!(
                "  {id:<30} {:>7.3} s {:>7.3} s {speed:>6.2} × as fast   {:>6.1} MiB {:>6.1} MiB {size:>5.2} × the memory",
                theirs.seconds, ours.seconds, theirs.mebibytes, ours.mebibytes
            );
            speeds.push(speed);
            sizes.push(size);
            growth = [growth[0] + theirs.mebibytes - their_idle, growth[1] + ours.mebibytes - our_idle];
        }
        if !speeds.is_empty() {
            let (count, speed, size) = (speeds.len(), geometric_mean(&speeds), geometric_mean(&sizes));
            let grown = growth[1] / growth[0];
            println!(
                "  geometric means of {count}: {speed:.2} × as fast (target: at least {target}), {size:.2} × the memory\n  \
                 in all, {grown:.2} × the memory beyond that of a trivial task (target: at most 1)"
            );
            is_met &= speed >= target && grown <= 1.0;
        }
    }
    ensure!(is_met, "a target is missed");
    Ok(())
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// `None` if it reaches the cap.
fn theirs(downward: &Path, task: &Path, h: &str, cap: u64) -> Result<Option<Finish>> {
    let mut command = watcher(cap, downward)?;
    command.args(["--search", &format!("astar({h}())"), "--internal-plan-file"]);
    command.arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("sas_plan")).stdin(File::open(task)?);
    let (log, mebibytes) = watched(command)?;
    ensure!(log.contains("done reading input"), "Fast Downward failed on {}: {log}", task.display());
    let found = logged(&log, "Plan cost").zip(logged(&log, "Search time"));
    Ok(found.map(|(cost, seconds)| Finish { cost, seconds, mebibytes }))
}

fn ours(task: &Path, h: &str) -> Result<Finish> {
    let mut command = watcher(3600, env!("CARGO_BIN_EXE_searchlab").as_ref())?;
    command.arg("solve").arg(task).args(["--strategy", &format!("astar(h={h})")]);
    command.args(["--time", "10min", "--jobs", "1", "--format", "json"]);
    let (printed, mebibytes) = watched(command)?;
    let [row]: [serde_json::Value; 1] = serde_json::from_str(&printed)?;
    let found = row["length"].as_f64().zip(row["time_ms"].as_f64()).filter(|_| row["optimal"] == true);
    let (cost, milliseconds) = found.with_context(|| format!("nothing is proven: {row}"))?;
    Ok(Finish { cost, seconds: milliseconds / 1e3, mebibytes })
}

fn watcher(seconds: u64, program: &Path) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args([WATCH, &seconds.to_string()]).arg(program).stderr(Stdio::inherit());
    Ok(command)
}

/// What the program printed, and its peak resident memory in MiB.
fn watched(mut watcher: Command) -> Result<(String, f64)> {
    let printed = String::from_utf8(watcher.output()?.stdout)?;
    let (printed, peak) = printed.rsplit_once(WATCH).context("the program could not be started")?;
    Ok((printed.into(), peak.trim().parse::<f64>()? / f64::from(1 << 20)))
}

/// In a watcher, runs the program for so many seconds of processor time at most, and prints its peak in bytes.
pub fn watch_if_asked() -> Result<bool> {
    let given: Vec<_> = env::args_os().collect();
    let (seconds, program, arguments) = match &given[..] {
        [_, flag, seconds, program, arguments @ ..] if flag == WATCH => (seconds, program, arguments),
        _ => return Ok(false),
    };
    let seconds = seconds.to_string_lossy().parse()?;
    setrlimit(Resource::RLIMIT_CPU, seconds, seconds)?;
    Command::new(program).args(arguments).status().with_context(|| program.display().to_string())?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{WATCH} {}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(true)
}
