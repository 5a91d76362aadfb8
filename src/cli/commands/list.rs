//! `searchlab list`

use anyhow::Result;
use clap::Args;
use console::style;

use crate::Registry;
use crate::cli::flags::explanation;
use crate::cli::{Status, output};
use crate::options::{Declared, Kind};
use crate::search::{Options, Queueing};

/// List the strategies, puzzles and heuristics, with their options
#[derive(Args)]
#[command(after_help = include_str!("../help/list.txt"))]
pub(crate) struct Arguments {}

pub(crate) fn list(registry: &Registry) -> Result<Status> {
    let mut text = format!("{}\n", style("Strategies").bold().underlined());
    let of_engine = Options::declared_by(Queueing::read);
    for strategy in registry.strategies() {
        let caveat = match (strategy.about.complete, strategy.about.pausable) {
            (true, true) => "",
            (false, true) => " (may give up)",
            (true, false) => " (cannot join a portfolio)",
            (false, false) => " (may give up; cannot join a portfolio)",
        };
        let mut options = registry.strategy_options(strategy);
        options
            .retain(|option| !option.is_implied || of_engine.iter().all(|shared| shared.name != option.name));
        text += &entry(&strategy.about.name, &format!("{}{caveat}", strategy.about.summary), &options);
    }
    let best_first = registry.strategies().iter().filter(|strategy| strategy.about.best_first);
    let best_first: Vec<_> = best_first.map(|strategy| &*strategy.about.name).collect();
    text += &entry("any best-first strategy", &best_first.join(", "), &of_engine);
    text += &entry("any strategy", "", &Registry::shared_options());
    text += &format!("\n{}\n", style("Puzzles").bold().underlined());
    for puzzle in registry.puzzles() {
        text += &entry(puzzle.name(), &puzzle.summary, &registry.puzzle_options(puzzle));
        text.extend(puzzle.can.presets.iter().map(|preset| format!("  Here, {} is {preset}\n", preset.name)));
    }
    text += "\nDefaults are shown. Options of both kinds go after a strategy's name: name(option=value, …)\n";
    output::print(&text)?;
    Ok(Status::Done)
}

fn entry(name: &str, summary: &str, options: &[Declared]) -> String {
    let mut lines = vec![String::new(), format!("{}: {summary}", style(name).bold()).trim_end().to_owned()];
    for option in options {
        lines.push(format!("  {}={}", option.name, option.value));
        lines.push(format!("      {}", explanation(option)));
        if let Kind::Choice(choices) = &option.kind {
            let width = choices.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            lines.extend(choices.iter().map(|(name, summary)| format!("        {name:width$}  {summary}")));
        }
    }
    lines.join("\n") + "\n"
}
