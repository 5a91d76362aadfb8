//! IDA* (Korf, 1985): depth-first searches under a rising bound on g + h.

mod in_place;
mod listing;

use searchlab::search::{About, Pausable, Run, Started, read_threads};
use searchlab::{OptionError, Options};

pub(super) use in_place::InPlaceDeepening;
use listing::Deepening;

/// `idastar`
pub struct IdaStar {
    table_size: usize,
    threads: usize,
}

impl Pausable for IdaStar {
    fn about() -> About {
        About::new("idastar", "Iterative-deepening A* with a transposition table")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let help = "The most states that the transposition table holds; 0 is classic IDA*, which only never steps straight back";
        let table_size = options.number("table", 20_000_000, 0..=2_000_000_000, help)?;
        let threads = read_threads(options)?;
        options.imply_last();
        if threads > 1 && table_size > 0 {
            return Err(OptionError::new(
                "threads share no transposition table; set `table=0`, or remove `threads`",
            ));
        }
        Ok(Self { table_size, threads })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        if self.table_size == 0
            && let Some(search) = InPlaceDeepening::new(run, self.threads)
        {
            return Ok(Box::new(search));
        } else if self.threads > 1 {
            run.note("on one thread, since the puzzle makes no moves in place");
        }
        Ok(Box::new(Deepening::new(run, self.table_size)?))
    }
}
