//! `shortest`: a solution at once, and then the proof of the shortest.

use super::{First, Layered};
use crate::options::{OptionError, Options};
use crate::search::best_first::BestFirst;
use crate::search::{About, Ending, Limit, Order, Run, Schedule, Strategy, Weight};

/// Most instances are small, and nothing settles those sooner than plain A*.
const A_STAR_EXPANSIONS: u64 = 2000;

pub(crate) struct Shortest {
    first: First,
    layered: Layered,
}

impl Strategy for Shortest {
    fn about() -> About {
        About::new("shortest", "The best we have for a proven shortest solution: `first`, then `layered`")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let layered = Layered::read(options, true)?;
        Ok(Self { first: First::read(&mut Options::default(), layered.sharpens())?, layered })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let a_star = Schedule::bounded(Order::Weighted(Weight::ONE));
        if let Some(ending) = BestFirst::new(a_star, run)?.resume(run, A_STAR_EXPANSIONS)? {
            return Ok(ending);
        }
        self.first.search(run)?;
        if run.findings().unsolvable { Ok(Ending::Exhausted) } else { self.layered.search(run) }
    }
}
