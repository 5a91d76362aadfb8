//! Runs a program under limits, measures it, and leaves nothing of it behind.
//!
//! Each program gets a supervisor: this binary again, in a process of its own. It outlives a `kill -9` of
//! searchlab, so it can always end the program. And Linux counts the memory of the process that starts a
//! program towards the program's peak, so that process has to be small.

mod family;
mod last_line;
mod memory;
mod pauses;
mod supervisor;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};

pub(crate) use last_line::{Line, Output};
pub(crate) use pauses::paused;
pub(crate) use supervisor::supervise;

/// The only argument of a supervisor.
pub(crate) const SUPERVISOR_FLAG: &str = "--searchlab-supervisor";

/// A scheduler or a shutdown signals every process in turn. If that has reached the program, searchlab waits
/// this long for its own turn, so that an interrupted run does not become a row.
const SHUTDOWN: Duration = Duration::from_secs(1);

/// A program to run, and what it may spend.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Job {
    /// The program, then its arguments.
    pub command: Vec<OsString>,
    pub working_folder: OsString,
    /// What it gets beside our own environment.
    pub environment: Vec<(String, OsString)>,
    /// The file that is its standard input.
    pub input: OsString,
    /// Its `TMPDIR`, which the supervisor removes if searchlab has gone.
    pub scratch: OsString,
    pub wall: Option<Duration>,
    pub cpu: Option<Duration>,
    pub memory: Option<u64>,
    /// What it has left of `wall`, and in proportion of `cpu`, when it gets SIGTERM.
    pub grace: Option<Duration>,
    /// The starts of the lines of standard output that are kept beside the last.
    pub tags: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub ending: Ending,
    pub usage: Usage,
    /// Standard output. At a limit, it has only the lines known to have been printed within it.
    pub output: Output,
    /// The last line of standard error.
    pub complaint: Line,
    /// For how long the program was suspended. Ctrl-Z does not reach it.
    pub paused: Duration,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    #[default]
    Success,
    OutOfTime,
    OutOfMemory,
    Status(i32),
    Signal(i32),
    /// The system's reason why it could not be started.
    Unstarted(String),
    /// Its supervisor ended first.
    Lost,
}

/// Of a program and all its descendants.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Job {
    /// Whatever the program does, it is a result. An error is the machine's, such as a lack of processes.
    pub(crate) fn run(&self) -> Result<Finished> {
        // macOS cannot make a pipe private in one step, and another thread's child must not inherit ours.
        static SPAWNING: Mutex<()> = Mutex::new(());
        let mut command = Command::new(own_binary()?);
        // In a group of its own, it is spared by Ctrl-C.
        command.arg(SUPERVISOR_FLAG).process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let spawning = SPAWNING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut supervisor = command.spawn().context("cannot start a process")?;
        drop(spawning);

        // The system closes this pipe however searchlab ends, which tells the supervisor.
        let mut lifeline = supervisor.stdin.take().expect("it is piped");
        lifeline.write_all((serde_json::to_string(self)? + "\n").as_bytes()).ok();
        let mut lines = BufReader::new(supervisor.stdout.take().expect("it is piped")).lines();
        let mut next_line = || lines.next().and_then(Result::ok).unwrap_or_default();
        let group = next_line().parse().ok().filter(|&id| id > 1).map(Pid::from_raw);
        let finished = serde_json::from_str(&next_line()).unwrap_or_else(|_| {
            group.map(|group| killpg(group, Signal::SIGKILL));
            Finished { ending: Ending::Lost, ..Finished::default() }
        });
        drop(lifeline);
        supervisor.wait()?;
        let stops =
            [Signal::SIGTERM, Signal::SIGKILL, Signal::SIGINT, Signal::SIGHUP].map(|stop| stop as i32);
        // A shell reports the signal that ended its child as a status.
        let was_stopped =
            |&stop: &i32| [Ending::Signal(stop), Ending::Status(128 + stop)].contains(&finished.ending);
        if stops.iter().any(was_stopped) || finished.ending == Ending::Lost {
            thread::sleep(SHUTDOWN);
        }
        Ok(finished)
    }
}

impl Finished {
    /// How it failed, with its last words, or nothing if it succeeded or reached a limit.
    pub(crate) fn failure(&self) -> Option<String> {
        let how = match &self.ending {
            Ending::Success | Ending::OutOfTime | Ending::OutOfMemory => return None,
            Ending::Status(status) => format!("exited with status {status}"),
            &Ending::Signal(number) => {
                format!("killed by {}", Signal::try_from(number).map_or("a signal", Signal::as_str))
            }
            Ending::Unstarted(cause) => {
                format!("cannot start it, or the interpreter on its #! line: {cause}")
            }
            Ending::Lost => "its supervising process ended early".into(),
        };
        let last_words = self.complaint.excerpt();
        Some(if self.complaint.text.is_empty() { how } else { format!("{how}: {last_words}") })
    }
}

/// On Linux this is the running binary, even if a rebuild has replaced its file.
pub(crate) fn own_binary() -> io::Result<PathBuf> {
    let running = PathBuf::from("/proc/self/exe");
    if running.exists() { Ok(running) } else { env::current_exe() }
}
