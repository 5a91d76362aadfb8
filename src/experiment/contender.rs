//! A strategy of an experiment on one puzzle, wherever its runs take place.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::Dataset;
use super::outside::{Program, isolated};
use super::suspension::undisturbed;
use crate::harness::{Attempt, Solver};
use crate::options::{OptionColumn, Spec};
use crate::process::paused;
use crate::puzzles::Instance;
use crate::search::{Limits, SharedTable};

pub(crate) struct Contender {
    /// The `strategy` column.
    pub label: String,
    /// The label without its options: a strategy's name, or that of a `[define]` table.
    pub name: String,
    pub options: OptionColumn,
    pub domain: &'static str,
    engine: Engine,
}

enum Engine {
    InProcess(Box<Solver>),
    /// The solver only says which shared tables the process will need.
    Isolated(Box<Solver>, Spec, PathBuf),
    Program(Arc<Program>),
}

impl Contender {
    pub(super) fn built_in(name: &str, solver: Solver, spec: &Spec, folder: &Path, isolate: bool) -> Self {
        let (label, name, domain) = (solver.label.clone(), name.to_owned(), solver.domain);
        let options = solver.options.clone();
        if isolate {
            Self {
                label,
                name,
                options: options.isolated(),
                domain,
                engine: Engine::Isolated(Box::new(solver), spec.clone(), folder.into()),
            }
        } else {
            Self { label, name, options, domain, engine: Engine::InProcess(Box::new(solver)) }
        }
    }

    pub(super) fn program(name: &str, label: &str, program: &Arc<Program>, domain: &'static str) -> Self {
        Self {
            label: label.into(),
            name: name.into(),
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

    /// Unless its runs take place in another process.
    pub(super) fn in_process(&self) -> Option<&Solver> {
        match &self.engine {
            Engine::InProcess(solver) => Some(solver),
            _ => None,
        }
    }

    pub(super) fn shared_tables(&self, instance: &Instance) -> Vec<SharedTable> {
        match &self.engine {
            Engine::InProcess(solver) | Engine::Isolated(solver, ..) => solver.shared_tables(instance),
            Engine::Program(_) => Vec::new(),
        }
    }

    pub(super) fn has_own_process(&self) -> bool {
        self.in_process().is_none()
    }

    /// An error is the machine's, such as a full disk, and must not be held against the strategy.
    pub(super) fn run(
        &self,
        dataset: &Dataset,
        instance: &Instance,
        limits: Limits,
        seed: u64,
    ) -> Result<Attempt> {
        undisturbed(|| match &self.engine {
            Engine::InProcess(solver) => {
                let before = paused();
                let attempt = solver.run_seeded(instance, limits, seed);
                Ok((attempt, paused() - before))
            }
            Engine::Isolated(solver, spec, folder) => {
                let tables = solver.shared_tables(instance).iter().map(SharedTable::size).sum();
                isolated::run(spec, folder, dataset, instance, limits, seed, tables)
            }
            Engine::Program(program) => program.run(instance, limits, seed),
        })
    }
}
