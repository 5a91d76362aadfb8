//! Greedy best-first search: on h alone.

use searchlab::search::{About, BestFirst, Pausable, Run, Started};
use searchlab::{OptionError, Options};

/// `greedy`
pub struct Greedy;

impl Pausable for Greedy {
    fn about() -> About {
        About::new("greedy", "Greedy best-first search: lowest estimate first, whatever the path has cost")
            .on_threads()
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        BestFirst::by_whole(run, |_, h, _| (h, 0)).satisficing().start(run)
    }
}
