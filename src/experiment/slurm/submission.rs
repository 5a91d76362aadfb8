//! Hands an experiment's missing runs to Slurm, and makes them there.

use std::collections::HashMap;
use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::collect::{IDS_FILE, SHARD_PREFIX};
use super::memory::Memory;
use super::{Settings, scheduler};
use crate::experiment::config::Snapshot;
use crate::experiment::output::folder::JOBS_FOLDER;
use crate::experiment::outside::isolated;
use crate::experiment::{self, Config, Contender, Experiment, Folder, Host, Overrides, Resumption, build};
use crate::harness::Registry;
use crate::process::remote_command;
use crate::results::{Dataset, Shard};

const DEFAULT_SHARDS: NonZeroU32 = NonZeroU32::new(16).unwrap();
const ORDER_FILE: &str = "order.json";
const SCRIPT_FILE: &str = "job.sh";
/// What searchlab takes beside its runs and their tables: this, and its datasets when loaded.
const OWN_BYTES: u64 = 256 << 20;

pub(crate) struct Submission {
    order: TaskInput,
    settings: Settings,
    name: String,
    cpus: usize,
    /// The mebibytes to ask for, unless the table says.
    memory: Option<u64>,
    /// The experiment's folder, as an absolute path.
    out: PathBuf,
}

/// All that a task needs. It has its own copy of the config, which the user may edit while it waits.
#[derive(Serialize, Deserialize)]
struct TaskInput {
    /// Of the binary that the stored rows were checked against. No other may add to them.
    build: String,
    config: Snapshot,
    overrides: Overrides,
    shards: NonZeroU32,
    datasets: Vec<Dataset>,
    /// The ids in each of the plan's datasets, in order, so that all tasks deal alike if a file grows meanwhile.
    ids: Vec<Vec<String>>,
    /// The files of the plugins, and what they made of each strategy's options.
    plugins: Vec<PathBuf>,
    options: Vec<String>,
}

impl Submission {
    /// Also sets the experiment's runs side by side to what one task will have.
    pub(crate) fn new(
        registry: &Registry,
        experiment: &mut Experiment,
        config: &Config,
        overrides: Overrides,
        out: &Path,
    ) -> Result<Self> {
        let solvers = experiment.plan.solvers.iter().filter_map(Contender::solver);
        if let Some(cause) = solvers.filter_map(|solver| solver.plugins.why_bound_here()).next() {
            bail!("Slurm's jobs cannot make these runs: {cause}");
        }
        let (settings, threads) = (experiment.slurm.clone(), experiment.plan.threads());
        let stated = settings.cpus_per_task.map(|cpus| cpus.get() as usize);
        let jobs = overrides.jobs.unwrap_or((stated.unwrap_or(1) / threads).max(1));
        experiment.plan.jobs = Some(jobs);
        let cpus = stated.unwrap_or(jobs * threads);
        let allotted = settings.memory.of_task(cpus);
        experiment.plan.host = Host::SlurmTask { cpus, memory: allotted };
        let memory = memory_needed(experiment)
            .filter(|_| settings.memory == Memory::Unstated && !scheduler::ignores_memory());
        if experiment.plan.limits.memory.is_none() && allotted.is_none() {
            let warning = "the memory limit will differ from node to node; set `memory` under [limits]";
            experiment.warnings.push(warning.into());
        }
        let ids = |set: &experiment::Dataset| {
            set.instances.iter().map(|instance| instance.id().to_owned()).collect()
        };
        let order = TaskInput {
            build: build().into(),
            config: config.snapshot(),
            overrides: Overrides { jobs: Some(jobs), rerun: Vec::new(), ..overrides },
            shards: settings.shards.unwrap_or(DEFAULT_SHARDS),
            datasets: experiment.manifest().datasets,
            ids: experiment.plan.datasets.iter().map(ids).collect(),
            plugins: registry.loaded.clone(),
            options: options(experiment),
        };
        Ok(Self { order, settings, name: experiment.name.clone(), cpus, memory, out: path::absolute(out)? })
    }

