//! The registry, with what has been written in Python.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use searchlab::Registry;

use crate::domain::Domain;
use crate::heuristic::Heuristic;
use crate::interpreter::{Code, described};
use crate::priority::Priority;

/// An `_entries.Group`: the entries that share a digest.
#[derive(FromPyObject)]
pub struct Group {
    name: String,
    is_in_a_file: bool,
    digest: Py<PyAny>,
    domains: Vec<Domain>,
    heuristics: Vec<Heuristic>,
    priorities: Vec<Priority>,
}

pub fn registry(groups: Vec<Group>) -> PyResult<Registry> {
    groups.into_iter().try_fold(Registry::default().plugin_loader(load), enter)
}

fn enter(registry: Registry, group: Group) -> PyResult<Registry> {
    let Group { name, is_in_a_file, digest, domains, heuristics, priorities } = group;
    let code = Code { name, is_in_a_file, compute_digest: digest, digest: OnceLock::new() };
    registry.plugin(Arc::new(code), |registry| {
        let registry = domains.into_iter().fold(registry, |registry, domain| domain.enter(registry));
        let registry = priorities.into_iter().fold(registry, |registry, priority| priority.enter(registry));
        heuristics.into_iter().try_fold(registry, |registry, heuristic| heuristic.enter(registry))
    })
}

fn load(registry: Registry, file: &Path) -> Result<Registry, String> {
    Python::attach(|py| {
        let load =
            || enter(registry, py.import("searchlab._plugins")?.call_method1("load", (file,))?.extract()?);
        load().map_err(|error| described(py.None().bind(py), error))
    })
}
