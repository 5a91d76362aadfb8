//! The search kernel, as another crate uses it.

mod bounded;
mod deadline;
mod evaluators;
mod lab;
mod outside;
mod partial;
mod portfolio;
mod tracing;
