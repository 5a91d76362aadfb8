//! Expands many states of a table at once, on several threads.

use std::sync::Mutex;

use super::expander::Expander;
use super::{Cost, Lease, Limit, Node, Run, StateTable, Successors, side_by_side};

/// States that a thread takes at a time.
const HANDFUL: usize = 32;

pub(super) struct Batch {
    expanders: Vec<Padded>,
    /// The buffers past `len` are kept for the next batch.
    slots: Vec<(Node, Successors)>,
    len: usize,
    lease: Lease,
}

/// An expander counts as it goes, so no two may share a cache line.
#[repr(align(128))]
struct Padded(Expander);

impl Batch {
    pub fn new(run: &Run<'_>, threads: usize) -> Self {
        let expanders = (0..threads).map(|_| Padded(run.fork())).collect();
        Self { expanders, slots: Vec::new(), len: 0, lease: run.meter().empty_lease() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, node: Node) {
        if self.len == self.slots.len() {
            self.slots.push((node, Successors::default()));
        }
        self.slots[self.len].0 = node;
        self.len += 1;
    }

    /// Empties the batch, and returns each node with its successors that could be on a path
    /// cheaper than `best`.
    pub fn expand(&mut self, table: &StateTable, best: Cost) -> Result<&[(Node, Successors)], Limit> {
        let len = std::mem::take(&mut self.len);
        let threads = self.expanders.len().min(len.div_ceil(4 * HANDFUL));
        let handfuls = Mutex::new(self.slots[..len].chunks_mut(HANDFUL));
        let next_handful = || handfuls.lock().expect("taking a handful cannot panic").next();
        side_by_side(&mut self.expanders[..threads], self.lease.meter(), |Padded(expander)| {
            std::iter::from_fn(next_handful).flatten().try_for_each(|(node, successors)| {
                expander.expand(table.key(*node), best.saturating_sub(table.cost(*node)), successors)
            })
        })?;
        self.lease.resize(self.slots.iter().map(|slot| size_of_val(slot) + slot.1.bytes()).sum())?;
        Ok(&self.slots[..len])
    }
}
