//! The other direction of a bidirectional search.

use super::run::{Run, View};
use super::subject::Recipe;
use crate::search::{Cost, Word};

/// The run's graph [reversed](crate::Capabilities::reversal): it starts at the goal, and its goal is the start.
pub struct Backward {
    view: View,
    /// In the trace.
    number: Option<usize>,
}

impl Backward {
    /// `None` if the puzzle cannot be reversed, or there is no room for that graph.
    pub fn new(run: &Run<'_>) -> Option<Self> {
        let recipe = Recipe { is_reversed: true, ..run.recipe() };
        let view =
            View::foreign(run.meter().set_up(|| recipe.build(None, run.subject, run.meter()))?, recipe);
        Some(Self { view, number: run.expander.trace(|tracer| tracer.add_member("backward")) })
    }

    /// The estimated cost from the start to a state, or `None` if the start is proven not to lead there.
    #[inline]
    pub fn estimate(&self, key: &[Word]) -> Option<Cost> {
        self.view.space.estimate(key)
    }

    /// Whether that estimate is admissible and consistent.
    pub fn is_consistent(&self) -> bool {
        let guarantees = self.view.space.guarantees();
        guarantees.admissible && guarantees.consistent
    }

    /// Lets `search` work on the reversed graph. Report solutions and bounds outside it.
    #[inline]
    pub fn enter<T>(&mut self, run: &mut Run<'_>, search: impl FnOnce(&mut Run<'_>) -> T) -> T {
        let before = run.expander.trace(|tracer| tracer.hand_to(self.number));
        let result = run.within(&mut self.view, search);
        run.expander.trace(|tracer| tracer.hand_to(before.flatten()));
        result
    }
}
