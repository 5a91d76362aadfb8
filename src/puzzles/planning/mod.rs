//! Classical planning: tasks in SAS+, as Fast Downward's translator writes them.

mod draw;
mod graph;
pub(crate) mod heuristics;
mod parse;
#[cfg(test)]
mod random;
mod replay;
mod samples;
mod task;
#[cfg(test)]
mod tests;
mod write;

pub use graph::Position;
pub use task::{Effect, Fact, Operator, Task, Variable};

use super::{Capabilities, Puzzle, Rejection};
use crate::input::{InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};

pub(crate) struct Planning;

impl Puzzle for Planning {
    type Instance = Task;
    type Settings = ();

    fn name(&self) -> &str {
        "planning"
    }

    fn summary(&self) -> &str {
        "Classical planning: the cheapest actions that reach the goal of a SAS+ or PDDL task"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Task>>, InputError> {
        parse::parse(source)
    }

    fn configure(&self, options: &mut Options) -> Result<(), OptionError> {
        graph::configure(options)
    }

    fn space(&self, task: &Task, _: &(), meter: &Meter) -> Result<Space, Limit> {
        graph::space(task, draw::state, meter)
    }

    fn replay(&self, task: &Task, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(task, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn capabilities(&self) -> Capabilities<Task, Self::Settings> {
        graph::offer(Capabilities::default())
            .recognition(parse::recognises)
            .folders(parse::EXTENSIONS)
            .export(|task, _| {
                let text = write::sas(task);
                vec![("instance", text.clone()), ("sas", text)]
            })
            .plan_file(write::plan)
            .first_moves(|_, solution, count| write::first_actions(solution, count))
            .drawing(draw::task)
            .solution_drawing(draw::plan)
            .attributes(attributes)
    }
}

fn attributes(task: &Task) -> Vec<(&'static str, f64)> {
    let facts = task.variables.iter().map(|variable| variable.values.len()).sum();
    [
        ("size", facts),
        ("pieces", task.variables.len()),
        ("operators", task.operators.len()),
        ("goals", task.goal.len()),
    ]
    .map(|(name, count)| (name, count as f64))
    .into()
}
