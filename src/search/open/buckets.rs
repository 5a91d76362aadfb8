//! The open list for small whole priorities: a two-level bucket queue.

use super::heap::Heap;
use super::list::OpenList;
use super::queues::{Queue, Queues};
use crate::search::budget::meter::{Lease, Limit, Meter};
use crate::search::cost::Cost;
use crate::search::store::node::Node;

/// Higher priorities wait in a heap, so that a wild estimate does not ask for a bucket for each number below it.
const LEVELS: Cost = 1 << 16;
const TIES: Cost = 1 << 12;

/// Nodes by a whole priority and then by a tie-breaker, lowest first, and first in first out among
/// equals. Tie-breakers from 4,095 up count as equal. Pushing and popping take constant time.
pub struct Buckets {
    levels: Vec<Level>,
    /// No level below this one holds a node.
    lowest: usize,
    queues: Queues,
    beyond: Option<Box<Heap>>,
    bucket_bytes: usize,
    lease: Lease,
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
        let (queues, lease) = (Queues::new(meter), meter.empty_lease());
        Self { levels: Vec::new(), lowest: 0, queues, beyond: None, bucket_bytes: 0, lease }
    }

    /// The first node of the levels, unless its priority is above `most`.
    #[inline]
    pub(crate) fn pop_up_to(&mut self, most: Cost) -> Option<(Cost, Node)> {
        while self.levels.get(self.lowest)?.nodes == 0 {
            self.lowest += 1;
        }
        if self.lowest > most as usize {
            return None;
        }
        let level = &mut self.levels[self.lowest];
        while level.buckets[level.lowest].is_empty() {
            level.lowest += 1;
        }
        level.nodes -= 1;
        Some((self.lowest as Cost, self.queues.pop(&mut level.buckets[level.lowest])))
    }

    #[cold]
    fn push_without_a_bucket(&mut self, priority: Cost, tie: Cost, node: Node) -> Result<(), Limit> {
        if priority >= LEVELS {
            let beyond = self.beyond.get_or_insert_with(|| Box::new(Heap::new(self.lease.meter())));
            return beyond.push((priority.into(), tie), node);
        }
        let tie = tie.min(TIES - 1);
        self.widen(priority as usize, tie as usize)?;
        self.push((priority, tie), node)
    }

    fn widen(&mut self, priority: usize, tie: usize) -> Result<(), Limit> {
        let levels = self.levels.len().max(priority + 1);
        let old_buckets = self.levels.get(priority).map_or(0, |level| level.buckets.len());
        let buckets = (tie + 1).next_multiple_of(8).max(old_buckets);
        self.bucket_bytes += (buckets - old_buckets) * size_of::<Queue>();
        self.lease.resize(self.bucket_bytes + levels * size_of::<Level>())?;
        self.levels.resize(levels, Level::default());
        self.levels[priority].buckets.reserve_exact(buckets - old_buckets);
        self.levels[priority].buckets.resize(buckets, Queue::default());
        Ok(())
    }
}

impl OpenList for Buckets {
    /// A priority and a tie-breaker.
    type Priority = (Cost, Cost);

    #[inline]
    fn push(&mut self, (priority, tie): (Cost, Cost), node: Node) -> Result<(), Limit> {
        let level =
            self.levels.get_mut(priority as usize).filter(|level| (tie as usize) < level.buckets.len());
        let Some(level) = level else { return self.push_without_a_bucket(priority, tie, node) };
        self.queues.push(&mut level.buckets[tie as usize], node)?;
        level.lowest = level.lowest.min(tie as usize);
        level.nodes += 1;
        self.lowest = self.lowest.min(priority as usize);
        Ok(())
    }

    #[inline]
    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        match self.pop_up_to(Cost::MAX) {
            Some((priority, node)) => Ok(Some((priority.into(), node))),
            None => self.beyond.as_mut().map_or(Ok(None), |beyond| beyond.pop()),
        }
    }

    #[inline]
    fn upcoming(&self) -> Option<Node> {
        let level = self.levels.get(self.lowest)?;
        self.queues.first(*level.buckets.get(level.lowest)?)
    }

    fn front_of_goal(&self, (priority, _): (Cost, Cost)) -> f64 {
        priority.into()
    }
}
