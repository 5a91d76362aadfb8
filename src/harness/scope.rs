//! What the names in a strategy's options stand for: members, models and evaluators.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::entries::Entries;
use super::graph::{Graph, H};
use crate::models::Scorer;
use crate::options::{Declared, OptionError, Spec, Value};
use crate::puzzles::{AnyPuzzle, Plugin};
use crate::search::{About, Catalogue, GraphId, Member, Model, NamedEvaluator, Options};

#[derive(Clone)]
pub(super) struct Scope {
    pub entries: Arc<Entries>,
    /// There is none while options are only being listed.
    pub puzzle: Option<Arc<AnyPuzzle>>,
    /// What a file's name is relative to.
    pub folder: PathBuf,
    /// The puzzle's options and the `model` that the strategy was given, or inherits.
    pub inherited: Vec<(String, Value)>,
    pub inherits_model: bool,
    pub chosen: Arc<Mutex<Chosen>>,
}

/// What the members and evaluators that have been chosen bring with them, at any depth.
#[derive(Default)]
pub(super) struct Chosen {
    /// They are numbered from 1.
    pub graphs: Vec<Graph>,
    pub plugins: Vec<Arc<dyn Plugin>>,
}

impl Scope {
    /// Readies the options of a strategy within this scope, and the graph that it searches.
    pub fn enter(&self, spec: &Spec) -> Result<(Options, Option<Graph>), OptionError> {
        let given = self.with(&spec.options);
        let graph = self.graph(&given)?;
        let is_inherited = |(name, _): &&(String, Value)| name == Model::OPTION || declares(&graph, name);
        let inherits_model = spec.options.iter().all(|(name, _)| name != Model::OPTION);
        let inner = Self {
            inherits_model,
            inherited: given.iter().filter(is_inherited).cloned().collect(),
            ..self.clone()
        };
        Ok((Options::new(given).within(&self.folder, inner), graph))
    }

    /// Refuses a strategy that needs what the puzzle lacks.
    pub fn admit(&self, about: &About, graph: Option<&Graph>) -> Result<(), OptionError> {
        let Some((puzzle, graph)) = self.puzzle.as_ref().zip(graph).filter(|_| about.bidirectional) else {
            return Ok(());
        };
        let Some(cause) = puzzle.why_irreversible(&graph.settings) else { return Ok(()) };
        let (strategy, puzzle) = (&about.name, puzzle.name());
        Err(OptionError::new(format!(
            "`{strategy}` also searches back from the goal, and {puzzle} cannot be reversed: {cause}"
        )))
    }

    pub fn chosen(&self) -> MutexGuard<'_, Chosen> {
        self.chosen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, graph: Graph) -> GraphId {
        let Chosen { graphs, plugins } = &mut *self.chosen();
        plugins.extend(graph.plugin());
        graphs.push(graph);
        GraphId(graphs.len())
    }

    /// The graph with another value of `h`.
    fn graph_under(&self, heuristic: &str) -> Option<Graph> {
        self.graph(&self.with(&[(H.into(), Value::Text(heuristic.into()))])).ok()?
    }

    fn with(&self, own: &[(String, Value)]) -> Vec<(String, Value)> {
        let inherited = self.inherited.iter().filter(|(name, _)| own.iter().all(|(other, _)| other != name));
        own.iter().chain(inherited).cloned().collect()
    }

    fn graph(&self, given: &[(String, Value)]) -> Result<Option<Graph>, OptionError> {
        self.puzzle.as_ref().map(|puzzle| Graph::configure(&self.entries, puzzle, given)).transpose()
    }
}

fn declares(graph: &Option<Graph>, name: &str) -> bool {
    graph.iter().flat_map(|graph| &graph.declared).any(|option| option.name == name)
}

/// A spec's canonical spelling: the strategy's options in their own order, and then the puzzles' by name.
pub(super) fn label<'a>(
    spec: &Spec,
    own: &[Declared],
    graphs: impl IntoIterator<Item = &'a Graph>,
) -> Result<String, OptionError> {
    let mut known = own.to_vec();
    known.extend(graphs.into_iter().flat_map(|graph| graph.declared.clone()));
    known[own.len()..].sort_by(|a, b| a.name.cmp(&b.name));
    Ok(spec.canonical(&known)?.to_string())
}

impl Catalogue for Scope {
    fn member(&self, spec: &Spec, model: Option<&Value>) -> Result<Member, OptionError> {
        let entry = self.entries.member(&spec.name)?;
        self.chosen().plugins.extend(entry.plugin.clone());
        let configure = || {
            if spec.options.iter().any(|(name, _)| name == "shorten") {
                return Err(OptionError::new(
                    "`shorten` acts on the run's final solution; set it on the portfolio",
                ));
            }
            let fallback = Self {
                inherited: model.map(|model| (Model::OPTION.into(), model.clone())).into_iter().collect(),
                ..self.clone()
            };
            let (mut options, graph) =
                Self { inherited: fallback.with(&self.inherited), ..fallback }.enter(spec)?;
            self.admit(&entry.about, graph.as_ref())?;
            let (algorithm, queueing) = entry.read(&mut options)?;
            if queueing.threads > 1 {
                return Err(OptionError::new(
                    "members take turns on one thread; remove `threads`, or run it alone",
                ));
            }
            let declared = options.declared();
            let has_own_graph = spec.options.iter().any(|(name, _)| declares(&graph, name));
            Ok(Member {
                label: if graph.is_some() { label(spec, declared, &graph)? } else { spec.to_string() },
                algorithm,
                queueing,
                graph: graph.filter(|_| has_own_graph).map(|graph| self.keep(graph)),
                model: declared
                    .iter()
                    .find(|option| option.name == Model::OPTION)
                    .map(|model| model.value.to_string()),
                hashes: options.hashes().to_vec(),
            })
        };
        configure().map_err(|error: OptionError| error.within(spec))
    }

    fn model(&self, name: &str) -> Result<Model, OptionError> {
        // No game asks a model, and this keeps their code out of the download.
        let (Some(puzzle), false) = (&self.puzzle, cfg!(games_module)) else { return Ok(Model::default()) };
        let scorer = Scorer::find(name, puzzle, &self.entries.scorers, &self.folder)?;
        Ok(Model { weights: scorer.map(|scorer| Arc::new(scorer) as _) })
    }

    fn inherits_model(&self) -> bool {
        self.inherits_model
    }

    fn evaluators(&self) -> Vec<NamedEvaluator> {
        let Ok(Some(graph)) = self.graph(&self.inherited) else { return self.entries.evaluators.clone() };
        // They get their graphs if they are chosen.
        let heuristics = graph
            .heuristics()
            .iter()
            .map(|(name, summary)| NamedEvaluator::estimate_of(name, summary, GraphId::default()));
        self.entries.evaluators.iter().cloned().chain(heuristics).collect()
    }

    fn choose(&self, evaluator: &mut NamedEvaluator) {
        let is_heuristic = self.entries.evaluators.iter().all(|entry| entry.name != evaluator.name);
        let graph =
            self.graph_under(&evaluator.name).filter(|graph| is_heuristic && !graph.heuristics().is_empty());
        if let Some(graph) = graph {
            *evaluator = NamedEvaluator::estimate_of(&evaluator.name, &evaluator.summary, self.keep(graph));
        }
    }
}
