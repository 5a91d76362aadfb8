//! Anytime weighted A* (Hansen and Zhou, 2007): goes on after each solution, dropping the states that cannot beat it.
//!
//! Its lower bound is the first priority over the weight. That is weaker than the least open g + h until the end,
//! but needs no second queue.

use searchlab::search::{About, BestFirst, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `anytime-wastar`
pub struct AnytimeWeightedAStar(Weight);

impl Pausable for AnytimeWeightedAStar {
    fn about() -> About {
        About::new(
            "anytime-wastar",
            "Weighted A* that keeps improving its solution until it is proven shortest",
        )
        .best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Weight::read(options, 2.0).map(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let w = self.0;
        BestFirst::by_wide(run, move |g, h, _| (w.priority(g, h), h))
            .anytime()
            .within(w)
            .with_lower_bounds(w)
            .start(run)
    }
}
