//! A search's evaluators, and the states that wait for them.

use crate::search::budget::lookout::Lookout;
use crate::search::evaluators::{Expansion, Waiting};
use crate::search::{Batch, Cost, Evaluator, Limit, Node, Reached, Run, StateTable, Successors};

#[derive(Default)]
pub(super) struct Evaluation<'a> {
    columns: Vec<Column<'a>>,
    /// The first `expanded` are the batch's. The others keep their buffers for later.
    expansions: Vec<Expansion>,
    expanded: usize,
    /// The states that have been taken for the batch.
    admitted: usize,
    waiting: Vec<Waiting>,
    /// One state's values.
    row: Vec<f32>,
    /// Whether a state has been dropped without a proof.
    pub has_dropped: bool,
    /// Whether the order holds a value that need not be a bound for its state, and has not been declared harmless.
    is_unbounded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Eager,
    Deferred,
    /// Eager, and no claim rests on it.
    Preference,
}

struct Column<'a> {
    evaluator: Box<dyn Evaluator + 'a>,
    /// In the row.
    place: usize,
    deferred: bool,
    admissible: bool,
    /// Whether its calls are for the search to count.
    is_counted: bool,
    /// By waiting state, or if it is deferred, by expansion.
    values: Vec<f32>,
    lookout: Lookout,
}

impl Column<'_> {
    /// Whether a state with this value is left out. That is proven safe only if the evaluator is admissible.
    #[inline]
    fn drops(&self, value: f32, g: Cost, upper_bound: Cost) -> bool {
        value == f32::INFINITY || self.admissible && f64::from(g) + f64::from(value) >= f64::from(upper_bound)
    }
}

impl<'a> Evaluation<'a> {
    pub fn add(&mut self, evaluator: Box<dyn Evaluator + 'a>, role: Role) {
        let (deferred, admissible) =
            (role == Role::Deferred && !evaluator.judges_moves(), evaluator.is_admissible());
        if !evaluator.is_zero() {
            self.is_unbounded |= role != Role::Preference && (deferred || !admissible);
            self.columns.push(Column {
                is_counted: !evaluator.counts_itself(),
                evaluator,
                place: self.row.len(),
                deferred,
                admissible,
                values: Vec::new(),
                lookout: Lookout::default(),
            });
        }
        self.row.push(0.0);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// Whether each evaluator needs nothing but the state itself.
    pub fn judges_states_alone(&self) -> bool {
        self.columns.iter().all(|column| !column.deferred && !column.evaluator.judges_moves())
    }

    pub fn supports_claims(&self) -> bool {
        !self.has_dropped && !self.is_unbounded
    }

    /// Every state's values, if there is no evaluator to call.
    #[inline]
    pub fn row(&self) -> &[f32] {
        &self.row
    }

    /// The values of the start and of a goal.
    pub fn zeros(&mut self) -> &[f32] {
        self.row.fill(0.0);
        &self.row
    }

    /// Calls the deferred evaluators on a state that has come first, and says whether to expand it.
    #[inline]
    pub fn admit(
        &mut self,
        run: &mut Run<'_>,
        table: &StateTable,
        node: Node,
        upper_bound: Cost,
    ) -> Result<bool, Limit> {
        let mut h = None;
        for column in self.columns.iter_mut().filter(|column| column.deferred) {
            let (key, g) = (table.key(node), table.cost(node));
            let h = *h.get_or_insert_with(|| run.estimate(key).unwrap_or(0));
            let value = column.evaluator.evaluate(run, Reached::new(node, key, g, h))?;
            run.count_evaluated(column.is_counted.into());
            column.lookout.count(1, run.meter())?;
            if column.drops(value, g, upper_bound) {
                self.has_dropped |= !column.admissible;
                return Ok(false);
            }
            column.values.resize(self.admitted, 0.0);
            column.values.push(value);
        }
        self.admitted += 1;
        Ok(true)
    }

    /// Holds a successor of the expansion that is [kept](Self::keep) next.
    #[inline]
    pub fn hold(&mut self, node: Node, g: Cost, h: Cost, place: usize) {
        self.waiting.push(Waiting { node, g, h, expansion: self.expanded as u32, place: place as u32 });
    }

    /// Takes an expansion into the batch, and leaves a spare buffer in its place.
    #[inline]
    pub fn keep(&mut self, parent: Node, successors: &mut Successors) {
        if self.expanded == self.expansions.len() {
            self.expansions.push(Expansion { parent, successors: Successors::default() });
        }
        let kept = &mut self.expansions[self.expanded];
        kept.parent = parent;
        std::mem::swap(&mut kept.successors, successors);
        self.expanded += 1;
    }

    /// Evaluates the waiting states, and gives those that are not dropped to `queue` with their values.
    #[inline]
    pub fn flush(
        &mut self,
        run: &mut Run<'_>,
        table: &StateTable,
        upper_bound: Cost,
        mut queue: impl FnMut(Waiting, &[f32]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        (self.expanded, self.admitted) = (0, 0);
        if self.waiting.is_empty() {
            return Ok(());
        }
        for column in self.columns.iter_mut().filter(|column| !column.deferred) {
            if column.values.len() < self.waiting.len() {
                column.values.resize(self.waiting.len(), 0.0);
            }
            let stride = column.lookout.stride();
            let batch = Batch { table, expansions: &self.expansions, waiting: &self.waiting, stride };
            column.evaluator.evaluate_batch(run, batch, &mut column.values[..self.waiting.len()])?;
            run.count_evaluated(usize::from(column.is_counted) * self.waiting.len());
            column.lookout.count(self.waiting.len(), run.meter())?;
        }
        'states: for (index, state) in self.waiting.drain(..).enumerate() {
            for column in &self.columns {
                let value = &mut self.row[column.place];
                *value = column.values[if column.deferred { state.expansion as usize } else { index }];
                if !column.deferred && column.drops(*value, state.g, upper_bound) {
                    self.has_dropped |= !column.admissible;
                    continue 'states;
                }
            }
            queue(state, &self.row)?;
        }
        Ok(())
    }
}
