//! A registered strategy in a process of its own. The process is this binary again, so it has the same registry.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::{Scratch, unanswered};
use crate::experiment::Task;
use crate::experiment::execute::STACK_BYTES;
use crate::harness::{Attempt, Registry};
use crate::input::Source;
use crate::options::Spec;
use crate::process::{Ending, Job, own_binary};
use crate::results::Outcome;
use crate::search::{Cost, Event, Limits};

/// The only argument of a worker.
pub(crate) const WORKER_FLAG: &str = "--searchlab-worker";

/// A strategy stops itself at its limits and keeps what it has found, so its process gets a tenth more, and this.
const SPARE_TIME: Duration = Duration::from_secs(1);
const SPARE_BYTES: u64 = 64 << 20;

/// What a worker reads from its standard input.
#[derive(Serialize, Deserialize)]
struct Order {
    domain: String,
    spec: Spec,
    /// What a model's file is relative to.
    folder: OsString,
    text: String,
    top_first: bool,
    /// Which instance, if the text is a whole dataset.
    id: Option<String>,
    limits: (Option<Duration>, Option<u64>, Option<u64>),
    seed: u64,
    /// A file, because a strategy may print.
    reply: OsString,
}

/// Keeps this private format out of the public type.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Attempt")]
struct Reply {
    outcome: Outcome,
    optimal: bool,
    length: Option<Cost>,
    lower_bound: Option<Cost>,
    h_initial: Option<Cost>,
    expanded: u64,
    generated: u64,
    stored: u64,
    peak_bytes: u64,
    time: Duration,
    solution: Option<String>,
    note: String,
    cpu: Duration,
    setup: Duration,
    events: Vec<Event>,
}

pub(crate) fn run(spec: &Spec, folder: &Path, task: Task, limits: Limits, seed: u64) -> Result<Attempt> {
    let scratch = Scratch::new()?;
    let reply = scratch.0.path().join("reply");
    let (text, top_first, id) = match task.instance.exported() {
        Some(text) => (text, false, None),
        None => {
            let source =
                task.dataset.source.as_ref().context("the puzzle exports only some of its instances")?;
            (source.text().into(), source.is_top_first(), Some(task.instance.id.clone()))
        }
    };
    let order = Order {
        domain: task.instance.domain.into(),
        spec: spec.clone(),
        folder: folder.into(),
        text,
        top_first,
        id,
        limits: (limits.time, limits.expansions, limits.memory),
        seed,
        reply: reply.clone().into(),
    };
    let job = Job {
        command: vec![own_binary()?.into(), WORKER_FLAG.into()],
        working_folder: ".".into(),
        input: scratch.write("order", &serde_json::to_string(&order)?)?.into(),
        scratch: scratch.0.path().into(),
        wall: limits.time.map(|time| time.saturating_add(time / 10).saturating_add(SPARE_TIME)),
        cpu: None,
        memory: limits.memory.map(|bytes| bytes.saturating_add(bytes / 10).saturating_add(SPARE_BYTES)),
    };
    let finished = job.run()?;
    let reply = fs::read(reply).unwrap_or_default();
    let fault = |outcome, note: &str| Attempt { outcome, note: note.into(), ..unanswered(&finished) };
    Ok(match (&finished.ending, Reply::deserialize(&mut serde_json::Deserializer::from_slice(&reply))) {
        (Ending::Success, Ok(attempt)) => Attempt { peak_bytes: finished.usage.peak_bytes, ..attempt },
        (Ending::Success, Err(_)) => fault(Outcome::Error, "it ended its process without a result"),
        (Ending::OutOfTime, _) => fault(Outcome::TimeLimit, "it did not stop at the limit, and was killed"),
        (Ending::OutOfMemory, _) => {
            fault(Outcome::MemoryLimit, "it did not stop at the limit, and was killed")
        }
        _ => unanswered(&finished),
    })
}

/// All that a process started with [`WORKER_FLAG`] does.
pub(crate) fn work(registry: &Registry) -> Result<()> {
    let order: Order = serde_json::from_reader(io::stdin().lock())?;
    let puzzle = registry.find_puzzle(&order.domain)?;
    let instances =
        puzzle.clone().instances(&Source::new("the instance", order.text).top_first(order.top_first))?;
    let instance =
        instances.into_iter().find(|instance| order.id.as_ref().is_none_or(|id| *id == instance.id));
    let instance = instance.context("the instance is not in its dataset")?;
    let solver =
        registry.solvers(&order.spec, std::slice::from_ref(puzzle), Path::new(&order.folder))?.remove(0);
    let (time, expansions, memory) = order.limits;
    let search = move || solver.run_seeded(&instance, Limits { time, expansions, memory }, order.seed);
    let attempt = thread::Builder::new().stack_size(STACK_BYTES).spawn(search)?.join();
    let mut reply = Vec::new();
    Reply::serialize(
        &attempt.map_err(|_| anyhow!("it panicked"))?,
        &mut serde_json::Serializer::new(&mut reply),
    )?;
    Ok(fs::write(order.reply, reply)?)
}
