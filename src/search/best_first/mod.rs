//! The best-first engine: an order, an open list and evaluators make a search that can be paused.

mod batches;
mod builder;
mod engine;
mod estimates;
mod evaluation;
mod margin;
mod parallel;
mod ranking;
mod rules;

pub use builder::BestFirst;
pub use engine::BestFirstSearch;
pub use parallel::Workers;
pub use rules::Order;
