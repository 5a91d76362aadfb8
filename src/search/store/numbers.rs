//! The index of a state table whose keys are small numbers: a slot for each number.
//!
//! A short search among many numbers, as on a large map, must not pay for all their slots. So a thread keeps its
//! indexes from one table to the next, and a table clears only the slots that it has filled.

use std::cell::RefCell;

use super::node::Node;
use crate::search::{Lease, Limit, Meter, Word};

/// An index of up to so many slots is the thread's, and a run is charged only for those that it fills.
const MOST_KEPT: usize = 1 << 25;

/// As many as a bidirectional search uses.
const KEPT_INDEXES: usize = 2;

thread_local! {
    /// Every slot of these is 0.
    static SPARE: RefCell<Vec<Box<[u32]>>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Numbers {
    /// A node's number plus one, or else 0.
    slots: Box<[u32]>,
    /// The slots that the lease pays for.
    paid: usize,
    lease: Lease,
}

impl Numbers {
    pub fn new(meter: &Meter) -> Self {
        Self {
            slots: SPARE.with_borrow_mut(Vec::pop).unwrap_or_default(),
            paid: 0,
            lease: meter.empty_lease(),
        }
    }

    #[inline(always)]
    pub fn get(&self, number: Word) -> Option<Node> {
        self.slots.get(number as usize)?.checked_sub(1).map(Node)
    }

    /// Makes room for the number of the next node. `held` are those of the nodes so far.
    #[inline(always)]
    pub fn reserve(&mut self, number: Word, held: impl ExactSizeIterator<Item = Word>) -> Result<(), Limit> {
        if (number as usize) < self.slots.len() && held.len() < self.paid {
            Ok(())
        } else {
            self.grow(number, held)
        }
    }

    #[inline(always)]
    pub fn set(&mut self, number: Word, node: Node) {
        self.slots[number as usize] = node.0 + 1;
    }

    pub fn clear(&mut self, held: impl Iterator<Item = Word>) {
        held.for_each(|number| self.slots[number as usize] = 0);
    }

    /// Hands the slots back to the thread.
    pub fn release(mut self, held: impl Iterator<Item = Word>) {
        if self.slots.len() <= MOST_KEPT {
            self.clear(held);
            // A thread that is ending has no list left.
            _ = SPARE.try_with(|spare| {
                let mut spare = spare.borrow_mut();
                spare.truncate(KEPT_INDEXES - 1);
                spare.push(self.slots);
            });
        }
    }

    /// The charge does not depend on the index that the thread happened to have, so a rerun has the same.
    #[cold]
    fn grow(&mut self, number: Word, held: impl ExactSizeIterator<Item = Word>) -> Result<(), Limit> {
        let size = (number as usize)
            .checked_add(1)
            .and_then(usize::checked_next_power_of_two)
            .ok_or(Limit::Memory)?;
        let paid = (held.len() + 1)
            .next_power_of_two()
            .max(if size > MOST_KEPT { size } else { 256 })
            .max(self.paid);
        self.lease.resize(paid.saturating_mul(size_of::<u32>()))?;
        self.paid = paid;
        if size > self.slots.len() {
            // The system lends zeroed pages as they are touched, so this too takes no time for the slots that stay empty.
            self.slots =
                bytemuck::try_zeroed_slice_box(size).map_err(|()| self.lease.meter().out_of_memory())?;
            held.zip(0..).for_each(|(number, node)| self.set(number, Node(node)));
        }
        Ok(())
    }
}
