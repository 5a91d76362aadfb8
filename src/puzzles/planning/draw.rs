//! A task, a state and a plan as text.

use super::replay;
use super::task::{Fact, Task};
use crate::input::printable;
use crate::text::{grouped, plural};

/// The most lines of facts or actions. A competition's task may have thousands.
const MAX_LINES: usize = 60;

pub(super) fn task(task: &Task) -> String {
    let (variables, operators) = (task.variables.len(), task.operators.len());
    format!(
        "{} and {}, with {} costs\n\nStart\n{}\nGoal\n{}",
        plural(variables, "variable"),
        plural(operators, "operator"),
        if task.has_unit_costs() { "unit" } else { "action" },
        lines("  ", true_facts(task, &task.start)),
        lines("  ", task.goal.iter().map(|&fact| task.describe(fact)).collect()),
    )
}

/// `values` has each variable's.
pub(super) fn state(task: &Task, values: &[u32]) -> String {
    lines("", true_facts(task, values))
}

/// As in PDDL, what is not listed is false.
fn true_facts(task: &Task, values: &[u32]) -> Vec<String> {
    let facts = (0..).zip(values).map(|(variable, &value)| Fact { variable, value });
    facts.filter(|&fact| !task.is_denial(fact)).map(|fact| task.describe(fact)).collect()
}

pub(super) fn plan(task: &Task, solution: &str) -> String {
    let has_costs = !task.has_unit_costs();
    let steps = (1..).zip(replay::operators(task, solution).unwrap_or_default()).map(|(number, operator)| {
        let cost = if has_costs { format!(", for {}", grouped(operator.cost.into())) } else { String::new() };
        format!("{number:>3}. {}{cost}", operator.name)
    });
    format!("Plan\n{}", lines("", steps.collect()))
}

fn lines(indent: &str, mut lines: Vec<String>) -> String {
    if lines.len() > MAX_LINES {
        let more = lines.drain(MAX_LINES - 1..).count();
        lines.push(format!("and {} more", grouped(more as u64)));
    }
    lines.iter().map(|line| format!("{indent}{}\n", printable(line))).collect()
}
