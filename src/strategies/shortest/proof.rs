//! The proof: A* with partial expansion, under ever stronger estimates.

use searchlab::search::{BestFirst, Crew, Ending, Limit, Run, Search};

use super::super::layered::Layered;

/// The fewest expansions between two looks for a sharper estimate.
const TURN: u64 = 2000;

/// The factor by which a unit of cost is taken to multiply a proof.
const GROWTH: f64 = 1.35;
/// The solution in hand may be far too long, so the forecast stops at so many times the run so far. A table is paid
/// for by the nearer one, so that one which fails has cost little.
const NEAR_HORIZON: f64 = 2.0;
const FAR_HORIZON: f64 = 16.0;
/// Nor is more than one part in this many of the forecast spent, since a table saves only some of it.
const DOUBT: f64 = 4.0;

/// Lets `lead` give the proof its turns. A turn may end before the expansions that it is given.
pub(super) fn with<T>(
    run: &mut Run<'_>,
    options: &Layered,
    lead: impl FnOnce(&mut Run<'_>, &mut dyn Search) -> T,
) -> T {
    let start = |run: &mut Run<'_>| BestFirst::partial_a_star(run).start(run);
    Crew::of(run, options.threads, start, |run, crew| {
        lead(run, &mut Proof { crew, options, a_star: None, sharpenings: 0, searched: 0, spent: 0 })
    })
}

struct Proof<'a> {
    crew: &'a Crew<'a, 'static>,
    options: &'a Layered,
    a_star: Option<Box<dyn Search>>,
    /// The estimate that it began under, and its expansions since.
    sharpenings: u32,
    searched: u64,
    /// Under every estimate.
    spent: u64,
}

impl Search for Proof<'_> {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        if run.sharpenings() > self.sharpenings {
            (self.a_star, self.sharpenings, self.searched) = (None, run.sharpenings(), 0);
        }
        let a_star = match &mut self.a_star {
            Some(a_star) => a_star,
            none => none.insert(self.crew.start(run)?),
        };
        let (before, turn) = (run.expanded(), TURN.max(self.searched / 8).min(expansions));
        if let Some(ending) = a_star.resume(run, turn)? {
            return Ok(Some(ending));
        }
        self.searched += run.expanded() - before;
        self.spent += run.expanded() - before;
        if self.options.sharpen && run.incumbent().is_some() {
            self.sharpen(run)?;
        }
        Ok(None)
    }
}

impl Proof<'_> {
    /// Takes a stronger estimate if, by a sample of the states, beginning again under it is less work than going on. That
    /// is also less than estimating every open state anew, and it frees their memory.
    fn sharpen(&self, run: &mut Run<'_>) -> Result<bool, Limit> {
        let gap = run.scale().real(run.upper_bound().saturating_sub(run.lower_bound().unwrap_or(0)));
        // A long search for the first solution says little of the proof.
        let (searched, so_far) = (self.searched as f64, (self.spent + run.expanded() / 8) as f64);
        let left = (searched * (growth(gap) - 1.0)).min(FAR_HORIZON * so_far);
        run.sharpen_if((left / DOUBT).min(NEAR_HORIZON * so_far) as u64, self.options.threads, |rises| {
            let share = rises.iter().map(|&rise| 1.0 / growth(rise)).sum::<f64>() / rises.len().max(1) as f64;
            (searched + left) * share < left
        })
    }
}

/// It must be the same on every platform, since counts depend on it.
fn growth(cost: f64) -> f64 {
    libm::pow(GROWTH, cost.min(32.0))
}
