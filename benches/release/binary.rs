//! A `searchlab` binary, timed by its own clock, which includes setup and leaves out parsing.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const RELEASE_COMMIT: &str = "13a2ff8";

pub struct Binary(pub PathBuf);

/// The columns of runs.csv that a race reads.
#[derive(Deserialize)]
pub struct Run {
    pub instance: String,
    pub outcome: String,
    pub length: Option<u32>,
    pub optimal: bool,
    pub expanded: u64,
    pub peak_bytes: u64,
    pub time_ms: f64,
}

impl Binary {
    /// Builds the release from this repository's history. Cargo redoes that only for another compiler.
    pub fn release() -> Result<Self> {
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let source = cache.join(format!("release-{RELEASE_COMMIT}"));
        if !source.exists() {
            let draft = tempfile::tempdir_in(cache)?;
            let archive = draft.path().join("source.tar");
            let mut git = Command::new("git");
            git.current_dir(env!("CARGO_MANIFEST_DIR"));
            output(git.args(["archive", "--prefix=source/", RELEASE_COMMIT, "--output"]).arg(&archive))
                .context(
                    "cannot get the release's source; fetch the whole history, or use --release-binary",
                )?;
            output(Command::new("tar").arg("-xf").arg(&archive).current_dir(&draft))?;
            fs::rename(draft.path().join("source"), &source)?;
        }
        eprintln!("Building the release in {}", source.display());
        let build = ["build", "--release", "--locked", "--bin", "searchlab", "--target-dir", "target"];
        output(Command::new(env!("CARGO")).args(build).current_dir(&source))?;
        Ok(Self(source.join("target/release/searchlab")))
    }

    /// Runs `solve` on one thread, with limits on time and memory that no run of the race comes near.
    pub fn solve(&self, file: &Path, arguments: &[String]) -> Result<Vec<Run>> {
        self.solve_within("10min", file, arguments)
    }

    pub fn solve_within(&self, time: &str, file: &Path, arguments: &[String]) -> Result<Vec<Run>> {
        let table = output(self.command(file).args(["--time", time, "--memory", "8GiB"]).args(arguments))?;
        Ok(csv::Reader::from_reader(&table[..]).deserialize().collect::<Result<_, _>>()?)
    }

    /// The seconds of the whole command, from its start to its last row.
    pub fn time_command(&self, file: &Path, strategy: &str) -> Result<f64> {
        let started = Instant::now();
        output(self.command(file).args(["--strategy", strategy]).stdout(tempfile::tempfile()?))?;
        Ok(started.elapsed().as_secs_f64())
    }

    fn command(&self, file: &Path) -> Command {
        let mut command = Command::new(&self.0);
        command.arg("solve").arg(file).args(["--jobs", "1", "--format", "csv"]);
        command
    }
}

/// The standard output of a command that must succeed.
fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let ended = command.output().with_context(|| format!("cannot start {program}"))?;
    let complaint = String::from_utf8_lossy(&ended.stderr);
    ensure!(ended.status.success(), "{program} failed ({}): {}", ended.status, complaint.trim());
    Ok(ended.stdout)
}
