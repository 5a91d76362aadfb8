//! A strategy of an experiment on one puzzle, wherever its runs take place.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::Task;
use super::outside::{Program, isolated};
use crate::harness::{Attempt, Solver};
use crate::options::Spec;
use crate::results::Row;
use crate::search::Limits;

pub(crate) struct Contender {
    /// The `strategy` column.
    pub label: String,
    /// The `options` column.
    pub options: String,
    pub domain: &'static str,
    engine: Engine,
}

enum Engine {
    InProcess(Box<Solver>),
    Isolated(Spec, PathBuf),
    Program(Arc<Program>),
}

impl Contender {
    pub(super) fn built_in(solver: Solver, spec: &Spec, folder: &Path, isolate: bool) -> Self {
        let (label, options, domain) = (solver.label.clone(), solver.options.clone(), solver.domain);
        if isolate {
            Self {
                label,
                options: options + Row::ISOLATED,
                domain,
                engine: Engine::Isolated(spec.clone(), folder.into()),
            }
        } else {
            Self { label, options, domain, engine: Engine::InProcess(Box::new(solver)) }
        }
    }

    pub(super) fn program(name: &str, program: &Arc<Program>, domain: &'static str) -> Self {
        Self {
            label: name.into(),
            options: program.options(),
            domain,
            engine: Engine::Program(program.clone()),
        }
    }

    /// An outside program's, which stands in its rows in place of searchlab's.
    pub(super) fn own_build(&self) -> Option<&str> {
        match &self.engine {
            Engine::Program(program) => Some(&program.build),
            _ => None,
        }
    }

    pub(super) fn has_own_process(&self) -> bool {
        !matches!(self.engine, Engine::InProcess(_))
    }
}

impl Task<'_> {
    /// An error is the machine's, such as a full disk, and must not be held against the strategy.
    pub(super) fn run(self, limits: Limits, seed: u64) -> Result<Attempt> {
        match &self.solver.engine {
            Engine::InProcess(solver) => Ok(solver.run_seeded(self.instance, limits, seed)),
            Engine::Isolated(spec, folder) => isolated::run(spec, folder, self, limits, seed),
            Engine::Program(program) => program.run(self.instance, limits, seed),
        }
    }
}
