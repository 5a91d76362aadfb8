//! `searchlab ranker train`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use rayon::ThreadPoolBuilder;

use super::data::Data;
use crate::Registry;
use crate::cli::output;
use crate::learn::{self, Destination, Progress, Shape, Shown, Supervised};
use crate::models::network;
use crate::report::ranker::{AccuracyTable, percent};
use crate::text::plural;

const FEW: usize = 20;
const CAUTION: &str =
    "with so few held-out instances, the intervals are too narrow; add instances, or lower --folds";

/// Fit a model, and print its accuracy on held-out instances
#[derive(Args)]
pub(super) struct Arguments {
    /// Where to write the model. A network's training resumes from MODEL.checkpoint
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,

    /// Replace a model that is already there, once the new one is finished
    #[arg(long)]
    overwrite: bool,

    /// What to fit
    #[arg(long, default_value = "linear")]
    kind: Kind,

    /// The folds of the cross-validation, of which a network holds out one [default: 5, or 20 for a network]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(2..=100))]
    folds: Option<u8>,

    /// Train as if this feature did not exist, to measure what it buys; may be repeated, or a list with commas
    #[arg(long, value_name = "FEATURE", value_delimiter = ',')]
    without: Vec<String>,

    #[command(flatten)]
    data: Data,

    /// Passes over the decisions [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..), help_heading = "Networks")]
    epochs: Option<u16>,

    #[command(flatten)]
    network: NetworkFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// A weight for each feature, as JSON
    Linear,
    /// A small network over the features, as safetensors
    Mlp,
    /// A convolutional network over the puzzle's planes, with a policy and a value, as safetensors
    Cnn,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Networks")]
pub(super) struct NetworkFlags {
    /// The width of each layer; multiples of 32 waste nothing [default: 32]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    channels: Option<u16>,

    /// The residual blocks of a convolutional network [default: 6]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=40))]
    blocks: Option<u8>,

    /// The seed of every random choice [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl NetworkFlags {
    pub fn shape(&self) -> Shape {
        Shape { channels: self.channels.unwrap_or(32).into(), blocks: self.blocks.unwrap_or(6).into() }
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}

pub(super) fn train(registry: &Registry, arguments: &Arguments) -> Result<()> {
    let Arguments { out, overwrite, kind, folds, without, data, epochs, network } = arguments;
    let destination = &Destination::new(out, *overwrite)?;
    let (is_linear, is_cnn) = (*kind == Kind::Linear, *kind == Kind::Cnn);
    ensure!(
        !is_linear || !destination.is_for_a_network(),
        "{}: it is a network's file, and a linear model is JSON; add --kind mlp or --kind cnn, or name another file",
        out.display()
    );
    ensure!(
        !is_linear || epochs.is_none() && *network == NetworkFlags::default(),
        "--epochs, --channels, --blocks and --seed are for networks; add --kind mlp or --kind cnn"
    );
    ensure!(!is_cnn || without.is_empty(), "--without names features, and --kind cnn reads planes");
    ensure!(is_cnn || network.blocks.is_none(), "--blocks is for --kind cnn");
    let datasets = data.read(registry)?;
    let mut corpus = data.label(registry, &datasets, if is_cnn { Shown::PLANES } else { Shown::FEATURES })?;
    without.iter().try_for_each(|feature| corpus.blank_out(feature))?;

    let folds = folds.unwrap_or(if is_linear { 5 } else { 20 }).into();
    let pool = ThreadPoolBuilder::new().num_threads(data.labelling().jobs).build()?;
    let (held_out, heading, ridge) = if is_linear {
        let (model, held_out) = pool.install(|| learn::train(&corpus, folds))?;
        destination.write_linear(&model)?;
        (held_out, format!("held-out instances, over {folds} folds"), format!(" (ridge {})", model.ridge))
    } else {
        let kind = if is_cnn { network::Kind::Cnn } else { network::Kind::Mlp };
        let epochs = epochs.unwrap_or(10).into();
        let training = Supervised { kind, shape: network.shape(), epochs, folds, seed: network.seed() };
        let (held_out, [instances, decisions]) = pool.install(|| {
            training.train(&corpus, &datasets[0].puzzle, destination, narrator(destination, epochs))
        })?;
        output::warn((instances < FEW).then(|| CAUTION.to_owned()));
        let heading =
            format!("{} of {}, held out", plural(decisions, "decision"), plural(instances, "instance"));
        (held_out, heading, String::new())
    };
    let table = AccuracyTable::new(&corpus.coverage, Some(&held_out)).text();
    output::print(&format!("Accuracy on {heading}:\n{table}Model: {}{ridge}\n", out.display()))
}

/// Shows how a network's training goes, with a bar that lasts as long as it does.
fn narrator(destination: &Destination, epochs: usize) -> impl FnMut(Progress) {
    let bar = output::progress_bar(0);
    move |progress| {
        let note = match progress {
            Progress::Step { steps, of } => {
                return bar.update(|state| (state.set_len(of as u64), state.set_pos(steps as u64)).0);
            }
            Progress::Resumed { steps, of } => {
                format!("Resuming from {}, after {steps} of {of} steps", destination.checkpoint.display())
            }
            Progress::Epoch { number, loss, held_out_top1: top1 } => {
                format!("Epoch {number} of {epochs}: loss {loss:.3}, held-out top-1 {}", percent(top1))
            }
        };
        bar.suspend(|| output::note(&note));
    }
}
