//! Weighted A* with a novelty penalty: familiar states wait, so that it leaves a region where the
//! estimate misleads, and still keeps its paths short.

use searchlab::search::{About, BestFirst, Cost, Novelty, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `curious`
pub struct Curious {
    weight: Weight,
    penalty: Cost,
}

impl Pausable for Curious {
    fn about() -> About {
        About::new("curious", "Weighted A* with a novelty penalty on states that show nothing new")
            .on_threads()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self { weight: Weight::read(options, 2.0)?, penalty: Novelty::read_penalty(options, 6)? })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let (weight, penalty) = (self.weight, self.penalty * run.scale().one());
        let order = move |g, h, seen: &[f32]| {
            (weight.priority(g, h) + u64::from(penalty) * u64::from(Novelty::doublings(seen[0] as u32)), h)
        };
        BestFirst::by_wide(run, order).with(Novelty::new(run.meter())).satisficing().start(run)
    }
}
