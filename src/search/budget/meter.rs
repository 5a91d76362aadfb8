//! A run's budget, and every counter that is reported for it.

use std::any::Any;
use std::collections::TryReserveError;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use super::interruption::check_interruption;
use super::platform::Instant;

/// What one run may spend. The default is no limit at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Wall time, setup included.
    pub time: Option<Duration>,
    /// States expanded.
    pub expansions: Option<u64>,
    /// Bytes of memory. Containers and tables may hold seven eighths of it.
    pub memory: Option<u64>,
}

/// The part of a memory limit that can be leased. An eighth is left for the freed memory that the allocator keeps.
pub(crate) fn usable_bytes(limit: Option<u64>) -> u64 {
    limit.map_or(u64::MAX, |limit| limit - limit / 8)
}

/// The limit that a run has reached. Pass it up with `?`; the run keeps its best solution and bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::time`].
    Time,
    /// [`Limits::expansions`].
    Expansions,
    /// [`Limits::memory`], or the system refused an allocation.
    Memory,
}

/// A handle on one run's budget, shared by its domain, its containers and its threads.
#[derive(Clone)]
pub struct Meter(Arc<Counters>);

struct Counters {
    limits: Limits,
    usable_bytes: u64,
    started: Instant,
    /// The time that is not the run's.
    uncounted_ns: AtomicU64,
    expanded: AtomicU64,
    generated: AtomicU64,
    estimated: AtomicU64,
    worker_cpu_ns: AtomicU64,
    setup_ns: AtomicU64,
    bytes: Gauge,
    states: Gauge,
    /// Whether the run has wanted memory that it did not get.
    is_held_back: AtomicBool,
    tables: Mutex<Vec<Weak<dyn Any + Send + Sync>>>,
}

#[derive(Default)]
struct Gauge {
    now: AtomicU64,
    peak: AtomicU64,
}

impl Gauge {
    /// A peak is always followed by a fall or by the final reading, so only those look for one.
    fn lower(&self, amount: u64) {
        self.peak.fetch_max(self.now.fetch_sub(amount, Relaxed), Relaxed);
    }

    fn peak(&self) -> u64 {
        self.peak.load(Relaxed).max(self.now.load(Relaxed))
    }
}

/// What a run has spent.
pub(crate) struct Reading {
    pub expanded: u64,
    pub generated: u64,
    /// The estimates of successors that were computed.
    pub estimated: u64,
    pub stored: u64,
    pub peak_bytes: u64,
    pub held_back_at: Option<u64>,
    pub worker_cpu: Duration,
    pub setup: Duration,
}

impl Meter {
    /// Starts the clock.
    pub(crate) fn new(limits: Limits) -> Self {
        Self(Arc::new(Counters {
            limits,
            usable_bytes: usable_bytes(limits.memory),
            started: Instant::now(),
            uncounted_ns: AtomicU64::new(0),
            expanded: AtomicU64::new(0),
            generated: AtomicU64::new(0),
            estimated: AtomicU64::new(0),
            worker_cpu_ns: AtomicU64::new(0),
            setup_ns: AtomicU64::new(0),
            bytes: Gauge::default(),
            states: Gauge::default(),
            is_held_back: AtomicBool::new(false),
            tables: Mutex::default(),
        }))
    }

    /// A new budget, for work on what is left of this run's [tables](Self::table).
    pub(crate) fn renewed(&self, limits: Limits) -> Self {
        let meter = Self::new(limits);
        meter.tables().clone_from(&self.tables());
        meter
    }

