//! A registered strategy in a process of its own. The process is this binary again, so it has the same registry.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{Scratch, unanswered};
use crate::experiment::Dataset;
use crate::experiment::runs::machine::alone;
use crate::harness::{Attempt, Outcome, Registry, Solver};
use crate::input::{Source, Switches};
use crate::options::{OptionError, Spec, Value};
use crate::process::{Ending, Finished, Job, Usage, own_command};
use crate::puzzles::Instance;
use crate::search::{Limits, SharedTable, TableSize};

/// The only argument of a worker.
pub(crate) const WORKER_FLAG: &str = "--searchlab-worker";

/// A strategy stops itself at its limits and keeps what it has found, so its process gets a tenth more, and this.
const SPARE_TIME: Duration = Duration::from_secs(1);
const SPARE_BYTES: u64 = 64 << 20;

/// What loading an instance's text may take, which is no part of its search.
pub(crate) const LOADED_PER_FILE_BYTE: u64 = 10;
const LOADING_NANOS_PER_BYTE: u64 = 200;

/// A process gets this many times as long to load its plugins as an earlier one took.
const LOADING_PATIENCE: u32 = 3;
const TABLE_TIME: Duration = Duration::from_secs(300);

/// What a worker reads from its standard input.
#[derive(Serialize, Deserialize)]
struct Request {
    domain: String,
    spec: Spec,
    dataset_options: Vec<(String, Value)>,
    /// What a model's file is relative to.
    folder: OsString,
    plugins: Vec<OsString>,
    /// The `options` column that its row will have.
    options: String,
    /// Without one, it only loads the plugins.
    run: Option<Order>,
    /// A file, because a strategy may print.
    reply: OsString,
}

#[derive(Serialize, Deserialize)]
struct Order {
    text: String,
    switches: Switches,
    /// Which instance, if the text is a whole dataset.
    id: Option<String>,
    limits: (Option<Duration>, Option<u64>, Option<u64>),
    seed: u64,
}

/// An error says why the worker cannot be the solver that was meant, which is no fault of the strategy's.
type Reply = Result<Attempt, String>;

/// The memory that a process gets under this limit, beside its shared tables.
pub(crate) fn allowance(limit: u64) -> u64 {
    limit.saturating_add(limit / 10).saturating_add(SPARE_BYTES)
}

pub(crate) struct Isolated {
    /// It only says what the process will need.
    pub solver: Solver,
    spec: Spec,
    folder: PathBuf,
    /// What a process took to load the plugins, once that is known.
    loading: Mutex<Option<Usage>>,
}

impl Isolated {
    /// With the SPEC that the solver came from, and its folder.
    pub fn new(solver: Solver, spec: &Spec, folder: &Path) -> Result<Self, OptionError> {
        if let Some(cause) = solver.plugins.why_bound_here() {
            return Err(OptionError::new(format!("`{spec}` cannot be isolated: {cause}")));
        }
        let mut spec = spec.clone();
        // Its process has one puzzle, and would refuse the options of another.
        spec.options.retain(|(name, _)| solver.options.get(name).is_some());
        let loading = Mutex::new(solver.plugins.is_empty().then(Usage::default));
        Ok(Self { solver, spec, folder: folder.into(), loading })
    }

    /// Also returns for how long the process was suspended.
    pub fn run(
        &self,
        dataset: &Dataset,
        instance: &Instance,
        limits: Limits,
        seed: u64,
    ) -> Result<(Attempt, Duration)> {
        let (text, switches, id) = match instance.exported() {
            Some(text) => (text, Switches::new(), None),
            None => {
                let source =
                    dataset.source.as_ref().context("the puzzle exports only some of its instances")?;
                match source.files(dataset.puzzle.can.folder_extensions).find(|(id, _)| id == instance.id()) {
                    Some((_, file)) => (file.text().into(), source.switches().clone(), None),
                    None => (source.text().into(), source.switches().clone(), Some(instance.id().to_owned())),
                }
            }
        };
        let (text_bytes, loading) = (text.len() as u64, self.loading(dataset)?);
        let tables: TableSize = self.solver.shared_tables(instance).iter().map(SharedTable::size).sum();
        // The process readies them before its own clock starts, and builds them if there is no cache.
        let table_time = if tables.kept > 0 { TABLE_TIME } else { Duration::ZERO };
        let reading_time = Duration::from_nanos(LOADING_NANOS_PER_BYTE * text_bytes);
        let spare = SPARE_TIME + table_time + reading_time + LOADING_PATIENCE * loading.wall;
        let beside = tables.kept + tables.building + LOADED_PER_FILE_BYTE * text_bytes + loading.peak_bytes;
        let job = Job {
            wall: limits.time.map(|time| time.saturating_add(time / 10).saturating_add(spare)),
            memory: limits.memory.map(|limit| allowance(limit).saturating_add(beside)),
            ..Job::default()
        };
        let order =
            Order { text, switches, id, limits: (limits.time, limits.expansions, limits.memory), seed };
        let (finished, reply) = self.ask(dataset, Some(order), job)?;
        let fault =
            |outcome, note: &str| Attempt { outcome, note: note.into(), ..unanswered(&finished, limits) };
        let overrun = "it did not stop at the limit, and was killed";
        let attempt = match (&finished.ending, reply) {
            (Ending::Success, Some(attempt)) => Attempt { peak_bytes: finished.usage.peak_bytes, ..attempt },
            (Ending::Success, None) => fault(Outcome::Error, "it ended its process without a result"),
            (Ending::OutOfTime, _) => fault(Outcome::TimeLimit, overrun),
            (Ending::OutOfMemory, _) => fault(Outcome::MemoryLimit, overrun),
            _ => unanswered(&finished, limits),
        };
        // Only the process knows the tables that an instance keeps.
        Ok((Attempt { table_bytes: tables.kept.max(attempt.table_bytes), ..attempt }, finished.paused))
    }

