//! From a SPEC to solvers. Everything that can be wrong with one is found here, before any run.

use std::path::Path;
use std::sync::Arc;

use super::solver::{Method, WEIGHTS};
use super::{Registry, Solver};
use crate::options::{Declared, Kind, OptionError, Options, Spec, Value};
use crate::puzzles::AnyPuzzle;
use crate::ranker::Scorer;
use crate::search::MODEL;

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
        let declared = self.find_strategy(&spec.name)?.options();
        let mut specs = vec![Spec { name: spec.name.clone(), options: Vec::new() }];
        for (key, value) in &spec.options {
            let takes_list = declared.iter().any(|option| option.name == key && option.kind == Kind::List);
            let values = match value {
                Value::List(items) if !takes_list || matches!(items[..], [Value::List(_), ..]) => &items[..],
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
        puzzles: &[Arc<dyn AnyPuzzle>],
        folder: &Path,
    ) -> Result<Vec<Solver>, OptionError> {
        let entry = self.find_strategy(&spec.name)?;
        let mut options = Options::new(spec.options.clone());
        let strategy = (entry.configure)(&mut options).map_err(|error| error.within(spec))?;
        let shorten = Method::shared_options(&mut options).map_err(|error| error.within(spec))?;
        let method = Arc::new(Method { strategy, shorten });

        let mut known = options.declared().to_vec();
        let mut solvers = Vec::new();
        for puzzle in puzzles {
            let mut own = Options::new(spec.options.clone());
            let settings = puzzle
                .configure(&mut own)
                .map_err(|error| error.within(format!("{spec} on {}", puzzle.name())))?;
            known.extend_from_slice(own.declared());
            let model =
                options.declared().iter().find(|option| option.name == MODEL && option.kind == Kind::Word);
            let find =
                |model: &Declared| Scorer::find(&model.value.to_string(), &**puzzle, &self.scorers, folder);
            let scorer = model.map_or(Ok(None), find).map_err(|error| error.within(spec))?;
            let weights = scorer.as_ref().map_or(String::new(), |scorer| format!("{WEIGHTS}{}", scorer.hash));
            solvers.push(Solver {
                label: String::new(),
                options: describe(entry.about.name, options.declared().iter().chain(own.declared()))
                    + &weights,
                domain: puzzle.name(),
                method: method.clone(),
                settings,
                scorer,
            });
        }
        known[options.declared().len()..].sort_by_key(|option| option.name);
        let label = spec.canonical(&known).map_err(|error| error.within(spec))?.to_string();
        Ok(solvers.into_iter().map(|solver| Solver { label: label.clone(), ..solver }).collect())
    }
}

/// The `options` column.
fn describe<'a>(algorithm: &str, options: impl Iterator<Item = &'a Declared>) -> String {
    options.fold(format!("algorithm={algorithm}"), |text, option| {
        format!("{text}; {}={}", option.name, option.value)
    })
}
