//! `searchlab verify`

use anyhow::{Result, bail};
use clap::Args;

use crate::Registry;
use crate::cli::argument::Input;
use crate::cli::solutions;
use crate::cli::{Status, output};
use crate::input::printable;
use crate::results::Length;

/// Replay a solution, and name its first bad move
#[derive(Args)]
#[command(after_help = include_str!("../help/verify.txt"))]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,

    /// The moves, as `solve` prints them
    #[arg(required = true)]
    solution: Vec<String>,

    /// Which instance, if INPUT has several
    #[arg(long)]
    id: Option<String>,
}

pub(crate) fn verify(registry: &Registry, arguments: Arguments) -> Result<Status> {
    let dataset = arguments.input.read(registry, arguments.id.as_slice())?;
    let [instance] = &dataset.instances[..] else {
        let (count, first) = (dataset.instances.len(), dataset.instances[0].id());
        bail!("the input has {count} instances; choose one with --id, as in --id {first}");
    };
    output::warn(dataset.warnings());
    let solution = arguments.solution.join(" ");
    let (verdict, status) = match instance.replay(&solution).map(|cost| Length::of(cost, instance.scale())) {
        Ok(length) => {
            (format!("valid: solved {}", solutions::price(instance, &solution, length)), Status::Done)
        }
        Err(rejection) => (format!("invalid: {rejection}"), Status::CheckFailed),
    };
    output::print(&(printable(&verdict) + "\n"))?;
    Ok(status)
}
