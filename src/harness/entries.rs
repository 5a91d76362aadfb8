//! What a registry holds beside its puzzles.

use std::sync::Arc;

use crate::models::Outside;
use crate::options::OptionError;
use crate::puzzles::{Heuristic, Plugin};
use crate::search::{
    About, Algorithm, Ending, Limit, NamedEvaluator, Options, Queueing, Run, Shareable, Started, read_threads,
};

#[derive(Clone, Default)]
pub(super) struct Entries {
    pub strategies: Vec<StrategyEntry>,
    pub scorers: Vec<Outside>,
    pub evaluators: Vec<NamedEvaluator>,
    /// Each with its puzzle's name.
    pub heuristics: Vec<(String, Heuristic)>,
}

pub(super) type Configure = dyn Fn(&mut Options) -> Result<Box<dyn Algorithm>, OptionError> + Send + Sync;

#[derive(Clone)]
pub(crate) struct StrategyEntry {
    pub about: About,
    pub(super) configure: Arc<Configure>,
    pub(super) plugin: Option<Arc<dyn Plugin>>,
}

impl StrategyEntry {
    /// Declares and reads all of the strategy's options.
    pub(super) fn read(&self, options: &mut Options) -> Result<(Box<dyn Algorithm>, Queueing), OptionError> {
        let algorithm = (self.configure)(options)?;
        let mut queueing = if self.about.best_first { Queueing::read(options)? } else { Queueing::default() };
        if self.about.shares_states {
            queueing.threads = read_threads(options)?;
            options.imply_last();
        }
        Ok((algorithm, queueing))
    }
}

/// A strategy that is a function from a run to its search.
pub(super) struct Starter<F>(pub F);

impl<F: Fn(&mut Run<'_>) -> Started<'static> + Shareable> Algorithm for Starter<F> {
    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        self.0(run)?.finish(run)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        self.0(run)
    }
}

/// Puts an entry in the place of the one that has its name, or else last. Users' names are matched in any case.
pub(super) fn enter<T>(entries: &mut Vec<T>, entry: T, name: impl Fn(&T) -> String) {
    match entries.iter().position(|old| name(old).eq_ignore_ascii_case(&name(&entry))) {
        Some(place) => entries[place] = entry,
        None => entries.push(entry),
    }
}

impl Entries {
    pub fn strategy(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        let found = self.strategies.iter().find(|entry| entry.about.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            OptionError::unknown("strategy", name, self.strategies.iter().map(|entry| &*entry.about.name))
        })
    }

    /// The strategy of this name, if it can be paused.
    pub fn member(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        let members = self.strategies.iter().filter(|entry| entry.about.pausable);
        match self.strategy(name) {
            Ok(entry) if entry.about.pausable => Ok(entry),
            Ok(_) => Err(OptionError::new(format!(
                "`{name}` cannot be paused, so it cannot be a member; `searchlab list` marks such strategies"
            ))),
            Err(_) => Err(OptionError::unknown("member", name, members.map(|entry| &*entry.about.name))),
        }
    }
}
