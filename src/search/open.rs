//! The open list: a two-level bucket queue, first in first out among equals.

use super::memory::Arena;
use super::{Cost, Lease, Limit, Meter, Node};

/// A bucket is a chain of cache lines. The last word of each is the number of the next.
const LINE: usize = 16;
const LINK: usize = LINE - 1;

/// Nodes by priority, and then by tie-breaker, lowest first.
pub(super) struct OpenList {
    levels: Vec<Level>,
    /// No level below this one holds a node.
    lowest: usize,
    lines: Arena,
    /// The first of a chain of lines that are free again.
    free: Option<u32>,
    bucket_bytes: usize,
    lease: Lease,
}

#[derive(Clone, Default)]
struct Level {
    buckets: Vec<Bucket>,
    /// No bucket below this one holds a node.
    lowest: usize,
    nodes: usize,
}

/// Places in the lines, counted in words. An empty bucket owns no line.
#[derive(Clone, Copy, Default)]
struct Bucket {
    head: usize,
    tail: usize,
}

impl OpenList {
    pub fn new(meter: &Meter) -> Self {
        let (lines, lease) = (Arena::new(LINE, meter), meter.empty_lease());
        Self { levels: Vec::new(), lowest: 0, lines, free: None, bucket_bytes: 0, lease }
    }

    #[inline]
    pub fn push(&mut self, priority: Cost, tie: Cost, node: Node) -> Result<(), Limit> {
        let (priority, tie) = (priority as usize, tie as usize);
        if self.levels.get(priority).is_none_or(|level| level.buckets.len() <= tie) {
            self.widen(priority, tie)?;
        }
        let Bucket { mut head, mut tail } = self.levels[priority].buckets[tie];
        if head == tail {
            head = self.take_line()? as usize * LINE;
            tail = head;
        } else if tail % LINE == LINK {
            let next = self.take_line()?;
            self.lines.get_mut(tail / LINE)[LINK] = next;
            tail = next as usize * LINE;
        }
        self.lines.get_mut(tail / LINE)[tail % LINE] = node.0;
        let level = &mut self.levels[priority];
        level.buckets[tie] = Bucket { head, tail: tail + 1 };
        level.lowest = level.lowest.min(tie);
        level.nodes += 1;
        self.lowest = self.lowest.min(priority);
        Ok(())
    }

    /// The first node, with its priority.
    #[inline]
    pub fn pop(&mut self) -> Option<(Cost, Node)> {
        self.pop_up_to(Cost::MAX)
    }

    /// As [`pop`](Self::pop), unless the first node's priority is above `most`.
    #[inline]
    pub fn pop_up_to(&mut self, most: Cost) -> Option<(Cost, Node)> {
        while self.levels.get(self.lowest)?.nodes == 0 {
            self.lowest += 1;
        }
        if self.lowest > most as usize {
            return None;
        }
        let level = &mut self.levels[self.lowest];
        while level.buckets[level.lowest].head == level.buckets[level.lowest].tail {
            level.lowest += 1;
        }
        level.nodes -= 1;
        let bucket = &mut level.buckets[level.lowest];
        let number = bucket.head / LINE;
        let line = self.lines.get_mut(number);
        let node = Node(line[bucket.head % LINE]);
        bucket.head += 1;
        if bucket.head == bucket.tail || bucket.head % LINE == LINK {
            if bucket.head != bucket.tail {
                bucket.head = line[LINK] as usize * LINE;
            }
            // The last free line links to itself.
            line[LINK] = self.free.replace(number as u32).unwrap_or(number as u32);
        }
        Some((self.lowest as Cost, node))
    }

    fn take_line(&mut self) -> Result<u32, Limit> {
        let Some(number) = self.free else { return Ok(self.lines.push()? as u32) };
        self.free = Some(self.lines.get(number as usize)[LINK]).filter(|&next| next != number);
        Ok(number)
    }

    #[cold]
    fn widen(&mut self, priority: usize, tie: usize) -> Result<(), Limit> {
        let levels = self.levels.len().max(priority + 1);
        let old_buckets = self.levels.get(priority).map_or(0, |level| level.buckets.len());
        let buckets = (tie + 1).next_multiple_of(8);
        self.bucket_bytes += (buckets - old_buckets) * size_of::<Bucket>();
        self.lease.resize(self.bucket_bytes + levels * size_of::<Level>())?;
        self.levels.resize(levels, Level::default());
        self.levels[priority].buckets.reserve_exact(buckets - old_buckets);
        self.levels[priority].buckets.resize(buckets, Bucket::default());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::search::Limits;

    #[test]
    fn pops_by_priority_then_tie_then_arrival() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let mut open = OpenList::new(&Meter::new(Limits::default()));
        let mut model = BTreeSet::new();
        for step in 0..20_000 {
            let filling = step / 2000 % 2 == 0;
            if random.random_bool(if filling { 0.7 } else { 0.25 }) {
                let (priority, tie) = (random.random_range(0..5), random.random_range(0..10));
                open.push(priority, tie, Node(step)).unwrap();
                model.insert((priority, tie, Node(step)));
            } else {
                assert_eq!(open.pop(), model.pop_first().map(|(priority, _, node)| (priority, node)));
            }
        }
    }
}
