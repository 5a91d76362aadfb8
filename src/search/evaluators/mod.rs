//! Evaluators: whatever gives a state a number, beside the domain's own estimate.

mod evaluator;
mod measures;
mod model;
mod named;
mod novelty;
mod policy;

pub use evaluator::{Batch, Evaluator, Move, Reached};
pub(super) use evaluator::{Expansion, Waiting};
pub use measures::{Depth, DistanceToGo, Estimate, PlanDistance, Preferred};
pub(crate) use model::{Judge, Weights};
pub use model::{Model, Scorer};
pub use named::NamedEvaluator;
pub use novelty::Novelty;
pub use policy::{Policy, PolicyOrder};