    /// The options of the job array, which has a task for each shard with a missing run.
    pub(crate) fn array_options(&self, experiment: &Experiment, resumption: &Resumption) -> Vec<OsString> {
        let shards = Vec::from_iter(resumption.unfinished_shards(experiment, self.order.shards));
        let ranges = shards.chunk_by(|a, b| a + 1 == *b).map(|range| match range {
            [first, .., last] => format!("{first}-{last}"),
            _ => range[0].to_string(),
        });
        let throttle = self.settings.at_once.map(|count| format!("%{count}")).unwrap_or_default();
        let array = format!("--array={}{throttle}", ranges.collect::<Vec<_>>().join(","));
        let memory = self.memory.map(|mebibytes| format!("--mem={mebibytes}M"));
        let mut own = vec![array, format!("--cpus-per-task={}", self.cpus)];
        // A CPU may be a hardware thread, and two timed runs on one core would slow each other.
        own.extend((!self.settings.places_threads).then(|| "--threads-per-core=1".into()));
        let mut options = self.options(&self.name, "task-%A-%a.log", own);
        options.extend(memory.map(OsString::from));
        options
    }

    /// Returns the ids of the array and of the merge.
    pub(crate) fn submit(
        &self,
        experiment: &Experiment,
        resumption: &Resumption,
        folder: Folder,
    ) -> Result<[u64; 2]> {
        resumption.drop_replaced(experiment, &folder)?;
        self.write(ORDER_FILE, &serde_json::to_string_pretty(&self.order)?)?;
        self.write(SCRIPT_FILE, include_str!("job.sh"))?;
        let array = self
            .start(self.array_options(experiment, resumption), "task")
            .map_err(|error| self.explain(error))?;
        self.write(IDS_FILE, &format!("{array}\n"))?;
        // The merge may start at once, and needs the folder.
        drop(folder);
        // After any ending, so that a killed task's finished runs are merged too.
        let own = vec![format!("--dependency=afterany:{array}"), "--cpus-per-task=1".into()];
        let merge = self.start(self.options(&format!("{}-merge", self.name), "merge-%j.log", own), "merge");
        let merge = merge.with_context(|| {
            format!("job {array} is submitted, but not its merge; repeat the command once it has ended")
        })?;
        self.write(IDS_FILE, &format!("{array}\n{merge}\n"))?;
        Ok([array, merge])
    }

    pub(crate) fn logs(out: &Path) -> PathBuf {
        out.join(JOBS_FOLDER)
    }

    /// Slurm's refusals name neither its limit nor the option that we have added.
    fn explain(&self, refusal: anyhow::Error) -> anyhow::Error {
        let (words, shards) = (refusal.to_string().to_lowercase(), self.order.shards);
        let size = words.contains("array").then(scheduler::max_array_size).flatten();
        let advice = match (size, self.memory) {
            (Some(..=1), _) => {
                "This cluster's MaxArraySize allows no job array; use --shard in jobs of your own".into()
            }
            (Some(size), _) if shards.get() >= size => format!(
                "`shards` is {shards}, but this cluster's MaxArraySize is {size}; set `shards` under [slurm] to {} or less",
                size - 1
            ),
            (_, Some(mebibytes)) if words.contains("mem") => format!(
                "--mem={mebibytes}M comes from the memory limit; lower that, or under [slurm] set `mem`, to false for none"
            ),
            _ => return refusal,
        };
        anyhow!("{refusal}\n{advice}")
    }

    /// Of two equal options the later counts, so the user's may replace the job's name.
    fn options(&self, name: &str, log: &str, own: Vec<String>) -> Vec<OsString> {
        let logs = Self::logs(&self.out).to_string_lossy().replace('%', "%%");
        let named = [format!("--job-name={name}"), format!("--output={logs}/{log}")];
        own.into_iter().chain(named).chain(self.settings.options.clone()).map(OsString::from).collect()
    }

