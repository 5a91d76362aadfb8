//! Weighted A* (Pohl, 1970): best-first on g + weight × h.
//!
//! With reopening, the product is rounded down, which keeps it below the weight times the true cost.
//! Without (Likhachev, Gordon and Thrun, 2003), the factor needs weight × h to fall along an edge by at
//! most the weight times its cost. Rounding breaks that, so there the priority is exact.

use searchlab::search::{About, BestFirst, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `wastar`
pub struct WeightedAStar {
    weight: Weight,
    reopen: bool,
}

impl Pausable for WeightedAStar {
    fn about() -> About {
        About::new("wastar", "Weighted A*: at most `weight` times the shortest").on_threads()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let weight = Weight::read(options, 2.0)?;
        let help = "Expand a state again on a cheaper path; without that, claims need a consistent estimate";
        Ok(Self { weight, reopen: options.flag("reopen", true, help)? })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let w = self.weight;
        if self.reopen {
            BestFirst::by_wide(run, move |g, h, _| (w.priority(g, h), h))
                .within(w)
                .with_lower_bounds(w)
                .start(run)
        } else {
            BestFirst::by(run, move |g, h, _| w.sum(g, h))
                .without_reopening()
                .within(w)
                .with_lower_bounds(w)
                .start(run)
        }
    }
}
