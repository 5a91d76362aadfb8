//! A binary heap that is charged to the run's budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::{Lease, Limit, Meter};

pub(super) struct MinHeap<T> {
    items: BinaryHeap<Reverse<T>>,
    lease: Lease,
}

impl<T: Ord + Copy> MinHeap<T> {
    pub fn new(meter: &Meter) -> Self {
        Self { items: BinaryHeap::new(), lease: meter.empty_lease() }
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        if self.items.len() == self.items.capacity() {
            self.lease.grow::<T>(self.items.len(), |more| self.items.try_reserve_exact(more))?;
        }
        self.items.push(Reverse(item));
        Ok(())
    }

    #[inline]
    pub fn peek(&self) -> Option<T> {
        self.items.peek().map(|least| least.0)
    }

    #[inline]
    pub fn pop(&mut self) {
        self.items.pop();
    }
}
