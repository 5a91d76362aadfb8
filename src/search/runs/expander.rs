//! The one door to a domain's successors, so that every strategy is counted, limited and traced alike.

use std::sync::{Arc, Mutex, PoisonError};

use super::sample::Sample;
use crate::search::budget::lookout::Lookout;
use crate::search::graph::added::List;
use crate::search::graph::successors::Listing;
use crate::search::{Cost, Limit, Meter, Space, Successors, Tracer, Word};

/// Expansions between two looks at the shared counters. A run's count includes what other threads have been granted,
/// and strategies act on that count, so this must not depend on the clock.
const GRANT: u64 = 32;

/// An expansion with more successors than this may take milliseconds, so it looks at the clock itself.
const BROAD: usize = 128;

/// Expands states for one thread, from [`Run::fork`](crate::search::Run::fork). It counts as it goes, so
/// keep those of different threads a cache line apart.
pub struct Expander {
    pub(crate) space: Space,
    meter: Meter,
    pub(crate) tracer: Option<Arc<Mutex<Tracer>>>,
    pub(crate) lookout: Lookout,
    /// Under the present estimate.
    pub(super) sample: Sample,
    granted: u64,
    generated: u64,
    estimated: u64,
}

impl Expander {
    pub(crate) fn new(space: Space, meter: Meter, tracer: Option<Arc<Mutex<Tracer>>>) -> Self {
        let (lookout, sample) = (Lookout::default(), Sample::new(space.can.stronger.is_some()));
        Self { space, meter, tracer, lookout, sample, granted: 0, generated: 0, estimated: 0 }
    }

    /// Lists the successors whose edge cost plus estimate is below `cutoff`, and counts that against the budget.
    #[inline]
    pub fn expand_below(&mut self, key: &[Word], cutoff: Cost, out: &mut Successors) -> Result<(), Limit> {
        self.expand_by(key, out, |space, out| space.expand(key, None, cutoff, out))
    }

    /// Counts an expansion that `list` makes.
    #[inline(always)]
    pub(crate) fn expand_by(
        &mut self,
        key: &[Word],
        out: &mut Successors,
        list: impl FnOnce(&Space, &mut Successors),
    ) -> Result<(), Limit> {
        self.count_expansion()?;
        list(&self.space, out);
        self.count_successors(key, out, out.len())
    }

    /// See [`Run::expand_lazily`](crate::Run::expand_lazily).
    pub(crate) fn expand_lazily(
        &mut self,
        key: &[Word],
        out: &mut Successors,
    ) -> Result<Option<Cost>, Limit> {
        self.lookout.count(1, &self.meter)?;
        self.space.ready(std::iter::once(key))?;
        self.estimated += self.space.evaluations(1);
        let Some(h) = self.space.estimate(key) else { return Ok(None) };
        self.count_expansion()?;
        self.space.expand_unestimated(key, out);
        if self.space.added.is_none() {
            return self.count_successors(key, out, out.len()).map(|()| Some(h));
        }
        out.reestimate(Cost::MAX, |_| Some(h));
        self.trace(|tracer| tracer.lazy_estimate = Some(h));
        self.count_successors(key, out, 0).map(|()| Some(h))
    }

    /// Expands several states, whose successors `estimate` is given together. `announce` is called before each is traced.
    pub(crate) fn expand_all(
        &mut self,
        listings: &mut [Listing],
        estimate: impl FnOnce(&Space, &mut [List<'_>]),
        announce: impl Fn(&mut Tracer, usize),
    ) -> Result<(), Limit> {
        let counted = listings.iter().map_while(|_| self.count_expansion().ok()).count();
        let lists = listings[..counted].iter_mut().map(|it| (&it.key[..], it.cutoff, &mut it.successors));
        let mut lists = Vec::from_iter(lists);
        lists.iter_mut().for_each(|(key, cutoff, out)| self.space.list(key, None, *cutoff, out));
        estimate(&self.space, &mut lists);
        for (place, listing) in listings[..counted].iter().enumerate() {
            self.trace(|tracer| announce(tracer, place));
            self.count_successors(&listing.key, &listing.successors, listing.successors.len())?;
        }
        // A limit that has been reached stays so.
        if counted < listings.len() { self.count_expansion() } else { self.meter.check_time() }
    }

    #[inline(always)]
    fn count_expansion(&mut self) -> Result<(), Limit> {
        self.lookout.count(1, &self.meter)?;
        if self.granted == 0 {
            self.granted = self.meter.grant_expansions(GRANT)?;
        }
        self.granted -= 1;
        Ok(())
    }

    #[inline(always)]
    fn count_successors(&mut self, key: &[Word], out: &Successors, estimated: usize) -> Result<(), Limit> {
        out.limit.map_or(Ok(()), Err)?;
        self.sample.offer(key);
        self.generated += out.len() as u64;
        self.estimated += self.space.evaluations(estimated as u64);
        self.trace(|tracer| tracer.expanded(&self.space, &self.meter, key, out));
        if out.len() > BROAD { self.meter.check_time() } else { Ok(()) }
    }

    /// The run's budget.
    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// Counts up to `wanted` expansions that are made elsewhere. [`Meter::settle`] takes back the unused ones.
    pub(crate) fn grant(&mut self, wanted: u64) -> Result<u64, Limit> {
        self.settle();
        self.meter.check_time()?;
        self.meter.grant_expansions(wanted)
    }

    /// Counts so many expansions in advance, or as many as the budget has left.
    pub(crate) fn reserve(&mut self, expansions: u64) {
        if let Some(lacking @ 1..) = expansions.checked_sub(self.granted) {
            self.granted += self.meter.grant_expansions(lacking).unwrap_or(0);
        }
    }

    /// Brings the run's counters up to date.
    pub(crate) fn settle(&mut self) {
        let [unused, generated, estimated] =
            [&mut self.granted, &mut self.generated, &mut self.estimated].map(std::mem::take);
        self.meter.settle(unused, generated, estimated);
    }

    pub(crate) fn fork(&self) -> Self {
        Self::new(self.space.clone(), self.meter.clone(), self.tracer.clone())
    }

    /// The run's expansions so far.
    pub(crate) fn expanded(&self) -> u64 {
        self.meter.expansions_granted() - self.granted
    }

    /// The run's successors so far, but for those of other threads that are still at work.
    pub(crate) fn generated(&self) -> u64 {
        self.meter.read().generated + self.generated
    }

    /// Calls `record` if the run is traced.
    #[inline(always)]
    pub(crate) fn trace<T>(&self, record: impl FnOnce(&mut Tracer) -> T) -> Option<T> {
        #[cold]
        fn locked<T>(tracer: &Mutex<Tracer>, record: impl FnOnce(&mut Tracer) -> T) -> T {
            record(&mut tracer.lock().unwrap_or_else(PoisonError::into_inner))
        }
        self.tracer.as_ref().map(|tracer| locked(tracer, record))
    }
}

impl Drop for Expander {
    fn drop(&mut self) {
        self.settle();
    }
}
