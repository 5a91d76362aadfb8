//! The search kernel, as another crate uses it.

mod anytime;
mod bounded;
mod deadline;
mod evaluators;
mod extension;
mod heuristics;
mod lab;
mod later_stages;
mod outside;
mod partial;
mod portfolio;
mod presets;
mod problems;
mod threads;
mod tracing;
