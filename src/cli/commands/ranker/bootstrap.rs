//! `searchlab ranker bootstrap`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use rayon::ThreadPoolBuilder;

use super::train::NetworkFlags;
use crate::Registry;
use crate::cli::{argument, output};
use crate::experiment::{labelling, quantity};
use crate::learn::{Bootstrap, Destination, Round};
use crate::report::curve::Curve;

const TIME: Duration = Duration::from_secs(600);

/// Let a network teach itself from random weights, on generated instances that grow harder
#[derive(Args)]
pub(super) struct Arguments {
    /// The puzzle
    domain: String,

    /// Where to write the model. Training resumes from MODEL.checkpoint
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,

    /// Replace a model that is already there, once the new one is finished
    #[arg(long)]
    overwrite: bool,

    /// Stop after the round that reaches this time [default: 10min, unless --rounds is given]
    #[arg(long, value_name = "T", value_parser = quantity::time)]
    time: Option<Duration>,

    /// Stop after this round. The same seed and rounds give the same model
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    rounds: Option<u32>,

    /// The most states to expand in searching one instance
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = quantity::expansions)]
    expansions: u64,

    /// The threads to work on [default: the physical cores]
    #[arg(long, value_name = "N", value_parser = argument::jobs)]
    jobs: Option<usize>,

    #[command(flatten)]
    network: NetworkFlags,
}

pub(super) fn bootstrap(registry: &Registry, arguments: &Arguments) -> Result<()> {
    let &Arguments { ref domain, ref out, overwrite, time, rounds, expansions, jobs, ref network } =
        arguments;
    let (puzzle, destination) = (registry.find_puzzle(domain)?, Destination::new(out, overwrite)?);
    let (time, rounds) = (time.or(rounds.is_none().then_some(TIME)), rounds.map(|rounds| rounds as usize));
    let training = Bootstrap { shape: network.shape(), seed: network.seed(), expansions, time, rounds };
    let (levels, mut has_begun) = (puzzle.can.curriculum.unwrap_or(&[""]), false);
    let curve = Curve { model: out, levels, expansions };
    curve.check()?;
    let tell = |rounds: &[Round]| {
        match (rounds.last(), std::mem::replace(&mut has_begun, true)) {
            (None, _) => {}
            (Some(last), false) => {
                output::note(&format!(
                    "Resuming from {}, after round {}",
                    destination.checkpoint.display(),
                    last.round
                ));
            }
            (Some(Round { round, seconds, level, instances, solved, expanded, loss, .. }), true) => {
                output::note(&format!(
                    "Round {round}, {seconds:.0} s, level {level} of {}: solved {solved} of {instances}, \
                     expanded {expanded:.0}, loss {loss:.3}",
                    levels.len()
                ));
            }
        }
        curve.write(rounds)
    };
    let pool = ThreadPoolBuilder::new().num_threads(labelling(expansions, None, jobs).jobs).build()?;
    pool.install(|| training.train(registry, puzzle, &destination, tell))?;
    let [table, chart] = curve.paths();
    output::print(&format!("Model: {}\nCurve: {} and {}\n", out.display(), chart.display(), table.display()))
}
