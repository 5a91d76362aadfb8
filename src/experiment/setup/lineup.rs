//! The strategies of an experiment, each under its label, configured for each puzzle and its options.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::experiment::config::tables::option_value;
use crate::experiment::config::{NAME_RULE, is_name};
use crate::experiment::outside::{Definition, Program};
use crate::experiment::{Contender, Dataset};
use crate::harness::{Registry, Solver};
use crate::options::{MAX_OPTIONS, OptionError, Spec, Value};
use crate::text::distinct;

/// A `[define]` table has one of these keys.
const KINDS: [&str; 2] = ["strategy", "command"];

pub(crate) struct Lineup<'a> {
    registry: &'a Registry,
    datasets: &'a [Dataset],
    /// One dataset of each puzzle and set of options. A strategy is configured once for each.
    kinds: Vec<&'a Dataset>,
    /// The user's own names.
    defined: BTreeMap<String, Spec>,
    programs: BTreeMap<String, Definition>,
    /// Whether a strategy gets a process of its own, and the names whose tables say for themselves.
    isolate: bool,
    isolated: BTreeMap<String, bool>,
    solvers: Vec<Contender>,
    /// The place of the dataset whose options have made a sound strategy be refused.
    pub(crate) at_fault: Cell<Option<usize>>,
    /// What a model's file is relative to.
    pub(crate) folder: &'a Path,
    pub(crate) time_limit: Option<Duration>,
}

impl<'a> Lineup<'a> {
    pub(crate) fn new(registry: &'a Registry, datasets: &'a [Dataset]) -> Self {
        let mut kinds: Vec<&Dataset> = Vec::new();
        for puzzle in registry.puzzles() {
            let start = kinds.len();
            for dataset in datasets.iter().filter(|dataset| dataset.puzzle.name() == puzzle.name()) {
                if kinds[start..].iter().all(|kind| kind.options != dataset.options) {
                    kinds.push(dataset);
                }
            }
        }
        let (defined, programs, isolated) = Default::default();
        Self {
            registry,
            datasets,
            kinds,
            defined,
            programs,
            isolate: false,
            isolated,
            solvers: Vec::new(),
            at_fault: Cell::new(None),
            folder: Path::new(""),
            time_limit: None,
        }
    }

    pub(crate) fn isolating(self, isolate: bool) -> Self {
        Self { isolate, ..self }
    }

