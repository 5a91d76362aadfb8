//! The open list for priorities that are not whole numbers.
//!
//! A function of g and h takes few values, so nodes with one priority share a bucket, and only the
//! buckets are in a heap. A small cache finds the newest bucket of a priority. Where it misses, a new
//! bucket goes behind the old one, so the order is exact either way.

use std::cmp::Ordering;

use super::list::OpenList;
use super::min_heap::MinHeap;
use super::queues::{Queue, Queues};
use crate::search::{Cost, Limit, Meter, MeteredVec, Node};

const CACHE_BITS: u32 = 10;

/// Nodes by a real priority and then by a tie-breaker, lowest first, and first in first out among equals.
pub struct Heap {
    order: MinHeap<Place>,
    buckets: MeteredVec<Bucket>,
    unused: MeteredVec<u32>,
    queues: Queues,
    opened: u32,
    cache: Box<[u32; 1 << CACHE_BITS]>,
}

/// A bucket that is in use. Its rank is its priority, its tie-breaker and when it was opened, from the high bits down.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(4))]
struct Place {
    rank: u128,
    number: u32,
}

/// By one number, which takes no branch to compare.
impl Ord for Place {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        { self.rank }.cmp(&{ other.rank })
    }
}

impl PartialOrd for Place {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The first node stands apart, so that a bucket of one takes no line of the queues.
#[derive(Clone, Copy)]
struct Bucket {
    /// NaN, which equals nothing, once the bucket is unused.
    priority: f64,
    tie: Cost,
    first: Node,
    rest: Queue,
}

impl Heap {
    /// An empty list.
    pub fn new(meter: &Meter) -> Self {
        Self {
            order: MinHeap::new(meter),
            buckets: MeteredVec::new(meter),
            unused: MeteredVec::new(meter),
            queues: Queues::new(meter),
            opened: 0,
            cache: Box::new([u32::MAX; _]),
        }
    }

    #[inline]
    pub(super) fn peek(&self) -> Option<(f64, Node)> {
        let Bucket { priority, first, .. } = self.buckets[self.order.peek()?.number as usize];
        Some((priority, first))
    }

    fn open(&mut self, bucket: Bucket) -> Result<u32, Limit> {
        let number = self.unused.pop().unwrap_or(self.buckets.len() as u32);
        match self.buckets.get_mut(number as usize) {
            Some(unused) => *unused = bucket,
            None => self.buckets.push(bucket)?,
        }
        self.opened = self.opened.wrapping_add(1);
        let rank = u128::from(ordered(bucket.priority)) << 64
            | u128::from(bucket.tie) << 32
            | u128::from(self.opened);
        self.order.push(Place { rank, number })?;
        Ok(number)
    }
}

impl OpenList for Heap {
    /// A priority, where NaN comes last, and a tie-breaker.
    type Priority = (f64, Cost);

    #[inline]
    fn push(&mut self, (priority, tie): (f64, Cost), node: Node) -> Result<(), Limit> {
        let hash =
            (ordered(priority).rotate_left(32) ^ u64::from(tie) << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - CACHE_BITS)) as usize;
        match self.buckets.get_mut(self.cache[slot] as usize) {
            Some(bucket) if bucket.priority == priority && bucket.tie == tie => {
                self.queues.push(&mut bucket.rest, node)
            }
            _ => {
                self.cache[slot] =
                    self.open(Bucket { priority, tie, first: node, rest: Queue::default() })?;
                Ok(())
            }
        }
    }

    #[inline]
    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        let Some(Place { number, .. }) = self.order.peek() else { return Ok(None) };
        let bucket = &mut self.buckets[number as usize];
        let taken = (bucket.priority, bucket.first);
        if bucket.rest.is_empty() {
            bucket.priority = f64::NAN;
            self.order.pop();
            self.unused.push(number)?;
        } else {
            bucket.first = self.queues.pop(&mut bucket.rest);
        }
        Ok(Some(taken))
    }

    #[inline]
    fn upcoming(&self) -> Option<Node> {
        self.peek().map(|(_, node)| node)
    }

    fn with_tie((priority, _): (f64, Cost), tie: Cost) -> (f64, Cost) {
        (priority, tie)
    }

    fn front_of_goal(&self, (priority, _): (f64, Cost)) -> f64 {
        priority
    }
}

/// Bits that are ordered as the numbers are, with NaN as infinity.
#[inline]
fn ordered(value: f64) -> u64 {
    // Adding 0 turns -0 into 0.
    let bits = if value.is_nan() { f64::INFINITY } else { value + 0.0 }.to_bits();
    bits ^ ((bits as i64 >> 63) as u64 | 1 << 63)
}
