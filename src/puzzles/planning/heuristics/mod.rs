//! The heuristics of planning, with the values that Fast Downward gives them.

mod additive;
mod frontier;
mod lists;
mod lmcut;
mod max;
mod relaxed;
#[cfg(test)]
mod tests;

use self::additive::Additive;
use self::lmcut::LandmarkCut;
use self::max::Max;
use self::relaxed::Relaxed;
use super::graph::Position;
use super::task::{Fact, Task};
use crate::puzzles::Heuristic;
use crate::search::{Action, Judgement};

pub(crate) fn all() -> [Heuristic; 5] {
    let conditional =
        "lmcut does not take conditional effects, which this task has; use h=hmax, as in `shortest(h=hmax)`";
    [
        Heuristic::new("goal-count", "The goal's facts that do not hold; inadmissible", goal_count),
        relaxed(
            "hmax",
            "The costliest fact of the goal, if no action undid anything",
            Max::new,
            |max, values, _| max.estimate(values),
        )
        .consistent(),
        relaxed("hadd", "The sum of those facts' costs; inadmissible", Additive::new, |add, values, _| {
            add.estimate(values)
        }),
        relaxed(
            "ff",
            "The cost of a relaxed plan, whose first actions it prefers; inadmissible",
            Additive::new,
            Additive::relaxed_plan,
        ),
        relaxed(
            "lmcut",
            "Landmark cut: the sum over sets of actions, of which every plan has one each",
            LandmarkCut::new,
            |cuts, values, _| cuts.estimate(values),
        )
        .admissible()
        .refusing(move |task: &Task| task.has_conditional_effects().then(|| conditional.into()))
        .by_default(),
    ]
}

fn goal_count(task: &Task) -> impl Fn(&Position) -> f64 + use<> {
    let goal = task.goal.clone();
    move |position| {
        let is_missing = |fact: &&Fact| position.values()[fact.variable as usize] != fact.value;
        goal.iter().filter(is_missing).count() as f64
    }
}

/// A heuristic on the relaxed task. Where that has no plan, neither has the task.
fn relaxed<H: Send + 'static>(
    name: &str,
    summary: &str,
    prepare: fn(Relaxed) -> H,
    estimate: fn(&mut H, &[u32], &mut Vec<Action>) -> Option<u64>,
) -> Heuristic {
    Heuristic::one_by_one(name, summary, move |task: &Task| {
        let mut heuristic = prepare(Relaxed::new(task));
        move |position: &Position, judgement: &mut Judgement| {
            let cost = estimate(&mut heuristic, position.values(), &mut judgement.preferred);
            judgement.estimate = cost.map_or(f64::INFINITY, |cost| cost as f64);
        }
    })
}
