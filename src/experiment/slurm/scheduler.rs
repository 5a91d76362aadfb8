//! Slurm's own commands.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

/// Returns the job's id.
pub(super) fn submit(arguments: &[OsString]) -> Result<u64> {
    let printed = ask(Command::new("sbatch").arg("--parsable").args(arguments))?;
    let printed = printed.context("sbatch is not on the PATH; submit from the cluster's login node")?;
    // A site's wrapper may print more before it, and a federation adds `;CLUSTER`.
    let id = printed.lines().rev().find_map(|line| line.split(';').next()?.trim().parse().ok());
    id.with_context(|| format!("sbatch printed no job id, but: {printed}"))
}

/// The user's jobs that are waiting or running. A machine without Slurm has none.
pub(super) fn queue() -> Result<Vec<String>> {
    let printed = ask(Command::new("squeue").args(["--me", "--all", "--noheader", "--format=%F"]))?;
    Ok(printed.unwrap_or_default().split_whitespace().map(String::from).collect())
}

/// What a command prints, or nothing if it is not installed.
fn ask(command: &mut Command) -> Result<Option<String>> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = match command.output() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        Err(cause) => bail!("cannot start {name}: {cause}"),
        Ok(output) => output,
    };
    ensure!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(Some(String::from_utf8_lossy(&output.stdout).into_owned()))
}