    fn start(&self, mut arguments: Vec<OsString>, role: &str) -> Result<u64> {
        let script = Self::logs(&self.out).join(SCRIPT_FILE);
        arguments.push(script.into());
        arguments.extend(remote_command()?);
        arguments.extend(["slurm-job".into(), role.into(), self.out.clone().into()]);
        scheduler::submit(&arguments)
    }

    fn write(&self, name: &str, content: &str) -> Result<()> {
        let (folder, path) = (Self::logs(&self.out), Self::logs(&self.out).join(name));
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, content));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

fn options(experiment: &Experiment) -> Vec<String> {
    experiment.plan.solvers.iter().map(|solver| solver.options.to_string()).collect()
}

/// The mebibytes that a task needs, if the runs have a limit. Each is allowed what an isolated one is.
fn memory_needed(experiment: &Experiment) -> Option<u64> {
    let plan = &experiment.plan;
    let runs = isolated::allowance(plan.limits.memory?).saturating_mul(plan.jobs() as u64);
    let files: u64 = experiment.sources.values().map(|source| source.bytes() as u64).sum();
    let beside = OWN_BYTES + isolated::LOADED_PER_FILE_BYTE * files + plan.table_bytes(plan.runs());
    Some(runs.saturating_add(beside).div_ceil(1 << 20))
}

/// Makes the missing runs of this task's shard, and returns how many they were.
pub(crate) fn run_task(registry: &Registry, out: &Path) -> Result<usize> {
    let path = Submission::logs(out).join(ORDER_FILE);
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let order = serde_json::from_str::<TaskInput>(&text).ok().filter(|order| order.build == build());
    let order = order.context("searchlab has been rebuilt since the submission; submit again")?;
    let index = env::var("SLURM_ARRAY_TASK_ID").ok().and_then(|index| index.parse().ok());
    let shard = Shard { index: index.context("this is no task of a job array")?, count: order.shards };

    let registry = &registry.clone().with_plugins(&order.plugins).map_err(anyhow::Error::msg)?;
    let overrides = Overrides { shard: Some(shard), ..order.overrides };
    let mut experiment = Experiment::new(registry, &Config::restore(registry, order.config)?, &overrides)?;
    for (dataset, ids) in experiment.plan.datasets.iter_mut().zip(&order.ids) {
        leave_out_new_instances(dataset, ids, &order.datasets);
    }
    let datasets = experiment.manifest().datasets;
    ensure!(datasets == order.datasets, "a dataset has changed since the submission; submit again");
    ensure!(
        options(&experiment) == order.options,
        "a plugin or a model has changed since the submission; submit again"
    );
    let folder = Folder::claim(&Submission::logs(out).join(format!("{SHARD_PREFIX}{}", shard.index)))?;
    let mut resumption = Resumption::new(&experiment, &folder, folder.results()?)?;
    for row in Folder::inspect(out)?.results()?.unwrap_or_default().rows {
        resumption.share.mark_finished(row.key());
    }
    let missing = resumption.share.missing();
    experiment.plan.check_room()?;
    resumption.evaluate(registry, &experiment)?;
    resumption.ready_tables(|_| {})?;
    resumption.complete(&folder, |_| {})?;
    Ok(missing)
}

/// Makes a dataset what it was at the submission, as far as hashes can then show that it is.
fn leave_out_new_instances(dataset: &mut experiment::Dataset, ids: &[String], submitted: &[Dataset]) {
    if let Some(then) = submitted.iter().find(|then| then.name == dataset.name && !then.hashes.is_empty()) {
        let positions: HashMap<_, _> = ids.iter().map(String::as_str).zip(0_usize..).collect();
        dataset.instances.retain(|instance| positions.contains_key(instance.id()));
        dataset.instances.sort_by_key(|instance| positions[instance.id()]);
        dataset.sha256.clone_from(&then.sha256);
    }
}
