//! The record of a run's expansions. It is taken where states are expanded, so it works for any strategy.
//!
//! The search may need all of the memory limit, so while it runs, expansions only go into a log. Which of
//! them are of one state, and how each state was reached, is worked out from that afterwards.

mod graphs;
mod log;
mod pages;
mod recording;
mod scenes;
mod states;
mod step;
mod tracer;

pub(crate) use pages::Scratch;
pub(crate) use recording::Recording;
pub(crate) use scenes::Scene;
pub use step::{Closest, Step, Trace};
pub(crate) use tracer::Tracer;
