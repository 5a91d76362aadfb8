//! A strategy of an experiment on one puzzle under a dataset's options, wherever its runs take place.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::experiment::Dataset;
use crate::experiment::outside::Program;
use crate::experiment::outside::isolated::Isolated;
use crate::harness::{Attempt, Plugins, Solver};
use crate::options::{OptionColumn, OptionError, Spec, Value};
use crate::process::paused;
use crate::puzzles::Instance;
use crate::search::{Limits, SharedTable};
use crate::text::time;

/// A scheduler that takes turns between jobs may suspend every try, and an overloaded machine can seem to.
const MAX_TRIES: u32 = 4;
/// Pauses of less than one part in this many of a run are within the noise of any timing.
const NOISE_PARTS: u32 = 50;

pub(crate) struct Contender {
    /// The `strategy` column.
    pub label: String,
    /// The label without its options: a strategy's name, or that of a `[define]` table.
    pub name: String,
    pub options: OptionColumn,
    pub domain: String,
    pub(crate) dataset_options: Vec<(String, Value)>,
    engine: Engine,
}

pub(crate) enum Engine {
    InProcess(Box<Solver>),
    Isolated(Box<Isolated>),
    Program(Arc<Program>),
}

impl Engine {
    /// With the SPEC that the solver came from and its folder, its runs get a process of their own.
    pub(crate) fn built_in(solver: Solver, isolated: Option<(&Spec, &Path)>) -> Result<Self, OptionError> {
        Ok(match isolated {
            Some((spec, folder)) => Self::Isolated(Box::new(Isolated::new(solver, spec, folder)?)),
            None => Self::InProcess(Box::new(solver)),
        })
    }
}

impl Contender {
    /// It runs on every dataset that has the puzzle and the options of `kind`.
    pub(crate) fn new(name: &str, label: String, kind: &Dataset, engine: Engine) -> Self {
        let options = match &engine {
            Engine::InProcess(solver) => solver.options.clone(),
            Engine::Isolated(isolated) => isolated.solver.options.clone().isolated(),
            Engine::Program(program) => {
                Plugins::new(kind.puzzle.plugin.clone(), &[]).record_in(program.options.clone())
            }
        };
        let (domain, dataset_options) = (kind.puzzle.name().into(), kind.options.clone());
        Self { label, name: name.into(), options, domain, dataset_options, engine }
    }

    pub(crate) fn runs_on(&self, dataset: &Dataset) -> bool {
        self.domain == dataset.puzzle.name() && self.dataset_options == dataset.options
    }

    /// The options that a dataset may set. An outside program's table sets all of its own.
    pub(crate) fn settable(&self) -> Vec<&str> {
        let names = self.solver().into_iter().flat_map(|solver| solver.options.iter().skip(1));
        names
            .map(|(name, _)| name)
            .filter(|name| ![OptionColumn::WEIGHTS, OptionColumn::PLUGIN].contains(name))
            .collect()
    }

    /// An outside program's, which stands in its rows in place of searchlab's.
    pub(crate) fn own_build(&self) -> Option<&str> {
        match &self.engine {
            Engine::Program(program) => Some(&program.build),
            _ => None,
        }
    }

    /// Unless its runs take place in another process.
    pub(crate) fn in_process(&self) -> Option<&Solver> {
        match &self.engine {
            Engine::InProcess(solver) => Some(solver),
            _ => None,
        }
    }

    /// Unless it is an outside program.
    pub(crate) fn solver(&self) -> Option<&Solver> {
        match &self.engine {
            Engine::Isolated(isolated) => Some(&isolated.solver),
            _ => self.in_process(),
        }
    }

    pub(crate) fn shared_tables(&self, instance: &Instance) -> Vec<SharedTable> {
        self.solver().map_or(Vec::new(), |solver| solver.shared_tables(instance))
    }

    /// Why it cannot run on an instance, if so.
    pub(crate) fn objection(&self, instance: &Instance) -> Option<String> {
        self.solver()?.objection(instance)
    }

    pub(crate) fn calls_plugins_here(&self) -> bool {
        self.in_process().is_some_and(|solver| !solver.plugins.is_empty())
    }

    pub(crate) fn has_own_process(&self) -> bool {
        self.in_process().is_none()
    }

    /// A run that was suspended has lost part of its time, so it is made again.
    /// An error is the machine's, such as a full disk, and must not be held against the strategy.
    pub(crate) fn run(
        &self,
        dataset: &Dataset,
        instance: &Instance,
        limits: Limits,
        seed: u64,
    ) -> Result<Attempt> {
        let run_once = || match &self.engine {
            Engine::InProcess(solver) => {
                let before = paused();
                let attempt = solver.run_seeded(instance, limits, seed);
                Ok((attempt, paused() - before))
            }
            Engine::Isolated(isolated) => isolated.run(dataset, instance, limits, seed),
            Engine::Program(program) => program.run(instance, limits, seed),
        };
        let mut tries = 1;
        loop {
            let (mut attempt, paused) = run_once()?;
            if paused <= attempt.time / NOISE_PARTS {
                return Ok(attempt);
            }
            if tries == MAX_TRIES {
                let paused = time(paused.as_secs_f64() * 1e3);
                attempt.add_note(&format!("suspended in each of {tries} tries, in this one for {paused}"));
                return Ok(attempt);
            }
            tries += 1;
        }
    }
}
