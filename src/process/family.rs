//! A program and its descendants, as the supervisor sees them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, getpgid};
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{Usage, memory};

/// Looking through all the machine's processes for new members gets one part in this many of the time.
const CENSUS_PARTS: u32 = 50;
/// Likewise for finding out which pages the members share.
const WEIGHING_PARTS: u32 = 10;
/// That is not worth it unless it could raise the peak by one part in this many, as a wrapping script cannot.
const PRECISION: u64 = 32;
/// How long to wait for a process that does not die, as when it is stuck on a network disk.
const PATIENCE: Duration = Duration::from_secs(5);
const RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(super) struct Family {
    group: Pid,
    system: Option<System>,
    members: Vec<sysinfo::Pid>,
    next_census: Instant,
    next_weighing: Instant,
    /// Of the dead too.
    cpu_ms: HashMap<sysinfo::Pid, u64>,
    peak_bytes: u64,
}

/// Makes this process the parent of its orphaned descendants, so that none can hide. Only Linux can.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true).ok();
}

impl Family {
    /// `group` is the program's id, and its process group's.
    pub fn new(group: Pid) -> Self {
        let (next_census, next_weighing) = (Instant::now(), Instant::now());
        Self {
            group,
            system: None,
            members: Vec::new(),
            next_census,
            next_weighing,
            cpu_ms: HashMap::new(),
            peak_bytes: 0,
        }
    }

    /// What it has spent so far, as far as samples can tell.
    pub fn sample(&mut self, wall: Duration) -> Usage {
        if Instant::now() >= self.next_census {
            self.census();
        }
        if let Some(system) = &mut self.system {
            let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, wanted);
            let members = || self.members.iter().filter_map(|&id| system.process(id));
            self.cpu_ms.extend(members().map(|member| (member.pid(), member.accumulated_cpu_time())));
        }
        self.weigh();
        self.sampled(wall)
    }

    /// Whether a signal had stopped the program itself at the last sample.
    pub fn is_stopped(&self) -> bool {
        let id = sysinfo::Pid::from_u32(self.group.as_raw() as u32);
        let program = self.system.as_ref().and_then(|system| system.process(id));
        program.is_some_and(|program| program.status() == ProcessStatus::Stop)
    }

    /// Signals the program's group, and the program if it has moved to another.
    pub fn signal(&self, signal: Signal) {
        killpg(self.group, signal).ok();
        if getpgid(Some(self.group)).is_ok_and(|group| group != self.group) {
            kill(self.group, signal).ok();
        }
    }

    /// Ends whatever is left once the program has been waited for, and returns what they all spent.
    pub fn end(mut self, wall: Duration) -> Usage {
        killpg(self.group, Signal::SIGKILL).ok();
        let start = Instant::now();
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG))
            && start.elapsed() < PATIENCE
        {
            if status == WaitStatus::StillAlive {
                // It is either dying, or has left the group.
                self.census();
                self.members.iter().for_each(|&member| _ = kill(raw(member), Signal::SIGKILL));
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        // The system's account is exact, but has the peak of the largest process rather than of their sum.
        let mut usage = self.sampled(wall);
        if let Ok(account) = getrusage(UsageWho::RUSAGE_CHILDREN) {
            let micros = (account.user_time() + account.system_time()).num_microseconds();
            usage.cpu = usage.cpu.max(Duration::from_micros(micros as u64));
            usage.peak_bytes = usage.peak_bytes.max(account.max_rss() as u64 * RSS_UNIT);
        }
        usage
    }

    fn sampled(&self, wall: Duration) -> Usage {
        Usage { wall, cpu: Duration::from_millis(self.cpu_ms.values().sum()), peak_bytes: self.peak_bytes }
    }

    /// The members together hold at least as much as the largest, and at most their sum.
    fn weigh(&mut self) {
        let Some(system) = &mut self.system else { return };
        self.peak_bytes = memory::resident(system, &self.members).fold(self.peak_bytes, u64::max);
        let (start, sum) = (Instant::now(), memory::resident(system, &self.members).sum::<u64>());
        if start < self.next_weighing || sum <= self.peak_bytes + self.peak_bytes / PRECISION {
            return;
        }
        // Members are read in turn, and the share of one that ends meanwhile counts again in the later ones'.
        // So a new peak must be seen twice.
        let first = memory::together(system, &self.members);
        if first > self.peak_bytes {
            self.peak_bytes = self.peak_bytes.max(first.min(memory::together(system, &self.members)));
        }
        self.next_weighing = start + start.elapsed() * WEIGHING_PARTS;
    }

    fn census(&mut self) {
        let start = Instant::now();
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let supervisor = sysinfo::Pid::from_u32(std::process::id());
        let parent = |id: &sysinfo::Pid| system.process(*id)?.parent();
        let is_member = |id: &sysinfo::Pid| {
            // The list is not taken at one instant, so reused ids could make a cycle.
            let mut ancestors = std::iter::successors(parent(id), parent).take(system.processes().len());
            ancestors.any(|ancestor| ancestor == supervisor) || getpgid(Some(raw(*id))) == Ok(self.group)
        };
        self.members = system.processes().keys().copied().filter(is_member).collect();
        self.next_census = start + start.elapsed() * CENSUS_PARTS;
    }
}

fn raw(id: sysinfo::Pid) -> Pid {
    Pid::from_raw(id.as_u32() as i32)
}
