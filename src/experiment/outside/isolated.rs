//! A registered strategy in a process of its own. The process is this binary again, so it has the same registry.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::{Scratch, unanswered};
use crate::experiment::Dataset;
use crate::experiment::runs::machine::STACK_BYTES;
use crate::harness::{Attempt, Outcome, Registry};
use crate::input::{Source, Switches};
use crate::options::{Spec, Value};
use crate::process::{Ending, Job, own_binary};
use crate::puzzles::Instance;
use crate::search::{Limits, TableSize};

/// The only argument of a worker.
pub(crate) const WORKER_FLAG: &str = "--searchlab-worker";

/// A strategy stops itself at its limits and keeps what it has found, so its process gets a tenth more, and this.
const SPARE_TIME: Duration = Duration::from_secs(1);
const SPARE_BYTES: u64 = 64 << 20;

/// What loading an instance's text may take, which is no part of its search.
pub(crate) const LOADED_PER_FILE_BYTE: u64 = 10;
const LOADING_NANOS_PER_BYTE: u64 = 200;

/// What a worker reads from its standard input.
#[derive(Serialize, Deserialize)]
struct Request {
    domain: String,
    spec: Spec,
    dataset_options: Vec<(String, Value)>,
    /// What a model's file is relative to.
    folder: OsString,
    text: String,
    switches: Switches,
    /// Which instance, if the text is a whole dataset.
    id: Option<String>,
    limits: (Option<Duration>, Option<u64>, Option<u64>),
    seed: u64,
    /// A file, because a strategy may print.
    reply: OsString,
}

const TABLE_TIME: Duration = Duration::from_secs(300);

/// The memory that a process gets under this limit, beside its shared tables.
pub(crate) fn allowance(limit: u64) -> u64 {
    limit.saturating_add(limit / 10).saturating_add(SPARE_BYTES)
}

/// Also returns for how long the process was suspended.
pub(crate) fn run(
    spec: &Spec,
    folder: &Path,
    dataset: &Dataset,
    instance: &Instance,
    limits: Limits,
    seed: u64,
    tables: TableSize,
) -> Result<(Attempt, Duration)> {
    let scratch = Scratch::new()?;
    let reply = scratch.0.path().join("reply");
    let (text, switches, id) = match instance.exported() {
        Some(text) => (text, Switches::new(), None),
        None => {
            let source = dataset.source.as_ref().context("the puzzle exports only some of its instances")?;
            match source.files(dataset.puzzle.can.folder_extensions).find(|(id, _)| id == instance.id()) {
                Some((_, file)) => (file.text().into(), source.switches().clone(), None),
                None => (source.text().into(), source.switches().clone(), Some(instance.id().to_owned())),
            }
        }
    };
    let text_bytes = text.len() as u64;
    let request = Request {
        domain: instance.domain().into(),
        spec: spec.clone(),
        dataset_options: dataset.options.clone(),
        folder: folder.into(),
        text,
        switches,
        id,
        limits: (limits.time, limits.expansions, limits.memory),
        seed,
        reply: reply.clone().into(),
    };
    // The process readies them before its own clock starts, and builds them if there is no cache.
    let table_time = if tables.kept > 0 { TABLE_TIME } else { Duration::ZERO };
    let spare = SPARE_TIME + table_time + Duration::from_nanos(LOADING_NANOS_PER_BYTE * text_bytes);
    let beside = tables.kept + tables.building + LOADED_PER_FILE_BYTE * text_bytes;
    let job = Job {
        command: vec![own_binary()?.into(), WORKER_FLAG.into()],
        working_folder: ".".into(),
        input: scratch.write("order", &serde_json::to_string(&request)?)?.into(),
        scratch: scratch.0.path().into(),
        wall: limits.time.map(|time| time.saturating_add(time / 10).saturating_add(spare)),
        memory: limits.memory.map(|limit| allowance(limit).saturating_add(beside)),
        ..Job::default()
    };
    let finished = job.run()?;
    let reply = fs::read(reply).unwrap_or_default();
    let fault = |outcome, note: &str| Attempt { outcome, note: note.into(), ..unanswered(&finished, limits) };
    let overrun = "it did not stop at the limit, and was killed";
    let attempt = match (&finished.ending, serde_json::from_slice(&reply)) {
        (Ending::Success, Ok(attempt)) => Attempt { peak_bytes: finished.usage.peak_bytes, ..attempt },
        (Ending::Success, Err(_)) => fault(Outcome::Error, "it ended its process without a result"),
        (Ending::OutOfTime, _) => fault(Outcome::TimeLimit, overrun),
        (Ending::OutOfMemory, _) => fault(Outcome::MemoryLimit, overrun),
        _ => unanswered(&finished, limits),
    };
    // Only the process knows the tables that an instance keeps.
    Ok((Attempt { table_bytes: tables.kept.max(attempt.table_bytes), ..attempt }, finished.paused))
}

/// All that a process started with [`WORKER_FLAG`] does.
pub(crate) fn work(registry: &Registry) -> Result<()> {
    let request: Request = serde_json::from_reader(io::stdin().lock())?;
    let puzzle = registry.find_puzzle(&request.domain)?;
    let read = if request.id.is_none() { Source::exported } else { Source::new };
    let instances =
        puzzle.clone().instances(&read("the instance", request.text).with_switches(&request.switches))?;
    let instance =
        instances.into_iter().find(|instance| request.id.as_ref().is_none_or(|id| *id == instance.id()));
    let instance = instance.context("the instance is not in its dataset")?;
    let solver = registry
        .solvers_with(&request.spec, [(puzzle, &request.dataset_options[..])], Path::new(&request.folder))?
        .remove(0);
    let (time, expansions, memory) = request.limits;
    let search = move || solver.run_seeded(&instance, Limits { time, expansions, memory }, request.seed);
    let attempt = thread::Builder::new().stack_size(STACK_BYTES).spawn(search)?.join();
    let attempt = attempt.map_err(|_| anyhow!("it panicked"))?;
    Ok(fs::write(request.reply, serde_json::to_vec(&attempt)?)?)
}
