//! The trait, and the states that it is shown.

use crate::search::{Cost, Limit, Node, Run, StateTable, Successors, Word};

/// Gives states a number within one search. It sees a state after duplicate detection: when the state
/// is new, or is queued again on a cheaper path. It never sees a goal. Its value is an `f32`, so it tells costs
/// apart to seven digits.
pub trait Evaluator {
    /// A state's value. Infinity drops the state, after which a search claims no bound and no proof,
    /// unless the evaluator [is admissible](Self::is_admissible).
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit>;

    /// Writes the value of each state. Implement it where several together are cheaper than each alone.
    /// The search looks at the clock between batches, so one that may take long calls
    /// [`check_time`](crate::search::Meter::check_time) on the way.
    fn evaluate_batch(&mut self, run: &Run<'_>, states: Batch<'_>, values: &mut [f32]) -> Result<(), Limit> {
        states.evaluate_each(self, run, values)
    }

    /// Whether its value never exceeds the cost to a goal. Then infinity is a proof of a dead end, and
    /// a search drops the states that it shows cannot beat the incumbent.
    fn is_admissible(&self) -> bool {
        false
    }

    /// Whether it reads [`Reached::by`]. If so it is never deferred, since a waiting state has lost its siblings.
    fn judges_moves(&self) -> bool {
        false
    }

    /// Whether its value is always 0, so that a search need not call it.
    fn is_zero(&self) -> bool {
        false
    }

    /// Whether its work reaches the `evaluated` column without the search's counting, as a costly heuristic's does.
    fn counts_itself(&self) -> bool {
        false
    }
}

impl<E: Evaluator + ?Sized> Evaluator for Box<E> {
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        (**self).evaluate(run, state)
    }

    fn evaluate_batch(&mut self, run: &Run<'_>, states: Batch<'_>, values: &mut [f32]) -> Result<(), Limit> {
        (**self).evaluate_batch(run, states, values)
    }

    fn is_admissible(&self) -> bool {
        (**self).is_admissible()
    }

    fn judges_moves(&self) -> bool {
        (**self).judges_moves()
    }

    fn is_zero(&self) -> bool {
        (**self).is_zero()
    }

    fn counts_itself(&self) -> bool {
        (**self).counts_itself()
    }
}

/// A state that a search has reached.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Reached<'a> {
    /// Its place in the search's table, for use with a [`NodeMap`](crate::search::NodeMap).
    pub node: Node,
    /// The packed state.
    pub key: &'a [Word],
    /// Its cost from the start.
    pub g: Cost,
    /// The domain's estimate.
    pub h: Cost,
    /// The move that led here, unless the evaluation was deferred or threads share the search.
    pub by: Option<Move<'a>>,
}

impl<'a> Reached<'a> {
    /// A state with no move, for calling an evaluator from a search of your own.
    pub fn new(node: Node, key: &'a [Word], g: Cost, h: Cost) -> Self {
        Self { node, key, g, h, by: None }
    }

    /// The state as the successor at `place` among the `siblings` of `parent`, whose key is `from`.
    #[must_use]
    pub fn by(self, parent: Node, from: &'a [Word], siblings: &'a Successors, place: usize) -> Self {
        Self { by: Some(Move { parent, from, siblings, place }), ..self }
    }
}

/// One of the moves from a state.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Move<'a> {
    /// The node that was expanded.
    pub parent: Node,
    /// Its key.
    pub from: &'a [Word],
    /// All its successors, duplicates and goals too.
    pub siblings: &'a Successors,
    /// This move's place among them.
    pub place: usize,
}

/// The states that wait for their values: the new successors of one expansion, or of several in a row.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub(crate) table: &'a StateTable,
    /// There are none where the states have come in parcels.
    pub(crate) expansions: &'a [Expansion],
    pub(crate) waiting: &'a [Waiting],
    /// How many states may be evaluated between two looks at the clock.
    pub(crate) stride: usize,
}

pub(crate) struct Expansion {
    pub parent: Node,
    pub successors: Successors,
}

#[derive(Clone, Copy)]
pub(crate) struct Waiting {
    pub node: Node,
    pub g: Cost,
    pub h: Cost,
    /// Which of the batch's expansions listed it, and where.
    pub expansion: u32,
    pub place: u32,
}

impl<'a> Batch<'a> {
    #[inline]
    pub(super) fn evaluate_each(
        self,
        evaluator: &mut (impl Evaluator + ?Sized),
        run: &Run<'_>,
        values: &mut [f32],
    ) -> Result<(), Limit> {
        let mut next_look = self.stride;
        for (place, (state, value)) in self.iter().zip(values).enumerate() {
            if place == next_look {
                run.meter().check_time()?;
                next_look += self.stride;
            }
            *value = evaluator.evaluate(run, state)?;
        }
        Ok(())
    }

    /// The states, with siblings next to each other.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Reached<'a>> {
        self.waiting.iter().map(move |&Waiting { node, g, h, expansion, place }| {
            let Some(Expansion { parent, successors }) = self.expansions.get(expansion as usize) else {
                return Reached::new(node, self.table.key(node), g, h);
            };
            let key = successors.get(place as usize).key;
            Reached::new(node, key, g, h).by(*parent, self.table.key(*parent), successors, place as usize)
        })
    }
}
