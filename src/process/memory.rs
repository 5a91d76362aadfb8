//! The memory that several processes hold together.

use std::fs;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Each process's resident memory, which counts a shared page in full.
pub(super) fn resident<'a>(system: &'a System, members: &'a [Pid]) -> impl Iterator<Item = u64> + 'a {
    members.iter().filter_map(|&id| system.process(id)).map(Process::memory)
}

/// Counts a page that they share once. The system walks through all their pages for this, so it takes time.
pub(super) fn together(system: &mut System, members: &[Pid]) -> u64 {
    let shares: Vec<_> = members.iter().map(|&id| proportional_share(id)).collect();
    // One whose share is not known counts in full, but not if the reason is that it has just ended.
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(members), true, wanted);
    let held = |(&id, share): (&Pid, Option<u64>)| share.or_else(|| Some(system.process(id)?.memory()));
    members.iter().zip(shares).filter_map(held).sum()
}

/// The proportional set size: each resident page, divided by the processes that map it. Only Linux tells.
fn proportional_share(id: Pid) -> Option<u64> {
    let account = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let kibibytes = account.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
