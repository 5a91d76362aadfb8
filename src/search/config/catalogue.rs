//! What the names in a strategy's options stand for.

use crate::options::{OptionError, Spec, Value};
use crate::search::{Member, Model, NamedEvaluator};

/// The registry, as seen by one strategy that is being configured for one puzzle.
pub(crate) trait Catalogue: Send + Sync {
    /// `model` is for a member that neither names nor inherits one.
    fn member(&self, spec: &Spec, model: Option<&Value>) -> Result<Member, OptionError>;
    fn model(&self, name: &str) -> Result<Model, OptionError>;
    /// Whether the strategy has its `model` only from a portfolio around it, or from its dataset.
    fn inherits_model(&self) -> bool;
    fn evaluators(&self) -> Vec<NamedEvaluator>;
    /// Readies an evaluator that the strategy will build. One of the puzzle's heuristics gets its graph.
    fn choose(&self, evaluator: &mut NamedEvaluator);
}
