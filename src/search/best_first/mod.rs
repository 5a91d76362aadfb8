//! The best-first engine: an order, an open list and evaluators make a search that can be paused.

mod batches;
mod builder;
mod engine;
mod estimates;
mod evaluation;
mod mail;
mod margin;
mod ranking;
mod rounds;
mod rules;

pub use builder::BestFirst;
pub use engine::BestFirstSearch;
pub use rules::Order;
