//! The delete relaxation of a task: a fact that has held once holds for good.

use super::lists::Lists;
use crate::puzzles::planning::task::{Fact, Task};
use crate::search::{Action, Cost};

/// Facts and actions are numbered. An operator is one action, and one more for each conditional effect. Those that
/// cannot help towards the goal are left out, which changes no estimate.
pub(super) struct Relaxed {
    /// By action. Each needs at least one fact.
    pub needs: Lists,
    pub adds: Lists,
    pub costs: Vec<Cost>,
    pub operators: Vec<Action>,
    /// By fact.
    pub needed_by: Lists,
    pub added_by: Lists,
    pub facts: usize,
    /// The number of each variable's first fact.
    firsts: Vec<u32>,
}

impl Relaxed {
    /// The fact that holds in every state.
    pub const TRUE: u32 = 0;
    /// The fact that a last action adds for nothing, once the task's goal holds.
    pub const GOAL: u32 = 1;
    /// The operator of that action.
    pub const NO_OPERATOR: Action = Action::MAX;

    pub fn new(task: &Task) -> Self {
        let (mut facts, mut firsts) = (2, Vec::new());
        for variable in task.variables.iter() {
            firsts.push(facts as u32);
            facts += variable.values.len();
        }
        let number = |fact: &Fact| firsts[fact.variable as usize] + fact.value;
        let (mut needs, mut adds, mut operators) = (Lists::new(), Lists::new(), Vec::new());
        let mut push = |operator, mut needed: Vec<u32>, mut added: Vec<u32>| {
            for facts in [&mut needed, &mut added] {
                facts.sort_unstable();
                facts.dedup();
            }
            adds.push(added.into_iter().filter(|fact| needed.binary_search(fact).is_err()));
            needs.push(needed.is_empty().then_some(Self::TRUE).into_iter().chain(needed));
            operators.push(operator);
        };
        for (place, operator) in (0..).zip(task.operators.iter()) {
            let needed =
                |conditions: &[Fact]| operator.preconditions.iter().chain(conditions).map(number).collect();
            let (certain, conditional): (Vec<_>, Vec<_>) =
                operator.effects.iter().partition(|effect| effect.conditions.is_empty());
            push(place, needed(&[]), certain.iter().map(|effect| number(&effect.fact)).collect());
            conditional
                .iter()
                .for_each(|effect| push(place, needed(&effect.conditions), vec![number(&effect.fact)]));
        }
        push(Self::NO_OPERATOR, task.goal.iter().map(number).collect(), vec![Self::GOAL]);

        let is_relevant = relevant(&needs, &adds.inverted(facts), facts);
        let all = (
            std::mem::replace(&mut needs, Lists::new()),
            std::mem::replace(&mut adds, Lists::new()),
            std::mem::take(&mut operators),
        );
        for ((needed, added), operator) in all.0.iter().zip(all.1.iter()).zip(all.2) {
            let added = added.iter().copied().filter(|&fact| is_relevant[fact as usize]);
            if added.clone().next().is_some() {
                needs.push(needed.iter().copied());
                adds.push(added);
                operators.push(operator);
            }
        }
        let cost =
            |&operator: &Action| task.operators.get(operator as usize).map_or(0, |operator| operator.cost);
        let (needed_by, added_by) = (needs.inverted(facts), adds.inverted(facts));
        Self {
            costs: operators.iter().map(cost).collect(),
            needs,
            adds,
            operators,
            needed_by,
            added_by,
            facts,
            firsts,
        }
    }

    /// The facts that hold in a state.
    #[inline]
    pub fn holding(&self, values: &[u32]) -> impl Iterator<Item = u32> {
        self.firsts.iter().zip(values).map(|(first, value)| first + value).chain([Self::TRUE])
    }
}

/// By fact, whether the goal or an action that leads there needs it.
fn relevant(needs: &Lists, added_by: &Lists, facts: usize) -> Vec<bool> {
    let (mut is_relevant, mut waiting) = (vec![false; facts], vec![Relaxed::GOAL]);
    while let Some(fact) = waiting.pop() {
        if !std::mem::replace(&mut is_relevant[fact as usize], true) {
            let needed = added_by[fact].iter().flat_map(|&action| &needs[action]);
            waiting.extend(needed.filter(|&&fact| !is_relevant[fact as usize]));
        }
    }
    is_relevant
}
