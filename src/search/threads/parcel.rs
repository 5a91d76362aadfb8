//! Successors on their way to the thread that owns them.

use crate::search::{Cost, Limit, Meter, MeteredVec, Node, Word};

/// A successor that is no goal.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub hash: u64,
    /// Among the nodes of all threads.
    pub parent: Node,
    pub g: Cost,
    pub h: Cost,
}

pub(crate) struct Parcel {
    pub arrivals: MeteredVec<Arrival>,
    keys: MeteredVec<Word>,
}

impl Parcel {
    pub fn new(meter: &Meter) -> Self {
        Self { arrivals: MeteredVec::new(meter), keys: MeteredVec::new(meter) }
    }

    #[inline(always)]
    pub fn push(&mut self, arrival: Arrival, key: &[Word]) -> Result<(), Limit> {
        match *key {
            [a, b] => self.keys.extend_from_slice(&[a, b]),
            [a, b, c] => self.keys.extend_from_slice(&[a, b, c]),
            _ => self.keys.extend_from_slice(key),
        }?;
        self.arrivals.push(arrival)
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (Arrival, &[Word])> {
        let words = self.keys.len() / self.arrivals.len().max(1);
        self.arrivals.iter().copied().zip(self.keys.chunks_exact(words.max(1)))
    }

    pub fn clear(&mut self) {
        self.arrivals.truncate(0);
        self.keys.truncate(0);
    }
}
