//! An evaluator as an entry of the registry.

use std::fmt;
use std::sync::Arc;

use super::evaluator::Evaluator;
use super::measures::OtherEstimate;
use super::model::Model;
use super::policy::{Policy, PolicyOrder};
use crate::search::{GraphId, Limit, Run};

type Build = dyn Fn(&Run<'_>) -> Result<Box<dyn Evaluator>, Limit> + Send + Sync;

/// A way to make an [`Evaluator`] for each search, under the name that options call it by. Lower
/// values go first. Each of a puzzle's heuristics is one too.
#[derive(Clone)]
pub struct NamedEvaluator {
    pub(crate) name: String,
    pub(crate) summary: String,
    build: Arc<Build>,
}

impl NamedEvaluator {
    /// `build` runs once a search, and is the place to make tables.
    pub fn new<E: Evaluator + 'static>(
        name: &str,
        summary: &str,
        build: impl Fn(&Run<'_>) -> Result<E, Limit> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            summary: summary.into(),
            build: Arc::new(move |run| Ok(Box::new(build(run)?))),
        }
    }

    /// Makes the evaluator for one search. That counts as setup.
    pub fn build(&self, run: &Run<'_>) -> Result<Box<dyn Evaluator>, Limit> {
        run.meter().set_up(|| (self.build)(run))
    }

    /// The estimate of another graph of the instance, whose keys are packed alike.
    pub(crate) fn estimate_of(name: &str, summary: &str, graph: GraphId) -> Self {
        Self::new(name, summary, move |run| run.build(graph).map(OtherEstimate))
    }

    pub(crate) fn policy_of(model: Model) -> Self {
        Self::new(Model::OPTION, "The likeliest path under the policy of `model` (PHS*)", move |run| {
            let policy = Policy::new(model.scorer(run)?, run.meter());
            Ok(policy.at_temperature(Policy::usual_temperature(&model)).ordered(PolicyOrder::Phs))
        })
    }
}

impl fmt::Display for NamedEvaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
