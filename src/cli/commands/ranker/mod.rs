//! `searchlab ranker`

mod bootstrap;
mod data;
mod eval;
mod export;
mod train;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::Registry;
use crate::cli::Status;

/// Train or evaluate a model that ranks moves
#[derive(Args)]
#[command(after_help = include_str!("../../help/ranker.txt"))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    Train(train::Arguments),
    Eval(eval::Arguments),
    Bootstrap(bootstrap::Arguments),
    Export(export::Arguments),
}

pub(crate) fn ranker(registry: &Registry, Arguments { action }: Arguments) -> Result<Status> {
    match action {
        Action::Train(arguments) => train::train(registry, &arguments),
        Action::Eval(arguments) => eval::eval(registry, &arguments),
        Action::Bootstrap(arguments) => bootstrap::bootstrap(registry, &arguments),
        Action::Export(arguments) => export::export(registry, &arguments),
    }?;
    Ok(Status::Done)
}
