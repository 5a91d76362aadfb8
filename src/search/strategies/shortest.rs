//! `shortest`: a solution at once, and then the proof of the shortest.
//!
//! A* repeats no work, so it leads for as long as it can. Layered search takes over when the domain
//! brings a sharper estimate, which A*'s stored states would not gain from, or when memory runs out.

use super::{First, Layered};
use crate::options::{OptionError, Options};
use crate::search::backtrack::backtrack;
use crate::search::batch::Batch;
use crate::search::best_first::BestFirst;
use crate::search::{About, Ending, Limit, Order, Run, Schedule, Strategy, Weight, shorten};

/// A*'s expansions before a first solution is sought. Most instances are settled by then.
const HEAD_START: u64 = 1000;

/// Its expansions between two looks for a sharper estimate, and before the shortener is worth its cost.
const TURN: u64 = 16_000;

pub(crate) struct Shortest {
    first: First,
    layered: Layered,
}

impl Strategy for Shortest {
    fn about() -> About {
        About::new("shortest", "The best we have for a proven shortest solution; anytime")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let layered = Layered::read(options, true)?;
        Ok(Self { first: First::read(&mut Options::default(), layered.sharpen)?, layered })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.is_level_tree() {
            return backtrack(run);
        }
        match self.lead_with_a_star(run) {
            Ok(Some(ending)) => Ok(ending),
            Ok(None) | Err(Limit::Memory) => {
                run.note("layered");
                self.layered.search(run)
            }
            Err(limit) => Err(limit),
        }
    }
}

impl Shortest {
    /// Returns the ending, unless a sharper estimate comes first.
    fn lead_with_a_star(&self, run: &mut Run<'_>) -> Result<Option<Ending>, Limit> {
        let Layered { threads, sharpen } = self.layered;
        let mut a_star = BestFirst::new(Schedule::bounded(Order::Weighted(Weight::ONE)), run)?;
        let mut ending = a_star.resume(run, HEAD_START)?;
        if ending.is_none() {
            self.first.find(run)?;
            run.note("");
            ending = if run.findings().unsolvable { Some(Ending::Exhausted) } else { None };
        }
        if ending.is_none() && !run.is_sharpened() {
            ending = a_star.resume(run, TURN)?;
        }
        if ending.is_none() {
            shorten(run)?;
        }
        let mut batch = Batch::new(run, threads);
        while ending.is_none()
            && !run.is_sharpened()
            && !(sharpen && run.sharpen(4 * run.expanded(), threads)?)
        {
            ending = if threads == 1 {
                a_star.resume(run, TURN)?
            } else {
                a_star.resume_batch(run, &mut batch)?
            };
        }
        Ok(ending)
    }
}
