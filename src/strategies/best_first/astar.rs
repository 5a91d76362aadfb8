//! A* (Hart, Nilsson and Raphael, 1968): best-first on g + h, with ties to the lower h.

use searchlab::search::{About, BestFirst, Buckets, Order, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `astar`
pub struct AStar;

impl AStar {
    /// The search, for strategies that build on it.
    pub fn best_first(run: &Run<'_>) -> BestFirst<'static, Buckets, impl Order<Buckets> + use<>> {
        BestFirst::by_whole(run, |g, h, _| (g + h, h)).within(Weight::ONE).with_lower_bounds(Weight::ONE)
    }
}

impl Pausable for AStar {
    fn about() -> About {
        About::new("astar", "A*: a shortest solution, given an admissible estimate").best_first()
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        Self::best_first(run).start(run)
    }
}
