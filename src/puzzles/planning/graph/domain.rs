//! A task as a graph over packed states.

use super::applicable::Applicable;
use super::packing::{Layout, Packed};
use crate::puzzles::planning::task::{Effect, Fact, Operator, Task};
use crate::search::{Action, Cost, Domain, Guarantees, Limit, Meter, Moves, Word, action_between};

pub(super) struct Graph<S: Packed> {
    pub task: Task,
    pub layout: Layout,
    applicable: Applicable<S>,
    /// By operator.
    changes: Vec<Change<S>>,
    goal: S::Facts,
    /// The cost of the cheapest operator, which is the blind estimate.
    cheapest: Cost,
    has_unit_costs: bool,
}

struct Change<S: Packed> {
    cost: Cost,
    /// The effects that come before any with a condition.
    certain: S::Facts,
    /// The others in order, each after its conditions.
    conditional: Box<[[S::Facts; 2]]>,
}

impl<S: Packed> Change<S> {
    fn of(operator: &Operator, layout: &Layout) -> Self {
        let certain = operator.effects.iter().take_while(|effect| effect.conditions.is_empty());
        let both = |effect: &Effect| {
            [layout.facts::<S>(effect.conditions.iter().copied()), layout.facts::<S>([effect.fact])]
        };
        let rest = operator.effects.iter().skip(certain.clone().count());
        Self {
            cost: operator.cost,
            conditional: rest.map(both).collect(),
            certain: layout.facts::<S>(certain.map(|effect| effect.fact)),
        }
    }
}

impl<S: Packed> Graph<S> {
    pub fn new(task: &Task, layout: Layout, meter: &Meter) -> Result<Self, Limit> {
        Ok(Self {
            applicable: Applicable::new(task, &layout, meter)?,
            changes: task.operators.iter().map(|operator| Change::of(operator, &layout)).collect(),
            goal: layout.facts::<S>(task.goal.iter().copied()),
            cheapest: task.operators.iter().map(|operator| operator.cost).min().unwrap_or(0),
            has_unit_costs: task.has_unit_costs(),
            task: task.clone(),
            layout,
        })
    }
}

impl<S: Packed> Domain for Graph<S> {
    type State = S;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE
            .solvability(true)
            .shortest(true)
            .unit_costs(self.has_unit_costs)
            .admissible(true)
            .consistent(true)
    }

    #[inline(always)]
    fn key_words(&self) -> usize {
        S::WORDS.unwrap_or(self.layout.words)
    }

    #[inline(always)]
    fn pack(&self, state: &S, key: &mut [Word]) {
        key.copy_from_slice(state.as_ref());
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> S {
        S::read(key)
    }

    fn start(&self) -> S {
        let mut state = S::read(&vec![0; self.key_words()]);
        state.set(
            &self
                .layout
                .facts::<S>((0..).zip(&self.task.start).map(|(variable, &value)| Fact { variable, value })),
        );
        state
    }

    #[inline(always)]
    fn is_goal(&self, state: &S) -> bool {
        state.has(&self.goal)
    }

    #[inline]
    fn successors(&self, state: &S, moves: &mut Moves<'_, Self>) {
        let mut next = state.clone();
        self.applicable.each(state, &mut |operator: Action| {
            let change = &self.changes[operator as usize];
            next.clone_from(state);
            next.set(&change.certain);
            change
                .conditional
                .iter()
                .filter(|[conditions, _]| state.has(conditions))
                .for_each(|[_, fact]| next.set(fact));
            moves.by(operator).add(&next, change.cost);
        });
    }

    #[inline(always)]
    fn estimate(&self, _: &S) -> Option<Cost> {
        Some(self.cheapest)
    }

    fn solution(&self, path: &[S]) -> String {
        let step = |[from, to]: &[S; 2]| {
            let operator = action_between(self, from, to).expect("a path follows the edges");
            format!("({})", self.task.operators[operator as usize].name)
        };
        path.array_windows().map(step).collect::<Vec<_>>().join(" ")
    }
}
