//! What the best-first engine asks of an open list.

use crate::search::{Cost, Limit, Node};

/// A queue of nodes. Charge what it holds to the run's [`Meter`](crate::Meter).
pub trait OpenList {
    /// What places a node in the queue.
    type Priority;

    /// Queues a node. It may be waiting already, under a priority that the list may keep or forget:
    /// the engine passes over a node that comes up after it is closed.
    fn push(&mut self, priority: Self::Priority, node: Node) -> Result<(), Limit>;

    /// Takes the next node, and says where the *front* of the queue stood. In a plain queue, that is
    /// the node's own priority.
    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit>;

    /// A priority with another tie-breaker, of which the lower goes first, for the `ties` option. A list without
    /// this keeps its own order.
    fn with_tie(priority: Self::Priority, _tie: Cost) -> Self::Priority {
        priority
    }

    /// For a trace: the number by which the last node was chosen, where that is not the front.
    fn chosen_by(&self) -> Option<f64> {
        None
    }

    /// A guess at the next node, so that the engine can start loading it.
    fn upcoming(&self) -> Option<Node> {
        None
    }

    /// Whether it is sure that a node with at most this priority waits.
    fn has_up_to(&self, _priority: f64) -> bool {
        false
    }

    /// The front from which on a goal with this priority would be taken next.
    fn front_of_goal(&self, priority: Self::Priority) -> f64;
}
