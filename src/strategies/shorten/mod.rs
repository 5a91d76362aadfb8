//! The shortener: looks for a better solution near the one in hand.
//!
//! A quick solution is long because of moves that it did not need, moves in a poor order, and
//! shortcuts that it missed. Elimination mends the first cheaply, and a search nearby the rest.

mod nearby;
mod omit;

use searchlab::search::{Cost, Limit, Run};

/// Shortens the run's best solution until a round finds nothing better.
pub fn shorten(run: &mut Run<'_>) -> Result<(), Limit> {
    // A solution that was hard to find tends to be further from the shortest.
    let extra = (run.expanded() / 5).min(8000) as usize;
    run.beside_incumbent(|run| {
        let mut before = Cost::MAX;
        while run.upper_bound() < before && !run.is_optimal() {
            omit::omit_moves(run)?;
            before = run.upper_bound();
            nearby::search_nearby(run, extra)?;
        }
        Ok(())
    })
}
