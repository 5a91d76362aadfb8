//! The proof: A* with partial expansion, under ever stronger estimates.

use searchlab::search::{BestFirst, Ending, Limit, Run, Search, Workers};

use super::super::layered::Layered;

/// The fewest expansions between two looks for a sharper estimate.
const TURN: u64 = 4000;

/// The factor by which a unit of cost is taken to multiply a proof. The solution in hand may be far too long, so
/// the forecast stops at so many times the search so far.
const GROWTH: f64 = 1.4;
const HORIZON: f64 = 16.0;

/// Each turn ends after the expansions that it is given, or sooner.
pub(super) fn start<'a>(
    run: &Run<'_>,
    &Layered { threads, sharpen }: &Layered,
) -> Result<impl Search + use<'a>, Limit> {
    struct Proof<F>(F);
    impl<F: FnMut(&mut Run<'_>, u64) -> Result<Option<Ending>, Limit>> Search for Proof<F> {
        fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
            self.0(run, expansions)
        }
    }
    let mut a_star = BestFirst::partial_a_star(run).build(run)?;
    let (mut workers, mut sharpenings, mut searched) = (Workers::new(run, threads), 0, 0);
    Ok(Proof(move |run: &mut Run<'_>, expansions: u64| {
        if run.sharpenings() > sharpenings {
            a_star = BestFirst::partial_a_star(run).build(run)?;
            (workers, sharpenings, searched) = (Workers::new(run, threads), run.sharpenings(), 0);
        }
        let turn = TURN.max(searched / 8).min(expansions);
        if let Some(ending) = a_star.resume_in_parallel(run, &mut workers, turn)? {
            return Ok(Some(ending));
        }
        searched += turn;
        if sharpen && run.incumbent().is_some() {
            let gap = run.upper_bound().saturating_sub(run.lower_bound().unwrap_or(0));
            let foreseen =
                searched as f64 * (GROWTH.powf(run.scale().real(gap).min(16.0)) - 1.0).min(HORIZON);
            run.sharpen(foreseen as u64, threads)?;
        }
        Ok(None)
    }))
}
