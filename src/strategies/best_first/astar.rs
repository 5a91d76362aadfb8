//! A* (Hart, Nilsson and Raphael, 1968): best-first on g + h, with ties to the lower h.

use searchlab::search::{About, BestFirst, Pausable, Run, Started};
use searchlab::{OptionError, Options};

/// `astar`
pub struct AStar;

impl Pausable for AStar {
    fn about() -> About {
        About::new("astar", "A*: a shortest solution, given an admissible estimate").on_threads()
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        BestFirst::a_star(run).start(run)
    }
}