    /// Takes in a `[define.NAME]` table, and checks it whether or not it is used.
    pub(crate) fn define(
        &mut self,
        name: &str,
        table: &toml::Table,
        folder: &Path,
    ) -> Result<(), OptionError> {
        if !is_name(name) {
            return Err(OptionError::new(NAME_RULE));
        }
        if self.registry.find_strategy(name).is_ok() {
            return Err(OptionError::new("a strategy already has that name; choose another"));
        }
        let options = table.keys().filter(|key| *key != "strategy" && *key != "isolate").count();
        let parameters = table.get("parameters").and_then(toml::Value::as_table).map_or(0, toml::Table::len);
        if options.max(parameters) > MAX_OPTIONS {
            return Err(OptionError::new(format!("it has over {MAX_OPTIONS} options, the limit")));
        }
        if table.contains_key("command") {
            let definition = Definition::read(table, folder)?;
            if definition.grace.is_some() && self.time_limit.is_none() {
                return Err(OptionError::new(
                    "`grace` is the last part of the time limit, and there is none; set `time` under [limits]",
                ));
            }
            if definition.grace.zip(self.time_limit).is_some_and(|(grace, limit)| grace >= limit) {
                return Err(OptionError::new(
                    "`grace` is the last part of the time limit, so it must be shorter than that",
                ));
            }
            programs(&definition, &Spec { name: name.into(), options: Vec::new() })?;
            self.programs.insert(name.to_owned(), definition);
            return Ok(());
        }
        if let Some(isolate) = table.get("isolate") {
            let isolate = isolate.as_bool().ok_or_else(|| OptionError::new("`isolate` is true or false"))?;
            self.isolated.insert(name.to_owned(), isolate);
        }
        let Some(toml::Value::String(strategy)) = table.get("strategy") else {
            let is_mistyped = |key: &&String| {
                KINDS.iter().any(|kind| matches!(strsim::damerau_levenshtein(key, kind), 1..=3))
            };
            return Err(match table.keys().find(is_mistyped) {
                Some(key) => OptionError::unknown("key", key, KINDS),
                None => OptionError::new("it names no strategy; add a line such as strategy = \"astar\""),
            });
        };
        let mut spec: Spec = strategy.parse()?;
        for (key, value) in table.iter().filter(|(key, _)| *key != "strategy" && *key != "isolate") {
            let key = key.to_ascii_lowercase();
            if spec.options.iter().any(|(earlier, _)| *earlier == key) {
                return Err(OptionError::new(format!("`{key}` is given twice")));
            }
            spec.options.push((key, option_value(value)));
        }
        for combination in self.registry.combinations(&spec)? {
            self.configure(&combination)?;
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
    pub(crate) fn find(&self, spec: &str) -> Result<Vec<String>, OptionError> {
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

    /// The labels that have this name, if any of them has options too.
    pub(crate) fn variants_of(&self, name: &str) -> Vec<String> {
        let variants = self.solvers.iter().filter(|solver| solver.name.eq_ignore_ascii_case(name.trim()));
        let has_options = variants.clone().any(|solver| solver.label.contains('('));
        distinct(variants.filter(|_| has_options).map(|solver| solver.label.clone()))
    }

    /// Refuses an option of the dataset with this name that would change none of its runs.
    pub(crate) fn check_is_taken(&self, dataset: &str, option: &str) -> Result<(), OptionError> {
        let readings = || self.datasets.iter().filter(|reading| reading.name == dataset);
        let solvers = self.solvers.iter().filter(|solver| readings().any(|reading| solver.runs_on(reading)));
        let taken: Vec<_> = solvers.flat_map(Contender::settable).collect();
        if taken.iter().any(|name| name.eq_ignore_ascii_case(option)) {
            return Ok(());
        }
        let unknown = OptionError::unknown("option", option, taken);
        Err(unknown.within(format!("no strategy on `{dataset}` takes it")))
    }

    /// The options that any strategy has.
    pub(crate) fn option_names(&self) -> impl Iterator<Item = &str> {
        self.solvers.iter().flat_map(|solver| solver.options.iter().map(|(name, _)| name))
    }

    /// What each of the user's names stands for.
    pub(crate) fn definitions(&self) -> BTreeMap<String, String> {
        let programs =
            self.programs.iter().map(|(name, program)| (name.clone(), program.options().to_string()));
        self.defined.iter().map(|(name, spec)| (name.clone(), spec.to_string())).chain(programs).collect()
    }

    pub(crate) fn into_solvers(self) -> Vec<Contender> {
        self.solvers
    }

    fn has(&self, label: &str) -> bool {
        self.solvers.iter().any(|solver| solver.label == label)
    }

    fn configure(&self, spec: &Spec) -> Result<Vec<Solver>, OptionError> {
        let puzzles = self.kinds.iter().map(|kind| (&kind.puzzle, &kind.options[..]));
        self.registry.solvers_with(spec, puzzles, self.folder).inspect_err(|_| {
            let fails = |set: &Dataset, options: &[_]| {
                self.registry.solvers_with(spec, [(&set.puzzle, options)], self.folder).is_err()
            };
            let first = self.kinds.iter().find(|kind| fails(kind, &kind.options));
            let blamed = first.filter(|kind| !fails(kind, &[]));
            self.at_fault
                .set(blamed.and_then(|&kind| self.datasets.iter().position(|set| std::ptr::eq(set, kind))));
        })
    }

    /// For each strategy that a SPEC stands for, a solver for each kind of dataset.
    fn resolve(&self, spec: &str) -> Result<Vec<Vec<Contender>>, OptionError> {
        let given: Spec = spec.parse()?;
        if let Some(program) = self.programs.get(&given.name) {
            return self.enter(&given, program).map_err(|error| error.within(&given));
        }
        let isolate = self.isolated.get(&given.name).copied().unwrap_or(self.isolate);
        let spec = self.expand_definition(&given)?;
        let resolve = |combination: Spec| {
            let mut solvers = self.configure(&combination)?;
            if self.defined.contains_key(&given.name) {
                let label = label(&given, &spec, &combination);
                solvers.iter_mut().for_each(|solver| solver.label.clone_from(&label));
            }
            Ok(solvers
                .into_iter()
                .zip(&self.kinds)
                .map(|(solver, kind)| {
                    Contender::built_in(&given.name, solver, kind, &combination, self.folder, isolate)
                })
                .collect())
        };
        self.registry.combinations(&spec)?.into_iter().map(resolve).collect()
    }

    fn enter(&self, given: &Spec, definition: &Definition) -> Result<Vec<Vec<Contender>>, OptionError> {
        let programs = programs(definition, given)?;
        self.datasets.iter().try_for_each(|dataset| definition.check(dataset))?;
        let contenders = programs.into_iter().map(|(label, program)| {
            self.kinds.iter().map(|kind| Contender::program(&given.name, &label, &program, kind)).collect()
        });
        Ok(contenders.collect())
    }

    /// The spec with a user's name replaced by what it stands for.
    fn expand_definition(&self, given: &Spec) -> Result<Spec, OptionError> {
        if let Some(defined) = self.defined.get(&given.name) {
            return Ok(overridden(defined.clone(), given));
        }
        if self.registry.find_strategy(&given.name).is_err() {
            let built_in = self.registry.strategies().iter().map(|entry| &*entry.about.name);
            let names = self.defined.keys().chain(self.programs.keys()).map(String::as_str).chain(built_in);
            return Err(OptionError::unknown("strategy", &given.name, names));
        }
        Ok(given.clone())
    }
}

pub(crate) fn overridden(mut defined: Spec, given: &Spec) -> Spec {
    defined.options.retain(|(key, _)| given.options.iter().all(|(other, _)| other != key));
    defined.options.extend_from_slice(&given.options);
    defined
}

/// A user's name stands for what its table fixes. Only what that leaves open in `spec` is spelled out.
fn label(given: &Spec, spec: &Spec, combination: &Spec) -> String {
    let is_open = |option: &&(String, Value)| {
        !spec.options.contains(option) || given.options.iter().any(|(key, _)| *key == option.0)
    };
    let mut options: Vec<_> = combination.options.iter().filter(is_open).cloned().collect();
    options.sort_by(|a, b| a.0.cmp(&b.0));
    Spec { name: given.name.clone(), options }.to_string()
}

/// A label and a program for each combination of the parameters' values.
fn programs(definition: &Definition, given: &Spec) -> Result<Vec<(String, Arc<Program>)>, OptionError> {
    let options =
        definition.parameters.iter().map(|(name, value)| (name.clone(), option_value(value))).collect();
    let spec = overridden(Spec { name: given.name.clone(), options }, given);
    let programs = Registry::vary(&spec, |_| false)?.into_iter().map(|combination| {
        let mut values: Vec<_> =
            combination.options.iter().map(|(name, value)| (name.clone(), value.to_string())).collect();
        values.sort();
        Ok((label(given, &spec, &combination), Arc::new(Program::new(definition, values)?)))
    });
    programs.collect()
}