    /// A table that several graphs or models of one run use: one of this type that `fits`, if any is still held,
    /// or else a new one.
    pub fn table<T: Send + Sync + 'static, E>(
        &self,
        fits: impl Fn(&T) -> bool,
        build: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let held = self
            .tables()
            .iter()
            .filter_map(|table| table.upgrade()?.downcast().ok())
            .find(|table| fits(table));
        held.map_or_else(
            || Ok(Arc::new(build()?)).inspect(|new| self.tables().push(Arc::downgrade(new) as _)),
            Ok,
        )
    }

    fn tables(&self) -> MutexGuard<'_, Vec<Weak<dyn Any + Send + Sync>>> {
        self.0.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fails once the time is up. Expanding checks this; other long loops must call it themselves.
    pub fn check_time(&self) -> Result<(), Limit> {
        self.time_spent().map(drop)
    }

    /// As [`check_time`](Self::check_time), with what the clock says. Without a limit it is not read.
    pub(crate) fn time_spent(&self) -> Result<Option<Duration>, Limit> {
        check_interruption();
        let Some(limit) = self.0.limits.time else { return Ok(None) };
        let spent = self.elapsed();
        if spent < limit { Ok(Some(spent)) } else { Err(Limit::Time) }
    }

    /// Counts `bytes` against the memory limit until the lease is dropped. Call it before allocating.
    pub fn lease(&self, bytes: usize) -> Result<Lease, Limit> {
        let mut lease = self.empty_lease();
        lease.resize(bytes)?;
        Ok(lease)
    }

    /// Counts the time that `build` takes in the `setup_ms` column. It is for tables, whenever they are built.
    pub fn set_up<T>(&self, build: impl FnOnce() -> T) -> T {
        let (before, began) = (self.0.setup_ns.load(Relaxed), self.elapsed());
        let built = build();
        // This overwrites what any setup within it has added.
        self.0.setup_ns.store(before + self.elapsed().saturating_sub(began).as_nanos() as u64, Relaxed);
        built
    }

    /// A share of no bytes, to [resize](Lease::resize) later.
    pub fn empty_lease(&self) -> Lease {
        Lease { meter: self.clone(), bytes: 0, states: 0 }
    }

    /// Whether there is room for something that the search can do without, such as a stronger table. It may take
    /// half of what is free. Ask only for what would otherwise be built, since a no marks the run as held back.
    pub fn can_spare(&self, bytes: u64) -> bool {
        let has_room = bytes <= (self.0.usable_bytes - self.0.bytes.now.load(Relaxed)) / 2;
        self.0.is_held_back.fetch_or(!has_room, Relaxed);
        has_room
    }

    /// Notes that memory was refused, by the limit or by the system. A strategy may well go on without it.
    #[cold]
    pub(crate) fn out_of_memory(&self) -> Limit {
        self.0.is_held_back.store(true, Relaxed);
        Limit::Memory
    }

    pub(crate) fn limits(&self) -> Limits {
        self.0.limits
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let uncounted = Duration::from_nanos(self.0.uncounted_ns.load(Relaxed));
        self.0.started.elapsed().saturating_sub(uncounted)
    }

    /// Keeps the time of `work` from counting against the run. Only one thread may be in here at a time.
    pub(crate) fn off_the_clock(&self, work: impl FnOnce()) {
        let began = Instant::now();
        work();
        self.0.uncounted_ns.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
    }

    /// Counts up to `wanted` expansions in advance, so that threads together never pass the limit.
    pub(crate) fn grant_expansions(&self, wanted: u64) -> Result<u64, Limit> {
        let limit = self.0.limits.expansions.unwrap_or(u64::MAX);
        let grant = |expanded: u64| wanted.min(limit - expanded);
        let take = |expanded| (expanded < limit).then(|| expanded + grant(expanded));
        self.0.expanded.fetch_update(Relaxed, Relaxed, take).map(grant).map_err(|_| Limit::Expansions)
    }

    pub(crate) fn expansions_granted(&self) -> u64 {
        self.0.expanded.load(Relaxed)
    }

    /// Takes back the unused part of a grant, and counts what the used part generated and estimated.
    pub(crate) fn settle(&self, unused: u64, generated: u64, estimated: u64) {
        self.0.expanded.fetch_sub(unused, Relaxed);
        self.0.generated.fetch_add(generated, Relaxed);
        self.0.estimated.fetch_add(estimated, Relaxed);
    }

    pub(crate) fn add_worker_cpu(&self, time: Duration) {
        self.0.worker_cpu_ns.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    pub(crate) fn read(&self) -> Reading {
        Reading {
            expanded: self.0.expanded.load(Relaxed),
            generated: self.0.generated.load(Relaxed),
            estimated: self.0.estimated.load(Relaxed),
            stored: self.0.states.peak(),
            peak_bytes: self.0.bytes.peak(),
            held_back_at: self.0.limits.memory.filter(|_| self.0.is_held_back.load(Relaxed)),
            worker_cpu: Duration::from_nanos(self.0.worker_cpu_ns.load(Relaxed)),
            setup: Duration::from_nanos(self.0.setup_ns.load(Relaxed)),
        }
    }
}

