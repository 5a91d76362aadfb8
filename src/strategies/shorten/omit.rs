//! Action elimination: leave one move out, and with it every later move that can no longer be played.

use searchlab::search::{Action, Cost, Limit, Path, Run, Successors, Word};

/// The actions of the run's best solution, in order.
pub(crate) fn actions_played(run: &Run<'_>) -> Vec<Action> {
    run.incumbent_path().array_windows().map(|[from, to]| run.action(from, to)).collect()
}

/// Tries to do without each move of the run's best solution in turn. That may take the square of its length, so it
/// stops after about so many expansions.
pub(crate) fn omit_moves(run: &mut Run<'_>, expansions: u64) -> Result<(), Limit> {
    let (mut successors, end) = (Successors::default(), run.expanded().saturating_add(expansions));
    let mut actions = actions_played(run);
    let (mut kept, mut g) = (0, 0);
    while kept + 1 < actions.len() && run.expanded() < end {
        let (best, from) = (run.upper_bound(), run.incumbent_path()[kept].clone());
        if let Some(rest) = play(run, &from, &actions[kept + 1..], best.saturating_sub(g), &mut successors)? {
            run.found([&run.incumbent_path()[..=kept], &rest].concat());
        }
        if run.upper_bound() < best {
            actions = actions_played(run);
        } else {
            kept += 1;
            run.expand(&from, &mut successors)?;
            g += successors.cheapest_to(&run.incumbent_path()[kept]).map_or(0, |next| next.cost);
        }
    }
    Ok(())
}

/// Plays those of `actions` that can be played. Returns the states after `from` if they reach a goal
/// for less than `budget`.
fn play(
    run: &mut Run<'_>,
    from: &[Word],
    actions: &[Action],
    mut budget: Cost,
    successors: &mut Successors,
) -> Result<Option<Path>, Limit> {
    let (mut keys, mut actions, mut playable) = (from.to_vec(), actions.iter(), Vec::new());
    loop {
        let here = &keys[keys.len() - from.len()..];
        run.expand_below(here, budget, successors)?;
        if let Some(goal) = successors.iter().filter(|next| next.goal).min_by_key(|goal| goal.cost) {
            return Ok(Some(
                keys.chunks(from.len()).skip(1).chain([goal.key]).map(<[Word]>::to_vec).collect(),
            ));
        }
        playable.clear();
        playable.extend(successors.iter().map(|next| run.action_of(here, next)));
        let Some(index) = actions.find_map(|action| playable.iter().position(|other| other == action)) else {
            return Ok(None);
        };
        budget -= successors.get(index).cost;
        keys.extend_from_slice(successors.get(index).key);
    }
}