    /// An interpreter and what a plugin imports can take seconds and gigabytes, which are no part of a search.
    fn loading(&self, dataset: &Dataset) -> Result<Usage> {
        let mut known = self.loading.lock().unwrap_or_else(PoisonError::into_inner);
        if known.is_none() {
            let (finished, _) = self.ask(dataset, None, Job::default())?;
            if let Some(failure) = finished.failure() {
                bail!("a process of its own cannot load the plugins of `{}`: {failure}", self.spec);
            }
            *known = Some(finished.usage);
        }
        Ok(known.unwrap_or_default())
    }

    /// Starts a worker, under the limits of `job`.
    fn ask(&self, dataset: &Dataset, run: Option<Order>, job: Job) -> Result<(Finished, Option<Attempt>)> {
        let scratch = Scratch::new()?;
        let reply = scratch.0.path().join("reply");
        let request = Request {
            domain: self.solver.domain.clone(),
            spec: self.spec.clone(),
            dataset_options: dataset.options.clone(),
            folder: self.folder.clone().into(),
            plugins: self.solver.plugins.files.iter().map(OsString::from).collect(),
            options: self.solver.options.to_string(),
            run,
            reply: reply.clone().into(),
        };
        let job = Job {
            command: own_command(WORKER_FLAG)?,
            working_folder: ".".into(),
            input: scratch.write("order", &serde_json::to_string(&request)?)?.into(),
            scratch: scratch.0.path().into(),
            ..job
        };
        let finished = job.run()?;
        match serde_json::from_slice::<Reply>(&fs::read(reply).unwrap_or_default()).ok().transpose() {
            Ok(attempt) => Ok((finished, attempt)),
            Err(cause) => {
                bail!("`{}` is no longer what it was when the experiment began: {cause}", self.spec)
            }
        }
    }
}

/// All that a process started with [`WORKER_FLAG`] does.
pub(crate) fn work(registry: &Registry) -> Result<()> {
    let request: Request = serde_json::from_reader(io::stdin().lock())?;
    let reply: Reply = match (request.solver(registry), request.run) {
        (Ok((registry, solver)), Some(order)) => Ok(order.carry_out(&registry, &solver)?),
        (Ok(_), None) => return Ok(()),
        (Err(cause), _) => Err(format!("{cause:#}")),
    };
    Ok(fs::write(request.reply, serde_json::to_vec(&reply)?)?)
}

impl Request {
    fn solver(&self, registry: &Registry) -> Result<(Registry, Solver)> {
        let registry = registry.clone().with_plugins(&self.plugins).map_err(anyhow::Error::msg)?;
        let puzzle = (registry.find_puzzle(&self.domain)?, &self.dataset_options[..]);
        let solver = registry.solvers_with(&self.spec, [puzzle], Path::new(&self.folder))?.remove(0);
        ensure!(
            solver.options.as_str() == self.options,
            "a plugin or a model has been changed, or differs each time that it is loaded"
        );
        Ok((registry, solver))
    }
}

impl Order {
    fn carry_out(self, registry: &Registry, solver: &Solver) -> Result<Attempt> {
        let read = if self.id.is_none() { Source::exported } else { Source::new };
        let instances = registry
            .instances(&solver.domain, &read("the instance", self.text).with_switches(&self.switches))?;
        let instance =
            instances.into_iter().find(|instance| self.id.as_ref().is_none_or(|id| *id == instance.id()));
        let instance = instance.context("the instance is not in its dataset")?;
        let (time, expansions, memory) = self.limits;
        alone(solver, || solver.run_seeded(&instance, Limits { time, expansions, memory }, self.seed))
    }
}
