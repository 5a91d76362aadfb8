//! What a registry holds beside its puzzles.

use super::heuristic::Heuristic;
use crate::models::Outside;
use crate::options::{OptionError, Options};
use crate::search::{About, NamedEvaluator, Strategy};

#[derive(Clone, Default)]
pub(super) struct Entries {
    pub strategies: Vec<StrategyEntry>,
    /// Those that a later entry took the name of, oldest first.
    pub replaced: Vec<StrategyEntry>,
    pub scorers: Vec<Outside>,
    pub evaluators: Vec<NamedEvaluator>,
    /// Each with its puzzle's name.
    pub heuristics: Vec<(&'static str, Heuristic)>,
}

#[derive(Clone, Copy)]
pub(crate) struct StrategyEntry {
    pub about: About,
    pub(super) configure: fn(&mut Options) -> Result<Box<dyn Strategy>, OptionError>,
}

impl Entries {
    pub fn strategy(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        let found = self.strategies.iter().find(|entry| entry.about.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            OptionError::unknown("strategy", name, self.strategies.iter().map(|entry| entry.about.name))
        })
    }

    /// The newest strategy of this name that can be paused. So a program that puts one of its own in
    /// the place of a built-in member does not break the default portfolios.
    pub fn member(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        let members =
            self.strategies.iter().chain(self.replaced.iter().rev()).filter(|entry| entry.about.pausable);
        members.clone().find(|entry| entry.about.name.eq_ignore_ascii_case(name)).ok_or_else(|| match self.strategy(name) {
            Ok(_) => OptionError::new(format!(
                "`{name}` cannot be paused, so it cannot be a member; `searchlab list` marks such strategies"
            )),
            Err(_) => OptionError::unknown("member", name, members.map(|entry| entry.about.name)),
        })
    }
}