/// A container's share of the run's memory, given back when it is dropped.
pub struct Lease {
    meter: Meter,
    bytes: u64,
    states: u64,
}

impl Lease {
    /// Changes the share to `bytes`, unless that would pass the memory limit.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Limit> {
        let (counters, bytes) = (&self.meter.0, bytes as u64);
        if bytes < self.bytes {
            counters.bytes.lower(self.bytes - bytes);
        } else {
            let limit = counters.usable_bytes;
            let grow = |held: u64| held.checked_add(bytes - self.bytes).filter(|&total| total <= limit);
            counters
                .bytes
                .now
                .fetch_update(Relaxed, Relaxed, grow)
                .map_err(|_| self.meter.out_of_memory())?;
        }
        self.bytes = bytes;
        Ok(())
    }

    /// Says how many states the container now holds, for the `stored` column.
    #[inline]
    pub fn hold_states(&mut self, states: usize) {
        let (gauge, states) = (&self.meter.0.states, states as u64);
        if states < self.states {
            gauge.lower(self.states - states);
        } else {
            gauge.now.fetch_add(states - self.states, Relaxed);
        }
        self.states = states;
    }

    /// Pays for more items in the one full list that this lease is for, and lets `reserve` make room for them.
    #[cold]
    pub(crate) fn grow<T>(
        &mut self,
        len: usize,
        reserve: impl FnOnce(usize) -> Result<(), TryReserveError>,
    ) -> Result<(), Limit> {
        let more = (len / 2).max(64);
        self.resize((len + more) * size_of::<T>())?;
        reserve(more).map_err(|_| self.meter.out_of_memory())
    }

    pub(crate) fn meter(&self) -> &Meter {
        &self.meter
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.meter.0.bytes.lower(self.bytes);
        self.meter.0.states.lower(self.states);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_peak_is_the_most_held_at_once_and_a_refused_lease_is_no_part_of_it() {
        let meter = Meter::new(Limits { memory: Some(120), ..Limits::default() });
        let first = meter.lease(60).unwrap();
        assert_eq!(meter.lease(61).err(), Some(Limit::Memory));
        drop((meter.lease(30).unwrap(), first));
        let _last = meter.lease(70).unwrap();
        assert_eq!(meter.read().peak_bytes, 90);
    }

    #[test]
    fn an_eighth_of_the_memory_limit_is_never_leased() {
        let meter = Meter::new(Limits { memory: Some(800), ..Limits::default() });
        assert_eq!([700, 701].map(|bytes| meter.lease(bytes).is_ok()), [true, false]);
    }

    #[test]
    fn a_run_is_held_back_once_it_is_denied_a_lease_or_spare_room() {
        let held_back_at = |ask: fn(&Meter) -> bool| {
            let meter = Meter::new(Limits { memory: Some(800), ..Limits::default() });
            (ask(&meter), meter.read().held_back_at)
        };
        assert_eq!(held_back_at(|meter| meter.lease(700).is_ok() && meter.can_spare(350)), (true, None));
        assert_eq!(held_back_at(|meter| meter.lease(701).is_ok()), (false, Some(800)));
        assert_eq!(held_back_at(|meter| meter.can_spare(351)), (false, Some(800)));
    }

    #[test]
    fn a_setup_within_another_counts_once() {
        let meter = Meter::new(Limits::default());
        let pause = || std::thread::sleep(Duration::from_millis(2));
        meter.set_up(pause);
        meter.set_up(|| meter.set_up(pause));
        assert!((Duration::from_millis(4)..=meter.elapsed()).contains(&meter.read().setup));
    }

    #[test]
    fn work_off_the_clock_is_no_part_of_the_time() {
        let (began, meter) = (Instant::now(), Meter::new(Limits::default()));
        let pause = Duration::from_millis(5);
        meter.off_the_clock(|| std::thread::sleep(pause));
        assert!(meter.elapsed() + pause <= began.elapsed());
    }

    #[test]
    fn grants_add_up_to_the_expansion_limit_exactly() {
        let meter = Meter::new(Limits { expansions: Some(5), ..Limits::default() });
        let grants = [3, 3, 3].map(|wanted| meter.grant_expansions(wanted));
        assert_eq!(grants, [Ok(3), Ok(2), Err(Limit::Expansions)]);
    }
}
