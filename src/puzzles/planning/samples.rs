//! Small random tasks for the conformance checks, answered by Dijkstra's algorithm on the replay's rules.

use super::replay::{apply, unmet};
use super::task::{Effect, Fact, Operator, Task, Variable};
use super::write;
use crate::puzzles::dice::Dice;
use crate::puzzles::survey;
use crate::search::Cost;

/// None has conditional effects, which `lmcut` refuses.
pub(super) fn samples() -> Vec<(String, Option<Cost>)> {
    let (mut dice, mut samples) = (Dice::new(1), Vec::new());
    let mut add = |count, is_wanted: fn(&Task, Option<Cost>) -> bool| {
        let tasks = std::iter::repeat_with(|| random_task(&mut dice, false));
        let answered = tasks.map(|task| (least_cost(&task), task));
        let wanted = answered.filter(|(cost, task)| is_wanted(task, *cost)).take(count);
        samples.extend(wanted.map(|(cost, task)| (write::sas(&task), cost)));
    };
    add(2, |_, cost| cost == Some(0));
    add(6, |task, cost| task.has_unit_costs() && cost >= Some(5));
    add(12, |task, cost| !task.has_unit_costs() && cost >= Some(8));
    add(6, |_, cost| cost.is_none());
    samples
}

/// Some of its operators share a name, and unless all cost 1, some cost 0.
pub(super) fn random_task(dice: &mut Dice, has_conditional_effects: bool) -> Task {
    let sizes: Vec<_> = (0..dice.between(3, 6)).map(|_| dice.between(2, 4)).collect();
    let facts = |dice: &mut Dice, least, most| {
        let (variables, count) = (dice.shuffled(0..sizes.len()), dice.between(least, most));
        let fact =
            |&place: &usize| Fact { variable: place as u32, value: dice.between(0, sizes[place] - 1) as u32 };
        let mut facts: Vec<_> = variables[..count].iter().map(fact).collect();
        facts.sort_unstable();
        facts
    };
    let costs: &[Cost] = if dice.one_in(3) { &[1] } else { &[0, 0, 1, 2, 3, 7] };
    let operators = (0..dice.between(10, 30)).map(|place| {
        let effects = facts(dice, 1, 2)
            .into_iter()
            .map(|fact| Effect { conditions: facts(dice, 0, usize::from(has_conditional_effects)), fact });
        Operator {
            effects: effects.collect(),
            name: format!("act {}", if dice.one_in(6) { place / 2 } else { place }),
            preconditions: facts(dice, 1, 2),
            cost: dice.pick(costs),
        }
    });
    let variable = |(place, &size)| Variable {
        name: format!("var{place}"),
        values: (0..size).map(|value| format!("Atom has(v{place}, n{value})")).collect(),
    };
    Task {
        operators: operators.collect(),
        variables: sizes.iter().enumerate().map(variable).collect(),
        start: sizes.iter().map(|&size| dice.between(0, size - 1) as u32).collect(),
        goal: facts(dice, 2, 3),
        mutex_groups: [].into(),
    }
}

pub(super) fn least_cost(task: &Task) -> Option<Cost> {
    let actions = |state: &Vec<u32>| {
        task.operators.iter().filter_map(|operator| Some((operator.cost, apply(operator, state)?))).collect()
    };
    survey::least_cost(task.start.clone(), |state| unmet(&task.goal, state).is_none(), actions)
}
