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
use nix::sys::signal::{SigSet, Signal, kill};
use nix::unistd::Pid;

use super::family::{self, Family};
use super::last_line::Follower;
use super::{Ending, Finished, Job, Line, Usage};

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
    let output = Follower::start(child.stdout.take().expect("it is piped"));
    let complaints = Follower::start(child.stderr.take().expect("it is piped"));
    let events = listen(child, start);

    let (mut within_memory, mut limit) = (Line::default(), None);
    let exit = loop {
        let left = job.wall.map_or(Duration::MAX, |wall| wall.saturating_sub(start.elapsed()));
        if let Ok(event) = events.recv_timeout(left.min(SAMPLE_INTERVAL)) {
            break Some(event);
        }
        let printed = output.so_far();
        limit = job.limit_reached(family.sample(start.elapsed()));
        if limit != Some(Ending::OutOfMemory) {
            within_memory = printed;
        }
        if limit.is_some() {
            break None;
        }
    };
    let mut is_wanted = !matches!(exit, Some(Event::SearchlabGone));
    let mut exit = exit.filter(|_| is_wanted);
    if exit.is_none() {
        family.kill_group();
        // It may have moved to another group.
        kill(program, Signal::SIGKILL).ok();
    }
    let (status, wall) = loop {
        match exit.take().or_else(|| events.recv().ok()) {
            Some(Event::Exited(status, wall)) => break (status?, wall),
            Some(Event::SearchlabGone) => is_wanted = false,
            None => bail!("lost track of the program"),
        }
    };
    let usage = family.end(wall);
    // A program can pass a limit and finish between two samples.
    let (ending, output) = match limit.or_else(|| job.limit_reached(usage)) {
        Some(limit) => (limit, within_memory),
        None => (ending(status), output.finish()),
    };
    Ok(is_wanted.then(|| Finished { ending, usage, output, complaint: complaints.finish() }))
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
    fn limit_reached(&self, usage: Usage) -> Option<Ending> {
        let passed = |limit: Option<Duration>, spent| limit.is_some_and(|limit| spent >= limit);
        if self.memory.is_some_and(|limit| usage.peak_bytes > limit) {
            Some(Ending::OutOfMemory)
        } else {
            (passed(self.wall, usage.wall) || passed(self.cpu, usage.cpu)).then_some(Ending::OutOfTime)
        }
    }
}
