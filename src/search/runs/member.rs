//! A strategy that runs inside another, as in a portfolio.

use std::fmt;

use super::queueing::Queueing;
use super::run::{Ending, Run, View};
use super::search::{Algorithm, Search, Started};
use super::subject::GraphId;
use crate::search::Limit;
use crate::search::budget::lookout::Lookout;

/// A configured [`Pausable`](crate::search::Pausable) strategy. If it was given options of the puzzle, such as `h`, it searches
/// a graph of its own. It displays as its SPEC.
pub struct Member {
    pub(crate) label: String,
    /// One that can be paused.
    pub(crate) algorithm: Box<dyn Algorithm>,
    pub(crate) queueing: Queueing,
    pub(crate) graph: Option<GraphId>,
    pub(crate) model: Option<String>,
    /// Of the models that it has loaded.
    pub(crate) hashes: Vec<String>,
}

impl Member {
    pub(crate) fn of(label: String, algorithm: Box<dyn Algorithm>) -> Self {
        let (queueing, graph, model, hashes) = Default::default();
        Self { label, algorithm, queueing, graph, model, hashes }
    }

    /// The value of its `model` option, if it has one.
    pub fn model(&self) -> Option<&str> {
        self.model.as_deref()
    }

    /// Whether it searches a graph of its own, which [`Run::sharpen`] does not reach.
    pub fn has_own_graph(&self) -> bool {
        self.graph.is_some()
    }

    /// Readies its search. Each of its claims is held to the guarantees of the graph that it searches.
    pub fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let mut context = Context {
            view: self.graph.map(|graph| run.view(graph)).transpose()?,
            queueing: self.queueing,
            number: run.expander.trace(|tracer| tracer.add_member(&self.label)),
        };
        let progress = context.take(run, |run| match run.settle_start() {
            Some(ending) => Ok(Progress::Settled(ending)),
            None => self.algorithm.start(run).map(Progress::Searching),
        })?;
        Ok(Box::new(MemberSearch { context, progress }))
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)
    }
}

/// What a member has of the run during its turns.
struct Context {
    view: Option<View>,
    queueing: Queueing,
    /// In the trace.
    number: Option<usize>,
}

impl Context {
    fn take<T>(&mut self, run: &mut Run<'_>, turn: impl FnOnce(&mut Run<'_>) -> T) -> T {
        let before = run.expander.trace(|tracer| tracer.hand_to(self.number));
        let outer = std::mem::replace(&mut run.queueing, Queueing { is_member: true, ..self.queueing });
        let result = match &mut self.view {
            Some(view) => run.within(view, turn),
            None => turn(run),
        };
        run.queueing = outer;
        run.expander.trace(|tracer| tracer.hand_to(before.flatten()));
        result
    }
}

enum Progress<'a> {
    /// By the start state alone.
    Settled(Ending),
    Searching(Box<dyn Search + 'a>),
}

struct MemberSearch<'a> {
    context: Context,
    progress: Progress<'a>,
}

impl Search for MemberSearch<'_> {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        // Its expansions may cost far more than those of the member before.
        run.expander.lookout = Lookout::default();
        self.context.take(run, |run| {
            let ending = match &mut self.progress {
                Progress::Settled(ending) => Some(*ending),
                Progress::Searching(search) => search.resume(run, expansions)?,
            };
            Ok(ending.map(|ending| run.supported(ending)))
        })
    }
}
