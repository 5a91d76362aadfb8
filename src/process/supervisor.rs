//! The process that stands between searchlab and a program.
//!
//! It reads a job as one line, prints the program's process group, and later prints how the program finished.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use nix::sys::signal::{SigSet, Signal};
use nix::unistd::Pid;

use super::family::{self, Family};
use super::last_line::TailReader;
use super::{Ending, Finished, Job, Output, Usage, paused};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);

enum Event {
    Exited(io::Result<ExitStatus>, Duration),
    SearchlabGone,
}

/// All that a process started with [`SUPERVISOR_FLAG`](super::SUPERVISOR_FLAG) does.
pub(crate) fn supervise() -> Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;
    family::adopt_orphans();
    // This starts the count.
    paused();
    let start = Instant::now();
    let spawned = spawn(&job);
    writeln!(io::stdout(), "{}", spawned.as_ref().map_or(0, Child::id)).ok();
    let finished = match spawned {
        Ok(child) => watch(&job, child, start)?,
        Err(cause) => Some(Finished { ending: Ending::Unstarted(cause.to_string()), ..Finished::default() }),
    };
    let report = serde_json::to_string(&finished)?;
    if finished.is_none() || writeln!(io::stdout(), "{report}").is_err() {
        fs::remove_dir_all(&job.scratch).ok();
    }
    Ok(())
}

fn spawn(job: &Job) -> io::Result<Child> {
    Command::new(&job.command[0])
        .args(&job.command[1..])
        .current_dir(&job.working_folder)
        .env("TMPDIR", &job.scratch)
        .envs(job.environment.iter().cloned())
        .process_group(0)
        .stdin(File::open(&job.input)?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
}

/// Returns nothing if searchlab has gone.
fn watch(job: &Job, mut child: Child, start: Instant) -> Result<Option<Finished>> {
    // `killall searchlab` must leave us time to end the program, which would have inherited an earlier mask.
    SigSet::from_iter([Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP]).thread_block().ok();
    let program = Pid::from_raw(child.id() as i32);
    let mut family = Family::new(program);
    let output = TailReader::start(child.stdout.take().expect("it is piped"), &job.tags);
    let complaints = TailReader::start(child.stderr.take().expect("it is piped"), &[]);
    let events = listen(child, start);

    let (mut within_memory, mut limit) = (Output::default(), None);
    let (mut sampled, mut stopped) = (Instant::now(), Duration::ZERO);
    let (mut exit, mut is_wanted, mut is_warned) = (None, true, false);
    while limit.is_none() {
        let deadline =
            job.wall.map(|wall| wall.saturating_sub(job.grace.filter(|_| !is_warned).unwrap_or_default()));
        let left = deadline.map_or(Duration::MAX, |deadline| deadline.saturating_sub(start.elapsed()));
        match events.recv_timeout(left.min(SAMPLE_INTERVAL)) {
            Ok(Event::Exited(status, wall)) => exit = Some((status?, wall)),
            Ok(Event::SearchlabGone) => is_wanted = false,
            Err(_) => {}
        }
        // SIGTERM ends a wrapping script at once, while the solver that it started is still to print.
        if !is_wanted || exit.is_some() && (!is_warned || output.is_closed()) {
            break;
        }
        let (printed, usage) = (output.so_far(), family.sample(start.elapsed()));
        limit = job.limit_reached(usage);
        if !is_warned && job.is_within_grace(usage) {
            family.signal(Signal::SIGTERM);
            is_warned = true;
        }
        let interval = std::mem::replace(&mut sampled, Instant::now()).elapsed();
        if family.is_stopped() {
            stopped += interval;
        }
        if limit != Some(Ending::OutOfMemory) {
            within_memory = printed;
        }
    }
    if exit.is_none() {
        family.signal(Signal::SIGKILL);
    }
    let (status, wall) = loop {
        match exit.map_or_else(|| events.recv(), |(status, wall)| Ok(Event::Exited(Ok(status), wall))) {
            Ok(Event::Exited(status, wall)) => break (status?, wall),
            Ok(Event::SearchlabGone) => is_wanted = false,
            Err(_) => bail!("lost track of the program"),
        }
    };
    let paused = paused().max(stopped);
    let usage = family.end(if is_warned { start.elapsed() } else { wall });
    // A program can pass a limit and finish between two samples.
    let (ending, output) = match limit.or_else(|| job.limit_reached(usage)) {
        Some(limit) => (limit, within_memory),
        // How it exits is then our doing, and a signal may have cut its last line.
        None if is_warned && status.code().is_none() => (Ending::OutOfTime, output.so_far()),
        None if is_warned => (Ending::OutOfTime, output.finish()),
        None => (ending(status), output.finish()),
    };
    Ok(is_wanted.then(|| Finished { ending, usage, output, complaint: complaints.finish().last, paused }))
}

fn listen(mut child: Child, start: Instant) -> Receiver<Event> {
    let (exited, events) = mpsc::channel();
    let gone = exited.clone();
    thread::spawn(move || exited.send(Event::Exited(child.wait(), start.elapsed())));
    thread::spawn(move || {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        gone.send(Event::SearchlabGone)
    });
    events
}

fn ending(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Success,
        Some(code) => Ending::Status(code),
        None => Ending::Signal(status.signal().unwrap_or(0)),
    }
}

impl Job {
    fn is_within_grace(&self, usage: Usage) -> bool {
        let Some((grace, wall)) = self.grace.zip(self.wall) else { return false };
        let of_cpu = self.cpu.map_or(0.0, |cpu| usage.cpu.div_duration_f64(cpu));
        let spent = usage.wall.div_duration_f64(wall).max(of_cpu);
        spent >= 1.0 - grace.div_duration_f64(wall)
    }

    fn limit_reached(&self, usage: Usage) -> Option<Ending> {
        let passed = |limit: Option<Duration>, spent| limit.is_some_and(|limit| spent >= limit);
        if self.memory.is_some_and(|limit| usage.peak_bytes > limit) {
            Some(Ending::OutOfMemory)
        } else {
            (passed(self.wall, usage.wall) || passed(self.cpu, usage.cpu)).then_some(Ending::OutOfTime)
        }
    }
}
