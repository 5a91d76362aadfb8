//! What the machine has to offer.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
use rayon::{ThreadPool, ThreadPoolBuilder};
use sysinfo::{
    CpuRefreshKind, MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System,
};

use crate::harness::Solver;

/// The stack of a run: a main thread's, so that a strategy that recurses behaves the same here as in its own tests.
const STACK_BYTES: usize = 8 << 20;

/// The addresses that the program takes before any run. It is fixed, so that a default limit is the same every time.
const OWN_ADDRESSES: u64 = 64 << 20;
/// What threads set aside for their allocations gets one part in this many of the addresses.
const ARENA_PARTS: u64 = 8;

/// Where a plan's runs will take place.
#[derive(Clone, Copy)]
pub(crate) enum Host {
    ThisMachine,
    /// Not the login node, whose cores and memory say nothing of it.
    SlurmTask {
        cpus: usize,
        memory: Option<u64>,
    },
}

impl Host {
    pub(crate) fn cores(self) -> usize {
        match self {
            Self::ThisMachine => *CORES,
            Self::SlurmTask { cpus, .. } => cpus,
        }
    }

    /// One for each core, but no more than whose stacks take a quarter of the addresses.
    pub(crate) fn default_threads(self) -> usize {
        let addresses = address_limit().filter(|_| matches!(self, Self::ThisMachine));
        self.cores()
            .min(addresses.map_or(usize::MAX, |limit| (limit / 4 / STACK_BYTES as u64).max(1) as usize))
    }

    /// What is left for runs and tables once there are so many threads.
    pub(crate) fn memory(self, threads: usize) -> Option<u64> {
        match self {
            Self::ThisMachine => memory().into_iter().chain(free_addresses(threads)).min(),
            Self::SlurmTask { memory, .. } => memory,
        }
    }
}

pub(super) fn pool(jobs: usize) -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES).build();
    pool.with_context(|| format!("cannot start {jobs} threads; lower --jobs"))
}

/// Makes one run of a solver, on the kind of thread that it would have in an experiment.
pub(crate) fn alone<T: Send>(solver: &Solver, run: impl FnOnce() -> T + Send) -> Result<T> {
    Ok(if solver.plugins.is_empty() { pool(1)?.install(run) } else { run() })
}

/// The default limit of a run. Together they get half, and the rest is for datasets, rows and other programs.
pub(crate) fn default_memory(available: u64, jobs: usize) -> u64 {
    available / 2 / jobs as u64
}

/// The lower of `ulimit -v` and `ulimit -d`, if either is set.
fn address_limit() -> Option<u64> {
    let limits = [Resource::RLIMIT_AS, Resource::RLIMIT_DATA].into_iter().flat_map(getrlimit);
    limits.map(|(soft, _)| soft).filter(|&soft| soft != RLIM_INFINITY).min()
}

fn free_addresses(threads: usize) -> Option<u64> {
    let taken = (STACK_BYTES as u64).saturating_mul(threads as u64).saturating_add(OWN_ADDRESSES);
    // The program's share is an ample guess, which must not leave the runs nothing.
    address_limit().map(|limit| (limit - limit / ARENA_PARTS).saturating_sub(taken).max(limit / 8))
}

/// glibc sets 64 MiB of addresses aside for each thread that allocates, until none are left for the search. Under
/// a limit, this has threads share those arenas. Call it before the first thread starts.
pub(crate) fn share_arenas() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if let Some(limit) = address_limit() {
        let arenas = 1 + (limit / ARENA_PARTS / (64 << 20)).min(1024) as i32;
        // SAFETY: it takes two numbers, and only sets a parameter of the allocator under the allocator's own lock.
        #[allow(unsafe_code, reason = "glibc has no other way to set this in a running process")]
        unsafe {
            nix::libc::mallopt(nix::libc::M_ARENA_MAX, arenas);
        }
    }
}

/// The physical cores that this process may use. Two threads of one core would slow each other.
static CORES: LazyLock<usize> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    physical_cores().map_or(threads, |cores| cores.clamp(1, threads))
});

/// Only those of our own CPUs count, since a cluster job has a few of its node's.
#[cfg(target_os = "linux")]
fn physical_cores() -> Option<usize> {
    use nix::sched::{CpuSet, sched_getaffinity};

    let allowed = sched_getaffinity(nix::unistd::Pid::this()).ok()?;
    let cpus = (0..CpuSet::count()).filter(|&cpu| allowed.is_set(cpu) == Ok(true));
    cores_of(cpus, "/sys/devices/system/cpu".as_ref())
}

#[cfg(target_os = "linux")]
fn cores_of(cpus: impl Iterator<Item = usize>, devices: &std::path::Path) -> Option<usize> {
    let siblings = |cpu| std::fs::read(devices.join(format!("cpu{cpu}/topology/thread_siblings_list"))).ok();
    Some(crate::text::distinct(cpus.map(siblings).collect::<Option<Vec<_>>>()?).len())
}

#[cfg(not(target_os = "linux"))]
fn physical_cores() -> Option<usize> {
    System::physical_core_count().ok()
}

/// The bytes that this process may use: a container or a cluster job has less than the machine.
fn memory() -> Option<u64> {
    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let mut system = System::new_with_specifics(ram).ok()?;
    let cgroup = sysinfo::get_current_pid().ok().and_then(|id| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, nothing);
        system.process(id)?.cgroup_limits()
    });
    let limits = [cgroup, system.cgroup_limits()].into_iter().flatten().map(|limits| limits.total_memory);
    limits.chain(allotted_by_slurm()).chain([system.total_memory()]).filter(|&bytes| bytes > 0).min()
}

/// Not every cluster enforces it with a cgroup.
fn allotted_by_slurm() -> Option<u64> {
    let number = |name| std::env::var(name).ok()?.parse::<u64>().ok();
    let by_cpu = || number("SLURM_MEM_PER_CPU")?.checked_mul(number("SLURM_CPUS_ON_NODE")?);
    // A node without `RealMemory` is said to have 1 MiB.
    number("SLURM_MEM_PER_NODE").or_else(by_cpu).filter(|&mebibytes| mebibytes > 1)?.checked_mul(1 << 20)
}

pub(crate) fn cpu() -> String {
    let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing())).ok();
    let brand = system.and_then(|system| Some(system.cpus().first()?.brand().trim().to_owned()));
    brand.filter(|brand| !brand.is_empty()).unwrap_or_else(|| std::env::consts::ARCH.into())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn two_threads_of_a_core_count_once() {
        let devices = tempfile::tempdir().unwrap();
        for (cpu, siblings) in ["0,2", "1,3", "0,2", "1,3"].into_iter().enumerate() {
            let topology = devices.path().join(format!("cpu{cpu}/topology"));
            fs::create_dir_all(&topology).unwrap();
            fs::write(topology.join("thread_siblings_list"), siblings).unwrap();
        }
        let cores = |cpus: &[usize]| cores_of(cpus.iter().copied(), devices.path());
        assert_eq!([&[0, 1, 2, 3][..], &[0, 2], &[0, 1], &[9]].map(cores), [Some(2), Some(1), Some(2), None]);
    }
}
