//! `shortest`: a solution at once, and then the proof of the shortest.

use super::First;
use crate::options::{OptionError, Options};
use crate::search::{About, Ending, Limit, Order, Run, Schedule, Strategy, Weight};

pub(crate) struct Shortest {
    first: First,
}

impl Strategy for Shortest {
    fn about() -> About {
        About::new("shortest", "The best we have for a proven shortest solution; anytime")
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self { first: First::configure(&mut Options::default())? })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        self.first.search(run)?;
        if run.findings().unsolvable {
            return Ok(Ending::Exhausted);
        }
        Schedule::bounded(Order::Weighted(Weight::ONE)).search(run)
    }
}
