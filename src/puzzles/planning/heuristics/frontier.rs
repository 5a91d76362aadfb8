//! The costs of facts, and the queue of those whose cost has fallen, as in Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cost of a fact that has not been reached.
pub(super) const UNREACHED: u64 = u64::MAX;

/// Lower costs have a bucket each, and higher ones share a heap.
const BUCKETS: usize = 256;

/// Ends a bucket.
const END: u32 = u32::MAX;

pub(super) struct Frontier {
    /// By fact.
    pub costs: Vec<u64>,
    /// The newest entry of each bucket.
    newest: [u32; BUCKETS],
    /// A fact, and the next older entry of its bucket.
    entries: Vec<(u32, u32)>,
    /// The buckets that may hold any.
    lowest: usize,
    highest: usize,
    far: BinaryHeap<(Reverse<u64>, u32)>,
}

impl Frontier {
    pub fn new(facts: usize) -> Self {
        let (entries, far) = Default::default();
        Self {
            costs: vec![UNREACHED; facts],
            newest: [END; BUCKETS],
            entries,
            lowest: BUCKETS,
            highest: 0,
            far,
        }
    }

    /// Forgets all costs, and queues these facts at 0.
    #[inline]
    pub fn begin(&mut self, holding: impl Iterator<Item = u32>) {
        self.costs.fill(UNREACHED);
        self.newest[..=self.highest].fill(END);
        self.entries.clear();
        self.far.clear();
        (self.lowest, self.highest) = (BUCKETS, 0);
        holding.for_each(|fact| _ = self.offer(fact, 0));
    }

    /// Queues a fact if this is below its cost, and says whether it was.
    #[inline(always)]
    pub fn offer(&mut self, fact: u32, cost: u64) -> bool {
        let known = &mut self.costs[fact as usize];
        if cost >= *known {
            return false;
        }
        *known = cost;
        if cost < BUCKETS as u64 {
            let bucket = cost as usize;
            self.entries.push((fact, self.newest[bucket]));
            self.newest[bucket] = self.entries.len() as u32 - 1;
            (self.lowest, self.highest) = (self.lowest.min(bucket), self.highest.max(bucket));
        } else {
            self.far.push((Reverse(cost), fact));
        }
        true
    }

    /// The cheapest queued fact, with its cost.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, u64)> {
        while self.lowest <= self.highest {
            let Some(&(fact, older)) = self.entries.get(self.newest[self.lowest] as usize) else {
                self.lowest += 1;
                continue;
            };
            self.newest[self.lowest] = older;
            if self.costs[fact as usize] == self.lowest as u64 {
                return Some((fact, self.lowest as u64));
            }
        }
        let mut far = std::iter::from_fn(|| self.far.pop()).map(|(Reverse(cost), fact)| (fact, cost));
        far.find(|&(fact, cost)| self.costs[fact as usize] == cost)
    }
}
