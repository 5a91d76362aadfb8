//! The rules, played plainly. This shares no code with the search.
//!
//! A plan names its actions, and several operators may share a name. So a plan can have several readings, and it
//! costs what the cheapest does that reaches the goal.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::task::{Fact, Operator, Task};
use crate::input::{printable, quoted};
use crate::puzzles::Rejection;
use crate::search::{Cost, MAX_COST};

/// About the most bytes that the readings of one plan may take, since their number can double at each action.
const MAX_BYTES: usize = 1 << 28;

/// The first of these facts that does not hold.
pub(super) fn unmet(facts: &[Fact], state: &[u32]) -> Option<Fact> {
    facts.iter().copied().find(|fact| state[fact.variable as usize] != fact.value)
}

/// The state after an operator, if it applies.
pub(super) fn apply(operator: &Operator, state: &[u32]) -> Option<Vec<u32>> {
    unmet(&operator.preconditions, state).is_none().then(|| {
        let mut next = state.to_vec();
        for effect in operator.effects.iter().filter(|effect| unmet(&effect.conditions, state).is_none()) {
            next[effect.fact.variable as usize] = effect.fact.value;
        }
        next
    })
}

/// What stands in each pair of brackets, or as an error any other text. A `;` starts a comment.
pub(super) fn names(solution: &str) -> impl Iterator<Item = Result<&str, &str>> {
    let lines = solution.split(['\n', '\r']).map(|line| line.split(';').next().unwrap_or_default());
    let pieces = lines.flat_map(|line| line.split_inclusive(')')).map(str::trim);
    pieces.filter(|piece| !piece.is_empty()).map(|piece| {
        piece.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map(str::trim).ok_or(piece)
    })
}

pub(super) fn replay(task: &Task, solution: &str) -> Result<Cost, Rejection> {
    let cost: u64 = operators(task, solution)?.iter().map(|operator| u64::from(operator.cost)).sum();
    Ok(cost.min(MAX_COST.into()) as Cost)
}

/// Those of the cheapest reading.
///
/// The reading that is taken further is the one that has paid least beyond the cheapest operator of each name, and of
/// those the longest. So the first to reach the goal is the cheapest, and usually no other is tried.
pub(super) fn operators<'a>(task: &'a Task, solution: &str) -> Result<Vec<&'a Operator>, Rejection> {
    let names: Vec<_> = names(solution).collect();
    let meanings = meanings(task, &names);
    // The last operator of each reading, and the place here of the one before.
    let mut links: Vec<(&Operator, Option<usize>)> = Vec::new();
    let mut open = BinaryHeap::from([(Reverse(0_u64), 0, task.start.clone(), None)]);
    let (mut seen, mut longest) = (HashSet::new(), None::<(usize, _, _)>);
    while let Some((Reverse(surplus), played, state, last)) = open.pop() {
        // With no other reading open, none can come to this state again.
        if !open.is_empty() && !seen.insert((played, state.clone())) {
            continue;
        }
        if played == names.len() && unmet(&task.goal, &state).is_none() {
            let chain = std::iter::successors(last, |&place: &usize| links[place].1);
            let mut operators: Vec<_> = chain.map(|place| links[place].0).collect();
            operators.reverse();
            return Ok(operators);
        }
        let meant =
            names.get(played).and_then(|name| meanings.get(name.ok()?)).map_or(&[][..], Vec::as_slice);
        let mut reached = HashSet::new();
        for &operator in meant {
            if let Some(next) = apply(operator, &state).filter(|next| reached.insert(next.clone())) {
                let surplus = surplus + u64::from(operator.cost - meant[0].cost);
                open.push((Reverse(surplus), played + 1, next, Some(links.len())));
                links.push((operator, last));
            }
        }
        if (seen.len() + open.len()) * (64 + 4 * state.len()) > MAX_BYTES {
            return Err(Rejection::new(
                "its actions can be read in too many ways; give operators their own names",
            ));
        }
        if longest.as_ref().is_none_or(|&(most, ..)| played > most) {
            longest = Some((played, state, meant));
        }
    }
    let (played, state, meant) = longest.expect("the start was looked at");
    let lack = |facts| unmet(facts, &state).map(|fact| printable(&task.describe(fact))).unwrap_or_default();
    let cause = match (names.get(played), meant.first()) {
        (None, _) => return Err(Rejection::new(format!("it ends without the goal {}", lack(&task.goal)))),
        (Some(Err(text)), _) => {
            format!("{} is no action; write each in brackets, as in (stack a b)", quoted(text))
        }
        (Some(Ok(name)), None) => format!("the task has no operator {}", quoted(name)),
        (_, Some(operator)) => format!("({}) needs {}", operator.name, lack(&operator.preconditions)),
    };
    Err(Rejection::at_move(played + 1, cause))
}

/// The operators that each name stands for, cheapest first. Letter case and spacing count only if it matches exactly.
fn meanings<'a, 'b>(task: &'a Task, names: &[Result<&'b str, &str>]) -> HashMap<&'b str, Vec<&'a Operator>> {
    let mut meanings: HashMap<_, _> = names.iter().flatten().map(|&name| (name, Vec::new())).collect();
    for operator in task.operators.iter() {
        if let Some(meant) = meanings.get_mut(operator.name.as_str()) {
            meant.push(operator);
        }
    }
    if meanings.values().any(Vec::is_empty) {
        let loose = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let mut alike: HashMap<_, Vec<_>> = HashMap::new();
        task.operators
            .iter()
            .for_each(|operator| alike.entry(loose(&operator.name)).or_default().push(operator));
        for (name, meant) in meanings.iter_mut().filter(|(_, meant)| meant.is_empty()) {
            *meant = alike.get(&loose(name)).cloned().unwrap_or_default();
        }
    }
    meanings.values_mut().for_each(|meant| meant.sort_by_key(|operator| operator.cost));
    meanings
}
