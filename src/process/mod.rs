//! Runs a program under limits, measures it, and leaves nothing of it behind.
//!
//! Each program gets a supervisor: this binary again, in a process of its own. It outlives a `kill -9` of
//! searchlab, so it can always end the program. And Linux counts the memory of the process that starts a
//! program towards the program's peak, so that process has to be small.

mod family;
mod last_line;
mod memory;
mod own;
mod pauses;
mod supervisor;

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};

use crate::search::{check_interruption, is_interrupted};

pub(crate) use last_line::{Line, Output};
pub use own::embed_in;
pub(crate) use own::{own_code, own_command, remote_command};
pub(crate) use pauses::paused;
pub(crate) use supervisor::supervise;

/// The only argument of a supervisor.
pub(crate) const SUPERVISOR_FLAG: &str = "--searchlab-supervisor";

/// A scheduler or a shutdown signals every process in turn. If that has reached the program, searchlab waits
/// this long for its own turn, so that an interrupted run does not become a row.
const SHUTDOWN: Duration = Duration::from_secs(1);

/// How often a wait for a program looks for an interruption.
const GLANCE: Duration = Duration::from_millis(50);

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
        let words = own_command(SUPERVISOR_FLAG)?;
        let mut command = Command::new(&words[0]);
        // In a group of its own, it is spared by Ctrl-C.
        command.args(&words[1..]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let spawning = SPAWNING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut supervisor = command.spawn().context("cannot start a process")?;
        drop(spawning);

        // The system closes this pipe however searchlab ends, which tells the supervisor.
        let mut lifeline = supervisor.stdin.take().expect("it is piped");
        lifeline.write_all((serde_json::to_string(self)? + "\n").as_bytes()).ok();
        let (told, (tell, heard)) = (supervisor.stdout.take().expect("it is piped"), mpsc::channel());
        let listen =
            move || BufReader::new(told).lines().map_while(Result::ok).try_for_each(|line| tell.send(line));
        thread::Builder::new().spawn(listen).context("cannot start a thread")?;
        let next_line = || loop {
            match heard.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
                line => return line.unwrap_or_default(),
            }
        };
        let group = next_line().parse().ok().filter(|&id| id > 1).map(Pid::from_raw);
        let finished = serde_json::from_str(&next_line()).unwrap_or_else(|_| {
            group.map(|group| killpg(group, Signal::SIGKILL));
            Finished { ending: Ending::Lost, ..Finished::default() }
        });
        drop(lifeline);
        supervisor.wait()?;
        check_interruption();
        let stops =
            [Signal::SIGTERM, Signal::SIGKILL, Signal::SIGINT, Signal::SIGHUP].map(|stop| stop as i32);
        // A shell reports the signal that ended its child as a status.
        let was_stopped =
            |&stop: &i32| [Ending::Signal(stop), Ending::Status(128 + stop)].contains(&finished.ending);
        if stops.iter().any(was_stopped) || finished.ending == Ending::Lost {
            thread::sleep(SHUTDOWN);
            check_interruption();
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
