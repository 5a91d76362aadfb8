//! A baseline solver: one source file, built with `rustc` and timed by its own clock.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

/// What a baseline made of one instance.
pub struct Answer {
    pub finished: bool,
    pub length: Option<f64>,
    pub seconds: f64,
}

/// Builds the baseline, and gives its answer for each line of `input`, in order.
pub fn run(shared: &Path, name: &str, mode: &str, states: u64, input: &str) -> Result<Vec<Answer>> {
    let binary = build(shared, name)?;
    let file = binary.with_extension("txt");
    fs::write(&file, input)?;
    let mut command = Command::new(&binary);
    answers(command.args([mode, &states.to_string()]).stdin(File::open(file)?), input.lines().count())
}

/// Gives the path of the program.
pub fn build(shared: &Path, name: &str) -> Result<PathBuf> {
    let source = shared.join(format!("baseline/{name}.rs"));
    ensure!(source.exists(), "{} is missing; name the baselines' folder with --shared", source.display());
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("baseline_{name}"));
    let status =
        Command::new("rustc").args(["-O", "--edition", "2021", "-o"]).args([&binary, &source]).status()?;
    ensure!(status.success(), "rustc could not build {}", source.display());
    Ok(binary)
}

/// Runs a baseline on so many instances.
pub fn answers(command: &mut Command, instances: usize) -> Result<Vec<Answer>> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the baseline failed: {}", output.status);
    let answers = String::from_utf8(output.stdout)?.lines().map(answer).collect::<Result<Vec<_>>>()?;
    ensure!(answers.len() == instances, "the baseline skipped instances");
    Ok(answers)
}

fn answer(line: &str) -> Result<Answer> {
    let [_id, result, _expanded, _stored, ms] = line.split(' ').collect::<Vec<_>>()[..] else {
        bail!("cannot read the baseline's line {line:?}");
    };
    let length = result.parse().ok();
    Ok(Answer {
        finished: length.is_some() || result == "unsolvable",
        length,
        seconds: ms.parse::<f64>()? / 1e3,
    })
}
