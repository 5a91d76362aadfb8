//! The states of a table whose keys are small numbers, with a slot for each number.
//!
//! A short search among many numbers, as on a large map, must not pay for all their slots, nor for fresh memory. So a
//! thread keeps its buffers from one table to the next, and a table clears only the slots that it has filled.

use std::cell::RefCell;

use super::node::Node;
use crate::search::{Lease, Limit, Meter, Word};

/// A parent, a cost and the key.
pub(super) type Record = [Word; 3];

/// Up to so many slots are the thread's, and a run is charged only for those that it fills.
const KEPT_SLOTS: usize = 1 << 25;
const KEPT_RECORDS: usize = 1 << 20;

/// As many as a bidirectional search uses.
const KEPT_BUFFERS: usize = 2;

thread_local! {
    /// These hold no state.
    static SPARE: RefCell<Vec<Buffers>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
struct Buffers {
    /// A node's number plus one, or else 0.
    slots: Box<[u32]>,
    records: Vec<Record>,
}

pub(super) struct Numbered {
    buffers: Buffers,
    /// The states that the lease pays for, and the slots beside theirs.
    paid: usize,
    paid_slots: usize,
    lease: Lease,
}

impl Numbered {
    pub fn new(meter: &Meter) -> Self {
        let buffers = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        Self { buffers, paid: 0, paid_slots: 0, lease: meter.empty_lease() }
    }

    #[inline(always)]
    pub fn records(&self) -> &[Record] {
        &self.buffers.records
    }

    #[inline(always)]
    pub fn record_mut(&mut self, node: Node) -> &mut Record {
        &mut self.buffers.records[node.index()]
    }

    #[inline(always)]
    pub fn find(&self, number: Word) -> Option<Node> {
        self.buffers.slots.get(number as usize)?.checked_sub(1).map(Node)
    }

    /// Adds a state that is not there.
    #[inline(always)]
    pub fn push(&mut self, record @ [.., number]: Record) -> Result<Node, Limit> {
        let node = Node(self.buffers.records.len() as u32);
        if node.index() == self.paid {
            self.grow_records()?;
        }
        if number as usize >= self.buffers.slots.len() {
            self.grow_slots(number)?;
        }
        self.buffers.records.push(record);
        self.buffers.slots[number as usize] = node.0 + 1;
        Ok(node)
    }

    pub fn clear(&mut self) {
        let Buffers { slots, records } = &mut self.buffers;
        records.drain(..).for_each(|[.., number]| slots[number as usize] = 0);
    }

    /// The charge does not depend on the buffers that the thread happened to have, so a rerun has the same.
    fn charge(&mut self, states: usize, slots: usize) -> Result<(), Limit> {
        let words = (states * (size_of::<Record>() / size_of::<Word>() + 1)).saturating_add(slots);
        self.lease.resize(words.saturating_mul(size_of::<Word>()))?;
        (self.paid, self.paid_slots) = (states, slots);
        Ok(())
    }

    #[cold]
    fn grow_records(&mut self) -> Result<(), Limit> {
        let more = (self.paid / 2).max(256);
        self.charge(self.paid + more, self.paid_slots)?;
        self.buffers.records.try_reserve_exact(more).map_err(|_| self.lease.meter().out_of_memory())
    }

    /// The system lends zeroed pages as they are touched, so this takes no time for the slots that stay empty.
    #[cold]
    fn grow_slots(&mut self, number: Word) -> Result<(), Limit> {
        let size = usize::try_from((u64::from(number) + 1).next_power_of_two()).map_err(|_| Limit::Memory)?;
        self.charge(self.paid, if size > KEPT_SLOTS { size } else { 0 })?;
        let Buffers { slots, records } = &mut self.buffers;
        *slots = bytemuck::try_zeroed_slice_box(size).map_err(|()| self.lease.meter().out_of_memory())?;
        records.iter().zip(1..).for_each(|(&[.., number], slot)| slots[number as usize] = slot);
        Ok(())
    }
}

impl Drop for Numbered {
    fn drop(&mut self) {
        if self.buffers.slots.len() > KEPT_SLOTS || self.buffers.records.len() > KEPT_RECORDS {
            return;
        }
        self.clear();
        // A thread that is ending has no list left.
        _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            spare.truncate(KEPT_BUFFERS - 1);
            spare.push(std::mem::take(&mut self.buffers));
        });
    }
}
