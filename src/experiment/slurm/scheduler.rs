//! Slurm's own commands.

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

/// The variables that stand for options of `sbatch` that are searchlab's to set, or that clash with them.
const RESERVED_VARIABLES: [&str; 6] =
    ["SBATCH_ARRAY_INX", "SBATCH_HINT", "SBATCH_CLUSTERS", "SBATCH_ERROR", "SBATCH_OUTPUT", "SBATCH_WAIT"];

/// Returns the job's id.
pub(super) fn submit(arguments: &[OsString]) -> Result<u64> {
    let mut sbatch = without("sbatch", |name| RESERVED_VARIABLES.contains(&name));
    let printed = ask(sbatch.arg("--parsable").args(arguments))?;
    let printed = printed.context("sbatch is not on the PATH; submit from the cluster's login node")?;
    // A site's wrapper may print more before it, and a federation adds `;CLUSTER`.
    let id = printed.lines().rev().find_map(|line| line.split(';').next()?.trim().parse().ok());
    id.with_context(|| format!("sbatch printed no job id, but: {printed}"))
}

/// The user's jobs that are waiting or running. A machine without Slurm has none.
pub(super) fn queue() -> Result<Vec<String>> {
    // Such variables as `SQUEUE_STATES` and `SQUEUE_PARTITION` would hide jobs.
    let mut squeue = without("squeue", |name| name.starts_with("SQUEUE_"));
    let printed = ask(squeue.args(["--me", "--all", "--noheader", "--format=%F"]))?;
    Ok(printed.unwrap_or_default().split_whitespace().map(String::from).collect())
}

/// Whether the nodes have no `RealMemory`. Slurm then gives each 1 MiB, and refuses any job that asks for more.
pub(super) fn ignores_memory() -> bool {
    let mut sinfo = without("sinfo", |name| name.starts_with("SINFO_"));
    let printed = ask(sinfo.args(["--all", "--exact", "--noheader", "--format=%m"])).ok().flatten();
    printed.is_some_and(|sizes| !sizes.trim().is_empty() && sizes.split_whitespace().all(|size| size == "1"))
}

/// Every index of a job array must be below it.
pub(super) fn max_array_size() -> Option<u32> {
    let config = ask(without("scontrol", |_| false).args(["show", "config"])).ok()??;
    let value = config.lines().find_map(|line| line.strip_prefix("MaxArraySize")?.split_once('='))?.1;
    value.trim().parse().ok()
}

/// A command that does not see some of the user's environment variables. None sees `SLURM_CLUSTERS`, which
/// would send it to another cluster.
fn without(program: &str, is_hidden: impl Fn(&str) -> bool) -> Command {
    let mut command = Command::new(program);
    command.env_remove("SLURM_CLUSTERS");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(&is_hidden)) {
        command.env_remove(name);
    }
    command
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_command_is_sent_to_another_cluster() {
        let command = without("squeue", |_| false);
        assert!(command.get_envs().any(|(name, value)| name == "SLURM_CLUSTERS" && value.is_none()));
    }
}
