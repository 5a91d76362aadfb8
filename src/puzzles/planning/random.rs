//! Random tasks, and their moves by the replay's rules, for the tests of the graph and the heuristics.

use super::replay::apply;
use super::task::{Effect, Fact, Operator, Task, Variable};
use crate::puzzles::Dice;

/// Its costs are 0, small, or too large for a bucket.
pub(super) fn random_task(dice: &mut Dice, variables: usize, has_conditions: bool) -> Task {
    let sizes: Vec<_> = (0..variables).map(|_| dice.pick(&[1, 2, 2, 2, 3, 3, 4, 5])).collect();
    let facts = |dice: &mut Dice, least, most| {
        let mut chosen = dice.shuffled(0..variables);
        chosen.truncate(dice.between(least, most));
        chosen.sort_unstable();
        let fact =
            |place: usize| Fact { variable: place as u32, value: dice.between(0, sizes[place] - 1) as u32 };
        chosen.into_iter().map(fact).collect::<Vec<_>>()
    };
    let costs: &[u32] = dice.pick(&[&[1][..], &[0, 1, 2, 5], &[0, 3, 100, 700]]);
    let operator = |number| {
        let mut effects = Vec::new();
        for _ in 0..dice.between(1, 3) {
            let conditions = facts(dice, 0, usize::from(has_conditions) * 2);
            effects.push(Effect { conditions, fact: facts(dice, 1, 1)[0] });
        }
        Operator {
            name: format!("op{number}"),
            preconditions: facts(dice, 0, 3),
            effects,
            cost: dice.pick(costs),
        }
    };
    let variable = |&size| Variable { name: String::new(), values: vec![String::new(); size] };
    Task {
        operators: (0..5 * variables).map(operator).collect(),
        variables: sizes.iter().map(variable).collect(),
        start: facts(dice, variables, variables).iter().map(|fact| fact.value).collect(),
        goal: facts(dice, 2, 5),
        mutex_groups: [].into(),
    }
}

/// Each operator that applies, with the state that it leads to.
pub(super) fn successors(task: &Task, values: &[u32]) -> Vec<(u32, Vec<u32>)> {
    let operators = (0..).zip(task.operators.iter());
    operators.filter_map(|(place, operator)| Some((place, apply(operator, values)?))).collect()
}

/// The states of a short random walk from the start.
pub(super) fn walk(task: &Task, dice: &mut Dice) -> Vec<Vec<u32>> {
    let step = |values: &Vec<u32>| Some(dice.shuffled(successors(task, values).into_iter()).pop()?.1);
    std::iter::successors(Some(task.start.clone()), step).take(9).collect()
}
