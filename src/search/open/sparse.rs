//! The open list for whole priorities that are too far apart for a bucket each.

use super::heap::Heap;
use super::list::OpenList;
use super::quick_heap::QuickHeap;
use crate::search::{Cost, Limit, Meter, Node};

/// It has the order of [`Buckets`](super::Buckets).
pub(super) struct Sparse {
    /// An item is a priority, a tie-breaker, the time of arrival and a node, from the high bits down.
    items: QuickHeap,
    arrivals: u32,
    /// The nodes whose priority has no room in an item.
    beyond: Option<Heap>,
    meter: Meter,
}

impl Sparse {
    pub fn new(meter: &Meter) -> Self {
        Self { items: QuickHeap::new(meter), arrivals: 0, beyond: None, meter: meter.clone() }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u64, tie: Cost, node: Node) -> Result<(), Limit> {
        if priority > u32::MAX.into() {
            return self.push_beyond(priority, tie, node);
        }
        self.arrivals = self.arrivals.wrapping_add(1);
        let (order, arrival) =
            (priority << 32 | u64::from(tie), u64::from(self.arrivals) << 32 | u64::from(node.0));
        self.items.push(u128::from(order) << 64 | u128::from(arrival))
    }

    #[cold]
    fn push_beyond(&mut self, priority: u64, tie: Cost, node: Node) -> Result<(), Limit> {
        self.beyond.get_or_insert_with(|| Heap::new(&self.meter)).push((priority as f64, tie), node)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        match self.items.pop()? {
            Some(item) => Ok(Some(read(item))),
            None => self.beyond.as_mut().map_or(Ok(None), Heap::pop),
        }
    }

    /// What [`pop`](Self::pop) would give.
    #[inline]
    pub fn peek(&self) -> Option<(f64, Node)> {
        self.items.peek().map(read).or_else(|| self.beyond.as_ref()?.peek())
    }
}

#[inline(always)]
fn read(item: u128) -> (f64, Node) {
    (((item >> 96) as u32).into(), Node(item as u32))
}
