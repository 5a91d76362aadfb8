//! `searchlab run`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use super::report::note_move;
use crate::Registry;
use crate::cli::argument::{self, Period, Reading};
use crate::cli::{Status, output, tables};
use crate::experiment::slurm::{self, Submission};
use crate::experiment::{Config, Experiment, Folder, Overrides, Resumption};
use crate::input::printable;
use crate::results::Shard;
use crate::text::{bytes, grouped, plural, time};

/// Run or resume an experiment, and write its report
#[derive(Args)]
#[command(after_help = include_str!("../help/run.txt"))]
pub(crate) struct Arguments {
    /// The experiment's TOML file [default: the quick experiment that is built in]
    experiment: Option<PathBuf>,

    /// Use this file in place of the config's datasets; may be repeated
    #[arg(long = "dataset", value_name = "FILE")]
    datasets: Vec<PathBuf>,

    /// Make only the runs on this instance; may be repeated
    #[arg(long = "id", value_name = "ID")]
    ids: Vec<String>,

    /// Where to write the results [default: results/NAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Runs side by side [default: the physical cores, divided by the largest `threads` option]
    #[arg(long, value_name = "N", value_parser = argument::jobs)]
    jobs: Option<usize>,

    /// Check the config and show the runs and their worst-case time and memory, but run and write nothing
    #[arg(long)]
    dry_run: bool,

    /// Move the folder's old results into a subfolder, and start again
    #[arg(long)]
    fresh: bool,

    /// Redo one strategy's runs, and move its old rows into a subfolder; may be repeated
    #[arg(long, value_name = "SPEC", conflicts_with = "fresh")]
    rerun: Vec<String>,

    /// Make only share I of N of the runs, by default into results/NAME/shard-I-of-N; `report` merges them
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Submit the missing runs as a Slurm job array, set up by the config's `slurm` table, and then their merge
    #[arg(long, conflicts_with = "shard")]
    slurm: bool,

    #[command(flatten)]
    period: Period,

    #[command(flatten)]
    reading: Reading,
}

/// `publish` is given the folder once all its runs are made.
pub(crate) fn run(
    registry: &Registry,
    arguments: Arguments,
    publish: impl FnOnce(&Registry, &Path) -> Result<Status>,
) -> Result<Status> {
    let Arguments { experiment, out, dry_run, fresh, slurm, period, reading, .. } = arguments;
    let config = experiment.map_or_else(|| Config::quick(registry), |path| Config::read(registry, &path))?;
    let registry = &config.load_plugins(registry)?;
    let overrides = Overrides {
        datasets: arguments.datasets,
        switches: reading.switches.0,
        domain: reading.domain,
        dates: period.range()?,
        ids: arguments.ids,
        jobs: arguments.jobs,
        rerun: arguments.rerun,
        shard: arguments.shard,
    };
    let mut experiment = Experiment::new(registry, &config, &overrides)?;
    let out = out.unwrap_or_else(|| default_folder(&experiment));
    let submission =
        slurm.then(|| Submission::new(registry, &mut experiment, &config, overrides, &out)).transpose()?;

    let folder = if dry_run { Folder::inspect(&out)? } else { Folder::claim(&out)? };
    note_move(folder.moved_to.clone());
    if !fresh {
        folder.check_report_is_of(&experiment.name)?;
    }
    if !dry_run {
        slurm::refuse_if_queued(&folder)?;
        output::warn(if fresh { Vec::new() } else { slurm::collect(&folder)? });
    }
    let mut resumption = Resumption::new(&experiment, &folder, if fresh { None } else { folder.results()? })?;
    if resumption.share.missing() + resumption.unconfirmed() > 0 {
        experiment.plan.check_room()?;
    }
    output::warn([experiment.plan.warnings(), experiment.warnings.clone()].concat());
    output::warn(resumption.warnings.clone());
    let headline = headline(&experiment, &resumption, &out);
    let submission = submission.filter(|_| resumption.share.missing() > 0);
    if dry_run {
        output::print(&format!("{headline}{}", forecast(&experiment, &resumption)))?;
        if let Some(submission) = submission {
            let options = submission.array_options(&experiment, &resumption).join(" ".as_ref());
            output::print(&format!("Options for sbatch: {}\n", options.display()))?;
        }
        return Ok(Status::Done);
    }
    if let runs @ 1.. = resumption.unconfirmed() {
        output::note(&format!(
            "Checking the rows of another build, by making {} again.",
            plural(runs, "run")
        ));
    }
    resumption.recheck()?;
    note_move(if fresh { folder.set_aside()? } else { resumption.set_aside_replaced(&folder)? });
    output::note(&headline);
    if let Some(submission) = submission {
        let [array, merge] = submission.submit(&experiment, &resumption, folder)?;
        let (out, logs) = (out.display(), Submission::logs(&out));
        output::print(&format!(
            "Submitted job array {array}. Job {merge} will then merge it and write the report to {out}.\nLogs: {}\n",
            logs.display()
        ))?;
        return Ok(Status::Done);
    }

    resumption.evaluate(registry, &experiment)?;
    resumption.ready_tables(tables::announcer())?;
    let bar = output::progress_bar(resumption.share.missing());
    resumption.complete(&folder, move |row| {
        bar.set_message(printable(&format!("{} {}", row.dataset, row.instance)));
        bar.inc(1);
    })?;
    publish(registry, &out)
}

