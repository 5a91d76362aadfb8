//! The strategies of an experiment, each under its label, configured for each puzzle and its options.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;

use crate::experiment::config::tables::option_value;
use crate::experiment::config::{NAME_RULE, is_name};
use crate::experiment::outside::{Definition, Program};
use crate::experiment::runs::contender::{Contender, Engine};
use crate::experiment::{Config, Dataset};
use crate::harness::{Registry, Solver};
use crate::input::quoted;
use crate::options::{MAX_OPTIONS, OptionError, Spec, Value};
use crate::text::distinct;

/// A `[define]` table has one of these keys.
const KINDS: [&str; 2] = ["strategy", "command"];

pub(crate) struct Lineup<'a> {
    registry: &'a Registry,
    datasets: &'a [Dataset],
    /// One dataset of each puzzle and set of options. A strategy is configured once for each.
    kinds: Vec<&'a Dataset>,
    /// The user's own names, each with whether its runs get a process of their own.
    defined: BTreeMap<String, (Spec, bool)>,
    programs: BTreeMap<String, Definition>,
    /// Whether the runs of the other strategies do.
    isolate: bool,
    pub(crate) solvers: Vec<Contender>,
    /// Where the config has the dataset's options that have made a sound strategy be refused.
    at_fault: Cell<Option<Range<usize>>>,
    /// What the files of a model or a program are relative to.
    folder: &'a Path,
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
        let (defined, programs, isolate, solvers, at_fault) = Default::default();
        Self {
            registry,
            datasets,
            kinds,
            defined,
            programs,
            isolate,
            solvers,
            at_fault,
            folder: Path::new(""),
        }
    }

    /// Those of a config, which must take every option that it gives a dataset.
    pub(super) fn of(
        registry: &'a Registry,
        config: &'a Config,
        datasets: &'a [Dataset],
    ) -> anyhow::Result<Self> {
        let refuse = |lineup: &Self, span, cause: String| match lineup.at_fault.take() {
            Some(options) => config.error(options, format!("`options`: {cause}")),
            None => config.error(span, cause),
        };
        let (written, time_limit) = (&config.written, config.limits()?.time);
        let mut lineup =
            Self { isolate: written.isolate, folder: config.base(), ..Self::new(registry, datasets) };
        for (name, table) in &written.define {
            let defined = lineup.define(name.get_ref(), table, time_limit);
            defined.map_err(|error| refuse(&lineup, name.span(), format!("[define.{name}]: {error}")))?;
        }
        let advice = "it has no strategy; add a line such as strategies = [\"astar\"]";
        ensure!(!written.strategies.is_empty(), config.file_error(advice));
        for spec in &written.strategies {
            lineup.add(spec.get_ref()).map_err(|error| refuse(&lineup, spec.span(), error.to_string()))?;
        }
        for dataset in datasets {
            for key in dataset.option_keys() {
                let checked = lineup.check_is_taken(&dataset.name, key.get_ref());
                checked.map_err(|error| config.error(key.span(), format!("`options`: {error}")))?;
            }
        }
        Ok(lineup)
    }

    /// Takes in a `[define.NAME]` table, and checks it whether or not it is used.
    fn define(
        &mut self,
        name: &str,
        table: &toml::Table,
        time_limit: Option<Duration>,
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
            let definition = Definition::read(table, self.folder, time_limit)?;
            programs(&definition, &Spec { name: name.into(), options: Vec::new() })?;
            self.programs.insert(name.to_owned(), definition);
            return Ok(());
        }
        let isolate = table.get("isolate").map_or(Some(self.isolate), toml::Value::as_bool);
        let isolate = isolate.ok_or_else(|| OptionError::new("`isolate` is true or false"))?;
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
        self.defined.insert(name.to_owned(), (spec, isolate));
        Ok(())
    }

    /// Adds one strategy for each combination of the values in a SPEC's lists.
    pub(crate) fn add(&mut self, spec: &str) -> Result<(), OptionError> {
        for solvers in self.resolve(spec)? {
            if self.has(&solvers[0].label) {
                return Err(OptionError::new(format!("`{}` is listed twice; remove one", solvers[0].label)));
            }
            solvers.iter().try_for_each(|solver| self.check_instances(solver))?;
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
    fn check_is_taken(&self, dataset: &str, option: &str) -> Result<(), OptionError> {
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
        self.defined
            .iter()
            .map(|(name, (spec, _))| (name.clone(), spec.to_string()))
            .chain(programs)
            .collect()
    }

    /// Refuses a strategy whose heuristic cannot take some instance.
    fn check_instances(&self, solver: &Contender) -> Result<(), OptionError> {
        let mut instances =
            self.datasets.iter().filter(|set| solver.runs_on(set)).flat_map(|set| &set.instances);
        instances.try_for_each(|instance| match solver.objection(instance) {
            Some(cause) => {
                Err(OptionError::new(cause).within(format!("{} on {}", solver.label, quoted(instance.id()))))
            }
            None => Ok(()),
        })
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
            self.at_fault.set(blamed.and_then(|kind| Some(kind.option_keys().next()?.span())));
        })
    }

    /// For each strategy that a SPEC stands for, a solver for each kind of dataset.
    fn resolve(&self, spec: &str) -> Result<Vec<Vec<Contender>>, OptionError> {
        let given: Spec = spec.parse()?;
        if let Some(program) = self.programs.get(&given.name) {
            return self.enter(&given, program).map_err(|error| error.within(&given));
        }
        let (spec, isolate) = self.expand_definition(&given)?;
        let resolve = |combination: Spec| {
            let own = self.defined.contains_key(&given.name).then(|| label(&given, &spec, &combination));
            let contender = |(solver, kind): (Solver, &&Dataset)| {
                let label = own.clone().unwrap_or_else(|| solver.label.clone());
                let engine = Engine::built_in(solver, isolate.then_some((&combination, self.folder)))?;
                Ok(Contender::new(&given.name, label, kind, engine))
            };
            self.configure(&combination)?.into_iter().zip(&self.kinds).map(contender).collect()
        };
        self.registry.combinations(&spec)?.into_iter().map(resolve).collect()
    }

    fn enter(&self, given: &Spec, definition: &Definition) -> Result<Vec<Vec<Contender>>, OptionError> {
        let programs = programs(definition, given)?;
        self.datasets.iter().try_for_each(|dataset| definition.check(dataset))?;
        let contenders = programs.into_iter().map(|(label, program)| {
            let on =
                |kind| Contender::new(&given.name, label.clone(), kind, Engine::Program(program.clone()));
            self.kinds.iter().copied().map(on).collect()
        });
        Ok(contenders.collect())
    }

    /// The spec with a user's name replaced by what it stands for, and whether its runs are isolated.
    fn expand_definition(&self, given: &Spec) -> Result<(Spec, bool), OptionError> {
        if let Some((defined, isolate)) = self.defined.get(&given.name) {
            return Ok((overridden(defined.clone(), given), *isolate));
        }
        if self.registry.find_strategy(&given.name).is_err() {
            let built_in = self.registry.strategies().iter().map(|entry| &*entry.about.name);
            let names = self.defined.keys().chain(self.programs.keys()).map(String::as_str).chain(built_in);
            return Err(OptionError::unknown("strategy", &given.name, names));
        }
        Ok((given.clone(), self.isolate))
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
        Ok((label(given, &spec, &combination), Arc::new(Program::new(definition, &values)?)))
    });
    programs.collect()
}
