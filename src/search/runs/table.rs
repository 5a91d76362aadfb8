//! What a state table needs of a run.

use super::run::Run;
use crate::search::{Cost, Limit, Node, StateTable, Word};

impl StateTable {
    /// A table that holds the run's start state.
    pub fn new(run: &Run<'_>) -> Result<Self, Limit> {
        let mut table = Self::empty(run)?;
        table.insert(&run.start(), Self::ROOT, 0)?;
        Ok(table)
    }

    /// A table with no state in it, not even the start.
    pub fn empty(run: &Run<'_>) -> Result<Self, Limit> {
        Ok(Self::of_width(run.start().len(), run.space().can.is_numbered, run.meter()))
    }

    /// Tells a [trace](Run::announce) that a node with this priority is expanded next.
    #[inline(always)]
    pub fn announce(&self, run: &Run<'_>, node: Node, priority: f64) {
        run.announce(|| self.announcement(node, priority));
    }

    pub(crate) fn announcement(&self, node: Node, priority: f64) -> (Option<&[Word]>, Cost, f64) {
        ((node != Self::ROOT).then(|| self.key(self.parent(node))), self.cost(node), priority)
    }
}
