//! Nodes, and side tables that give each a value.

use crate::search::{Limit, Meter, MeteredVec, prefetch};

/// A state's place in a [`StateTable`](crate::search::StateTable).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(crate) u32);

impl Node {
    /// A table numbers its nodes from 0, in order of arrival.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A side table: a value for each node, charged to the run's budget.
pub struct NodeMap<T>(MeteredVec<T>);

impl<T: Copy + Default> NodeMap<T> {
    /// A table in which every node has the default value.
    pub fn new(meter: &Meter) -> Self {
        Self(MeteredVec::new(meter))
    }

    /// The value that was last set for a node, or else the default.
    #[inline]
    pub fn get(&self, node: Node) -> T {
        self.0.get(node.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn prefetch(&self, node: Node) {
        self.0.get(node.index()).into_iter().for_each(prefetch);
    }

    /// Gives a node a value.
    #[inline]
    pub fn set(&mut self, node: Node, value: T) -> Result<(), Limit> {
        while self.0.len() <= node.index() {
            self.0.push(T::default())?;
        }
        self.0[node.index()] = value;
        Ok(())
    }
}
