//! `searchlab._core`: what the Python package asks of the engine, and the engine of Python.

mod arrays;
mod domain;
mod entries;
mod graph;
mod heuristic;
mod interpreter;
mod priority;
mod state;

#[pyo3::pymodule]
mod _core {
    use std::ffi::OsString;
    use std::path::PathBuf;
    use std::process::ExitCode;

    use anyhow::{Context, Result};
    use pyo3::prelude::*;
    use searchlab::{Conformance, Source, embed};

    use crate::entries::{Group, registry};
    #[pymodule_export]
    use crate::graph::Graph;
    #[pymodule_export]
    use crate::interpreter::Error;
    use crate::interpreter::engine;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn embed_in(command: Vec<OsString>, library: PathBuf) {
        embed::embed_in(command, library);
    }

    #[pyfunction]
    fn interrupt() {
        searchlab::search::interrupt();
    }

    #[pyfunction]
    fn validate(groups: Vec<Group>) -> PyResult<()> {
        registry(groups).map(drop)
    }

    #[pyfunction]
    fn main(py: Python<'_>, groups: Vec<Group>, args: Vec<OsString>) -> PyResult<u8> {
        let registry = registry(groups)?;
        let code = engine(py, || Ok(searchlab::main_with_args(registry, args)))?;
        Ok((0..=u8::MAX).find(|&status| code == ExitCode::from(status)).unwrap_or(2))
    }

    #[pyfunction]
    fn call(py: Python<'_>, groups: Vec<Group>, args: Vec<OsString>) -> PyResult<String> {
        let registry = registry(groups)?;
        engine(py, || Ok(serde_json::to_string(&embed::call(registry, &args)?)?))
    }

    #[pyfunction]
    fn explore(
        py: Python<'_>,
        groups: Vec<Group>,
        args: Vec<OsString>,
        options: &str,
    ) -> PyResult<Vec<Graph>> {
        let registry = registry(groups)?;
        engine(py, || embed::explore(registry, &args, options)?.into_iter().map(Graph::new).collect())
    }

    /// A sample is a domain, an instance's text and its least cost.
    #[pyfunction]
    fn check(
        py: Python<'_>,
        groups: Vec<Group>,
        plugins: Vec<PathBuf>,
        name: &str,
        samples: Vec<(String, String, Option<f64>)>,
    ) -> PyResult<Vec<String>> {
        let registry = registry(groups)?;
        engine(py, || {
            let registry = registry.with_plugins(&plugins).map_err(anyhow::Error::msg)?;
            let checks = samples.iter().try_fold(
                Conformance::of(&registry),
                |checks, (domain, text, cost)| -> Result<_> {
                    let instance = registry
                        .instances(domain, &Source::new("sample", text))?
                        .pop()
                        .context("a sample is empty")?;
                    Ok(checks.sample(domain, text, cost.map(|cost| instance.scale().edge(cost))))
                },
            )?;
            Ok(checks.only(name).faults()?)
        })
    }
}
