//! From a SPEC to solvers. Everything that can be wrong with one is found here, before any run.

use std::path::Path;
use std::sync::Arc;

use super::lookup::Registry;
use super::plugins::Plugins;
use super::scope::{Chosen, Scope, label};
use super::solver::Solver;
use crate::options::{Kind, OptionColumn, OptionError, Spec, Value};
use crate::puzzles::AnyPuzzle;
use crate::search::Queueing;

const MAX_COMBINATIONS: usize = 10_000;

impl Registry {
    /// The solver that a SPEC such as `wastar(weight=2, space=regions)` names for one puzzle.
    pub fn solver(&self, domain: &str, spec: &str) -> Result<Solver, crate::Error> {
        let puzzle = self.find_puzzle(domain)?.clone();
        Ok(self.solvers(&spec.parse()?, &[puzzle], Path::new(""))?.remove(0))
    }

    /// One spec for each combination of the values in `spec`'s lists. An option that takes a list
    /// keeps it, and varies over a list of lists.
    pub(crate) fn combinations(&self, spec: &Spec) -> Result<Vec<Spec>, OptionError> {
        let declared = self.strategy_options(self.find_strategy(&spec.name)?);
        Self::vary(spec, |key| declared.iter().any(|option| option.name == key && option.kind == Kind::List))
    }

    /// As [`Self::combinations`], for options that no strategy declares.
    pub(crate) fn vary(spec: &Spec, takes_list: impl Fn(&str) -> bool) -> Result<Vec<Spec>, OptionError> {
        let mut specs = vec![Spec { name: spec.name.clone(), options: Vec::new() }];
        for (key, value) in &spec.options {
            let values = match value {
                Value::List(items) if !takes_list(key) || matches!(items[..], [Value::List(_), ..]) => {
                    &items[..]
                }
                _ => std::slice::from_ref(value),
            };
            if values.is_empty() {
                return Err(OptionError::new(format!("{spec}: the list for `{key}` is empty")));
            } else if specs.len() * values.len() > MAX_COMBINATIONS {
                return Err(OptionError::new(format!(
                    "{spec}: its lists make over {MAX_COMBINATIONS} strategies"
                )));
            }
            let extend = |spec: &Spec, value: &Value| {
                let options = [&spec.options[..], &[(key.clone(), value.clone())]].concat();
                Spec { name: spec.name.clone(), options }
            };
            specs =
                specs.iter().flat_map(|spec| values.iter().map(move |value| extend(spec, value))).collect();
        }
        Ok(specs)
    }

    /// A solver for each puzzle, in order, all labelled with the spec's canonical spelling. Each
    /// option goes to whoever declares it, and one that nobody declares is refused. A model's file
    /// is looked for in `folder`.
    pub(crate) fn solvers(
        &self,
        spec: &Spec,
        puzzles: &[Arc<AnyPuzzle>],
        folder: &Path,
    ) -> Result<Vec<Solver>, OptionError> {
        self.solvers_with(spec, puzzles.iter().map(|puzzle| (puzzle, &[][..])), folder)
    }

    /// As [`Self::solvers`], and each puzzle comes with its dataset's options. They stand in for those that
    /// the spec leaves out, are no part of the label, and are ignored if nobody declares them. The puzzle's
    /// presets stand in likewise for those that both leave out.
    pub(crate) fn solvers_with<'a>(
        &self,
        spec: &Spec,
        puzzles: impl IntoIterator<Item = (&'a Arc<AnyPuzzle>, &'a [(String, Value)])>,
        folder: &Path,
    ) -> Result<Vec<Solver>, OptionError> {
        let entry = self.find_strategy(&spec.name)?;
        let (mut solvers, mut declared) = (Vec::new(), Vec::new());
        for (puzzle, defaults) in puzzles {
            let presets =
                puzzle.can.presets.iter().filter(|preset| preset.name.eq_ignore_ascii_case(&spec.name));
            let is_open = |(name, _): &&(String, Value)| defaults.iter().all(|(given, _)| given != name);
            let inherited = defaults.iter().chain(presets.flat_map(|preset| &preset.options).filter(is_open));
            let scope =
                Scope { inherited: inherited.cloned().collect(), ..self.scope(Some(puzzle.clone()), folder) };
            let given: String =
                defaults.iter().map(|(name, value)| format!(", with its dataset's {name}={value}")).collect();
            let refuse = |error: OptionError| error.within(format!("{spec}{given}"));
            let entered = scope.enter(spec);
            let (mut options, graph) =
                entered.map_err(|error| error.within(format!("{spec} on {}{given}", puzzle.name())))?;
            scope.admit(&entry.about, graph.as_ref())?;
            let graph = graph.expect("a scope with a puzzle gives a graph");
            let (algorithm, queueing) = entry.read(&mut options).map_err(refuse)?;
            let shorten = Self::read_shorten(&mut options).map_err(refuse)?;
            declared = options.declared().to_vec();
            let mut column = OptionColumn::of_algorithm(&entry.about.name);
            for option in declared.iter().chain(&graph.declared).filter(|option| !option.is_implied) {
                column = column.with(&option.name, &option.value);
            }
            if !options.hashes().is_empty() {
                column = column.with(OptionColumn::WEIGHTS, options.hashes().join("+"));
            }
            let Chosen { graphs, mut plugins } = std::mem::take(&mut *scope.chosen());
            plugins
                .extend([entry.plugin.clone(), puzzle.plugin.clone(), graph.plugin()].into_iter().flatten());
            let plugins = Plugins::new(plugins, &self.loaded);
            solvers.push(Solver {
                label: String::new(),
                options: plugins.record_in(column),
                domain: puzzle.name().into(),
                algorithm,
                queueing: Queueing { is_alone: entry.about.best_first && !shorten, ..queueing },
                shorten,
                graph,
                further_graphs: graphs,
                plugins,
            });
        }
        let label = label(spec, &declared, solvers.iter().map(|solver| &solver.graph))
            .map_err(|error| error.within(spec))?;
        Ok(solvers.into_iter().map(|solver| Solver { label: label.clone(), ..solver }).collect())
    }
}
