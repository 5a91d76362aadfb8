//! The shortener: looks for a better solution near the one in hand.
//!
//! A hasty solution is long because of moves that it did not need, moves in a poor order, and
//! shortcuts that it missed. Elimination mends the first cheaply, and a search nearby the rest.

mod nearby;
mod omit;

use super::{Cost, Limit, Run};

/// Shortens the run's best solution until a round finds nothing better.
pub(crate) fn shorten(run: &mut Run<'_>) -> Result<(), Limit> {
    let mut before = Cost::MAX;
    while run.cost_to_beat() < before && !run.findings().optimal() {
        omit::omit_moves(run)?;
        before = run.cost_to_beat();
        nearby::search_nearby(run)?;
    }
    Ok(())
}

/// The actions of the run's best solution, in order.
fn actions_played(run: &Run<'_>) -> Vec<u32> {
    run.best_path().array_windows().map(|[from, to]| run.domain().action(from, to)).collect()
}
