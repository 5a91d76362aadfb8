//! The open list for whole priorities: a two-level bucket queue.

use std::marker::PhantomData;

use super::list::OpenList;
use super::queues::{Queue, Queues};
use super::sparse::Sparse;
use crate::search::{Cost, Lease, Limit, Meter, Node};

/// The buckets may take this much memory, and as much again as the nodes in them.
const FREE_BYTES: u64 = 512 << 10;

/// Nodes by a whole priority and then by a tie-breaker, lowest first, and first in first out among equals.
///
/// Pushing and popping take constant time while those numbers are small. Once they are too sparse for a bucket
/// each, all nodes move to a heap, which has the same order.
pub struct Buckets<P = Cost> {
    levels: Vec<Level>,
    /// No level below this one holds a node.
    lowest: usize,
    queues: Queues,
    /// With it, there are no levels.
    heap: Option<Box<Sparse>>,
    buckets: u64,
    lease: Lease,
    priority: PhantomData<P>,
}

#[derive(Clone, Default)]
struct Level {
    buckets: Vec<Queue>,
    /// No bucket below this one holds a node.
    lowest: usize,
    nodes: usize,
}

impl Buckets {
    /// An empty list.
    pub fn new(meter: &Meter) -> Self {
        Self::empty(meter)
    }
}

impl Buckets<u64> {
    /// An empty list for priorities of up to 53 bits, such as a weight times a large estimate.
    pub fn wide(meter: &Meter) -> Self {
        Self::empty(meter)
    }
}

impl<P> Buckets<P> {
    fn empty(meter: &Meter) -> Self {
        let (queues, lease) = (Queues::new(meter), meter.empty_lease());
        Self { levels: Vec::new(), lowest: 0, queues, heap: None, buckets: 0, lease, priority: PhantomData }
    }

    /// The first node of the levels with its priority and tie-breaker.
    #[inline(always)]
    fn pop_from_levels(&mut self) -> Option<(u32, Cost, Node)> {
        while self.levels.get(self.lowest)?.nodes == 0 {
            self.lowest += 1;
        }
        let level = &mut self.levels[self.lowest];
        while level.buckets[level.lowest].is_empty() {
            level.lowest += 1;
        }
        level.nodes -= 1;
        Some((self.lowest as u32, level.lowest as Cost, self.queues.pop(&mut level.buckets[level.lowest])))
    }

    #[inline(always)]
    fn push_wide(&mut self, priority: u64, tie: Cost, node: Node) -> Result<(), Limit> {
        let level = usize::try_from(priority).ok().and_then(|priority| self.levels.get_mut(priority));
        let Some(level) = level.filter(|level| (tie as usize) < level.buckets.len()) else {
            return match &mut self.heap {
                Some(heap) => heap.push(priority, tie, node),
                None => self.push_without_a_bucket(priority, tie, node),
            };
        };
        self.queues.push(&mut level.buckets[tie as usize], node)?;
        level.lowest = level.lowest.min(tie as usize);
        level.nodes += 1;
        self.lowest = self.lowest.min(priority as usize);
        Ok(())
    }

    #[inline(never)]
    fn push_without_a_bucket(&mut self, priority: u64, tie: Cost, node: Node) -> Result<(), Limit> {
        if !self.widen(priority, tie)? {
            self.move_to_a_heap()?;
        }
        self.push_wide(priority, tie, node)
    }

    /// Makes a bucket, and says whether that was worth its memory.
    #[cold]
    fn widen(&mut self, priority: u64, tie: Cost) -> Result<bool, Limit> {
        let levels = priority.min(1 << 40).max(self.levels.len().saturating_sub(1) as u64) + 1;
        let wanted = (u64::from(tie) + u64::from(tie) / 8 + 1).next_multiple_of(8);
        let bytes =
            |buckets| (buckets + wanted) * size_of::<Queue>() as u64 + levels * size_of::<Level>() as u64;
        let most = FREE_BYTES + self.queues.bytes() as u64;
        if bytes(self.buckets) > most {
            // A* leaves its levels behind for good. Unless those were a good part, it would soon be here again.
            for level in self.levels.iter_mut().filter(|level| level.nodes == 0) {
                self.buckets -= std::mem::take(level).buckets.len() as u64;
            }
            if bytes(self.buckets) > most - most / 8 {
                return Ok(false);
            }
        }
        self.lease.resize(bytes(self.buckets) as usize)?;
        self.levels.resize(levels as usize, Level::default());
        let buckets = &mut self.levels[priority as usize].buckets;
        self.buckets += wanted - buckets.len() as u64;
        buckets.reserve_exact(wanted as usize - buckets.len());
        buckets.resize(wanted as usize, Queue::default());
        Ok(true)
    }

    #[cold]
    fn move_to_a_heap(&mut self) -> Result<(), Limit> {
        let meter = self.lease.meter().clone();
        let mut heap = Sparse::new(&meter);
        while let Some((priority, tie, node)) = self.pop_from_levels() {
            heap.push(priority.into(), tie, node)?;
        }
        *self = Self { heap: Some(Box::new(heap)), ..Self::empty(&meter) };
        Ok(())
    }
}

impl<P: Into<u64>> OpenList for Buckets<P> {
    /// A priority and a tie-breaker.
    type Priority = (P, Cost);

    #[inline(always)]
    fn push(&mut self, (priority, tie): (P, Cost), node: Node) -> Result<(), Limit> {
        self.push_wide(priority.into(), tie, node)
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        match self.pop_from_levels() {
            Some((priority, _, node)) => Ok(Some((priority.into(), node))),
            None => self.heap.as_mut().map_or(Ok(None), |heap| heap.pop()),
        }
    }

    #[inline]
    fn upcoming(&self) -> Option<Node> {
        let Some(level) = self.levels.get(self.lowest) else { return Some(self.heap.as_ref()?.peek()?.1) };
        self.queues.first(*level.buckets.get(level.lowest)?)
    }

    #[inline]
    fn has_up_to(&self, priority: f64) -> bool {
        match self.levels.get(self.lowest) {
            Some(level) => level.nodes > 0 && self.lowest as f64 <= priority,
            None => {
                self.heap.as_ref().and_then(|heap| heap.peek()).is_some_and(|(least, _)| least <= priority)
            }
        }
    }

    fn with_tie((priority, _): (P, Cost), tie: Cost) -> (P, Cost) {
        (priority, tie)
    }

    fn front_of_goal(&self, (priority, _): (P, Cost)) -> f64 {
        priority.into() as f64
    }
}