fn default_folder(experiment: &Experiment) -> PathBuf {
    let mut folder = Path::new("results").join(&experiment.name);
    folder.extend(experiment.shard.map(|Shard { index, count }| format!("shard-{index}-of-{count}")));
    folder
}

fn headline(experiment: &Experiment, resumption: &Resumption, out: &Path) -> String {
    let (plan, total, missing) = (&experiment.plan, resumption.share.total(), resumption.share.missing());
    let budget = plan.budget();
    let limits = [
        budget.time.map(|limit| time(limit.as_secs_f64() * 1e3)),
        budget.expansions.map(|limit| plural(limit as usize, "expansion")),
        budget.memory.map(|limit| bytes(limit as f64)),
    ];
    let limits: Vec<_> = limits.into_iter().flatten().collect();
    let mut text = format!(
        "{}{}: {}, {} at a time, into {}\nLimits of a run: {}\n",
        experiment.name,
        experiment.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default(),
        plural(total, "run"),
        plan.jobs(),
        out.display(),
        if limits.is_empty() { "a share of the node's memory".into() } else { limits.join(", ") },
    );
    if total == 0 {
        text += "There are more shards than instances, and this one has none.\n";
    } else if missing == 0 {
        text += "Every run is already done; --fresh starts again.\n";
    } else if missing < total {
        let (done, missing) = (grouped((total - missing) as u64), grouped(missing as u64));
        text += &format!("Resuming: {done} already done, {missing} to run.\n");
    }
    if resumption.outgrown > 0 {
        let runs = plural(resumption.outgrown, "run");
        text +=
            &format!("The default memory limit has grown, so {runs} that it held back will be made again.\n");
    }
    text
}

fn forecast(experiment: &Experiment, resumption: &Resumption) -> String {
    let (plan, runs) = (&experiment.plan, resumption.share.missing());
    let (duration, memory) = plan.worst_case(runs);
    let duration = duration.map_or_else(|| "no limit on time".into(), span);
    let memory =
        memory.map_or_else(|| "no limit on memory".into(), |limit| bytes(limit as f64) + " of memory");
    let mut text = format!("Worst case for {}: {duration}, and {memory}", plural(runs, "run"));
    if let size @ 1.. = plan.table_bytes(runs) {
        text += &format!(", with {} for shared tables and their building", bytes(size as f64));
    }
    if let runs @ 1.. = resumption.unconfirmed() {
        text += &format!(
            "\nFirst, the rows of another build are checked by making {} again.",
            plural(runs, "run")
        );
    }
    text += "\n\nDatasets:\n";
    for dataset in &plan.datasets {
        let (domain, size) = (dataset.puzzle.name(), plural(dataset.instances.len(), "instance"));
        let covered = experiment.presentation.reference_of(domain, &dataset.name);
        let covered = covered.map_or_else(String::new, |reference| {
            let count = dataset.instances.iter().filter(|it| reference.known.contains_key(it.id())).count();
            format!(", of which the reference covers {}", grouped(count as u64))
        });
        let options: Vec<_> = dataset.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let options =
            if options.is_empty() { String::new() } else { format!(" with {}", options.join(", ")) };
        text += &format!("  {} as {domain}{}: {size}{covered}\n", dataset.name, printable(&options));
    }
    text += "Strategies:\n";
    plan.labels().iter().fold(text, |text, label| format!("{text}  {label}\n"))
}

fn span(duration: Duration) -> String {
    match duration.as_secs() {
        0..120 => time(duration.as_secs_f64() * 1e3),
        seconds @ 120..7200 => format!("{} min", seconds.div_ceil(60)),
        seconds => format!("{} h {} min", seconds / 3600, seconds % 3600 / 60),
    }
}
