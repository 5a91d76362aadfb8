//! IDA* (Korf, 1985): depth-first searches under a rising bound on g + h.

mod in_place;
mod listing;

use searchlab::search::{About, Pausable, Run, Started};
use searchlab::{OptionError, Options};

pub(super) use in_place::InPlaceDeepening;
use listing::Deepening;

/// `idastar`
pub struct IdaStar {
    table_size: usize,
}

impl Pausable for IdaStar {
    fn about() -> About {
        About::new("idastar", "Iterative-deepening A* with a transposition table")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let help = "The most states that the transposition table holds; 0 is classic IDA*, which only never steps straight back";
        Ok(Self { table_size: options.number("table", 20_000_000, 0..=2_000_000_000, help)? })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        if self.table_size == 0
            && let Some(search) = InPlaceDeepening::new(run)
        {
            return Ok(Box::new(search));
        }
        Ok(Box::new(Deepening::new(run, self.table_size)?))
    }
}
