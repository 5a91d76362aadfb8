//! A task as a `.sas` file, and a plan as planners write it.

use std::iter::once;

use super::replay::{self, names};
use super::task::{Effect, Fact, Operator, Task, Variable};

pub(super) fn sas(task: &Task) -> String {
    [
        block("version", "3\n".into()),
        block("metric", format!("{}\n", u8::from(!task.has_unit_costs()))),
        list(task.variables.iter().map(variable)),
        list(task.mutex_groups.iter().map(|group| block("mutex_group", facts(group)))),
        block("state", task.start.iter().map(|value| format!("{value}\n")).collect()),
        block("goal", facts(&task.goal)),
        list(task.operators.iter().map(operator)),
        list([].into_iter()),
    ]
    .concat()
}

fn variable(Variable { name, values }: &Variable) -> String {
    block("variable", format!("{name}\n-1\n{}", list(values.iter().map(|value| format!("{value}\n")))))
}

/// A precondition on a variable that the operator sets is written with the effect.
fn operator(Operator { name, preconditions, effects, cost }: &Operator) -> String {
    let mut is_set = vec![false; preconditions.len()];
    let effects = list(effects.iter().map(|Effect { conditions, fact: Fact { variable, value } }| {
        let place = preconditions.binary_search_by_key(variable, |fact| fact.variable);
        let old = place.map_or(-1, |place| {
            is_set[place] = true;
            i64::from(preconditions[place].value)
        });
        format!("{}{variable} {old} {value}\n", facts(conditions).replace('\n', " "))
    }));
    let kept = preconditions.iter().zip(is_set).filter(|(_, is_set)| !is_set);
    let kept: Vec<_> = kept.map(|(&fact, _)| fact).collect();
    block("operator", format!("{name}\n{}{effects}{cost}\n", facts(&kept)))
}

fn facts(facts: &[Fact]) -> String {
    list(facts.iter().map(|Fact { variable, value }| format!("{variable} {value}\n")))
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    once(format!("{}\n", items.len())).chain(items).collect()
}

fn block(name: &str, content: String) -> String {
    format!("begin_{name}\n{content}end_{name}\n")
}

pub(super) fn plan(task: &Task, solution: &str) -> String {
    let actions: String = names(solution).flatten().map(|name| format!("({name})\n")).collect();
    let cost = replay::replay(task, solution).unwrap_or_default();
    format!("{actions}; cost = {cost} ({} cost)\n", if task.has_unit_costs() { "unit" } else { "general" })
}

pub(super) fn first_actions(solution: &str, count: usize) -> String {
    names(solution).flatten().take(count).map(|name| format!("({name})")).collect::<Vec<_>>().join(" ")
}
