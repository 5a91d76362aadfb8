//! The strategies of an experiment, each under its label, configured for each puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Dataset;
use super::config::is_name;
use crate::harness::{Registry, Solver};
use crate::options::{OptionError, Spec, Value};
use crate::puzzles::AnyPuzzle;

pub(crate) struct Lineup<'a> {
    registry: &'a Registry,
    puzzles: Vec<Arc<dyn AnyPuzzle>>,
    /// The user's own names.
    defined: BTreeMap<String, Spec>,
    solvers: Vec<Solver>,
}

impl<'a> Lineup<'a> {
    pub(crate) fn new(registry: &'a Registry, datasets: &[Dataset]) -> Self {
        let is_used = |name| datasets.iter().any(|dataset| dataset.puzzle.name() == name);
        let puzzles = registry.puzzles().iter().filter(|puzzle| is_used(puzzle.name())).cloned().collect();
        Self { registry, puzzles, defined: BTreeMap::new(), solvers: Vec::new() }
    }

    /// Takes in a `[define.NAME]` table, and checks it whether or not it is used.
    pub(super) fn define(&mut self, name: &str, table: &toml::Table) -> Result<(), OptionError> {
        if !is_name(name) {
            return Err(OptionError::new("a name has 1 to 100 letters, digits, - and _"));
        }
        if self.registry.find_strategy(name).is_ok() {
            return Err(OptionError::new("a strategy already has that name; choose another"));
        }
        let Some(toml::Value::String(strategy)) = table.get("strategy") else {
            let is_mistyped = |key: &&String| matches!(strsim::damerau_levenshtein(key, "strategy"), 1..=3);
            return Err(match table.keys().find(is_mistyped) {
                Some(key) => OptionError::unknown("key", key, ["strategy"]),
                None => OptionError::new("it names no strategy; add a line such as strategy = \"astar\""),
            });
        };
        let mut spec: Spec = strategy.parse()?;
        for (key, value) in table.iter().filter(|(key, _)| *key != "strategy") {
            let key = key.to_ascii_lowercase();
            if spec.options.iter().any(|(earlier, _)| *earlier == key) {
                return Err(OptionError::new(format!("`{key}` is given twice")));
            }
            spec.options.push((key, option_value(value)));
        }
        for combination in self.registry.combinations(&spec)? {
            self.registry.solvers(&combination, &self.puzzles)?;
        }
        self.defined.insert(name.to_owned(), spec);
        Ok(())
    }

    /// Adds one strategy for each combination of the values in a SPEC's lists.
    pub(crate) fn add(&mut self, spec: &str) -> Result<(), OptionError> {
        for solvers in self.resolve(spec)? {
            if self.has(&solvers[0].label) {
                return Err(OptionError::new(format!("`{}` is listed twice; remove one", solvers[0].label)));
            }
            self.solvers.extend(solvers);
        }
        Ok(())
    }

    /// The labels of the added strategies that a SPEC stands for, however it is spelled.
    pub(super) fn find(&self, spec: &str) -> Result<Vec<String>, OptionError> {
        let labels: Vec<_> =
            self.resolve(spec)?.into_iter().map(|solvers| solvers[0].label.clone()).collect();
        match labels.iter().find(|label| !self.has(label)) {
            None => Ok(labels),
            Some(absent) => {
                let added = self.solvers.iter().map(|solver| solver.label.as_str());
                Err(OptionError::unknown("strategy of this experiment", absent, added))
            }
        }
    }

    /// What each of the user's names stands for.
    pub(super) fn definitions(&self) -> BTreeMap<String, String> {
        self.defined.iter().map(|(name, spec)| (name.clone(), spec.to_string())).collect()
    }

    pub(crate) fn into_solvers(self) -> Vec<Solver> {
        self.solvers
    }

    fn has(&self, label: &str) -> bool {
        self.solvers.iter().any(|solver| solver.label == label)
    }

    /// For each strategy that a SPEC stands for, a solver for each puzzle.
    fn resolve(&self, spec: &str) -> Result<Vec<Vec<Solver>>, OptionError> {
        let given: Spec = spec.parse()?;
        let spec = self.expand_definition(&given)?;
        let resolve = |combination: Spec| {
            let mut solvers = self.registry.solvers(&combination, &self.puzzles)?;
            if self.defined.contains_key(&given.name) {
                // The name stands for what the table fixes. Only what it leaves open is spelled out.
                let is_open = |option: &(String, Value)| {
                    !spec.options.contains(option) || given.options.iter().any(|(key, _)| *key == option.0)
                };
                let mut options: Vec<_> = combination.options.into_iter().filter(is_open).collect();
                options.sort_by(|a, b| a.0.cmp(&b.0));
                let label = Spec { name: given.name.clone(), options }.to_string();
                solvers.iter_mut().for_each(|solver| solver.label.clone_from(&label));
            }
            Ok(solvers)
        };
        self.registry.combinations(&spec)?.into_iter().map(resolve).collect()
    }

    /// The spec with a user's name replaced by what it stands for.
    fn expand_definition(&self, given: &Spec) -> Result<Spec, OptionError> {
        if let Some(defined) = self.defined.get(&given.name) {
            let mut spec = defined.clone();
            spec.options.retain(|(key, _)| given.options.iter().all(|(other, _)| other != key));
            spec.options.extend_from_slice(&given.options);
            return Ok(spec);
        }
        if self.registry.find_strategy(&given.name).is_err() {
            let built_in = self.registry.strategies().iter().map(|entry| entry.about.name);
            let names = self.defined.keys().map(String::as_str).chain(built_in.map(|name| name as &str));
            return Err(OptionError::unknown("strategy", &given.name, names));
        }
        Ok(given.clone())
    }
}

fn option_value(value: &toml::Value) -> Value {
    match value {
        toml::Value::Array(items) => Value::List(items.iter().map(option_value).collect()),
        toml::Value::String(text) => Value::Text(text.clone()),
        toml::Value::Float(number) => Value::Text(number.to_string()),
        other => Value::Text(other.to_string()),
    }
}
