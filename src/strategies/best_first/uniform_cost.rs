//! Uniform-cost search (Dijkstra's algorithm): best-first on g.

use searchlab::search::{About, BestFirst, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `uniform-cost`
pub struct UniformCost;

impl Pausable for UniformCost {
    fn about() -> About {
        About::new("uniform-cost", "Dijkstra: a shortest solution, with no use of the estimate").on_threads()
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        BestFirst::by_whole(run, |g, _, _| (g, 0))
            .blind()
            .within(Weight::ONE)
            .with_lower_bounds(Weight::ONE)
            .start(run)
    }
}
