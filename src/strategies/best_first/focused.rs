//! Weighted A* that keeps to the most promising plan, and adds the work left in it to the estimate.

use searchlab::search::{About, BestFirst, Cost, Pausable, PlanDistance, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `focused`
pub struct Focused(Weight);

impl Pausable for Focused {
    fn about() -> About {
        About::new("focused", "Weighted A* within the most promising plan").incomplete().best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Weight::read(options, 3.0).map(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let plan = run.plans(&run.start()).first().copied();
        BestFirst::by_wide(run, |g, h, work| (self.0.priority(g, h + work[0] as Cost), h))
            .with(PlanDistance(plan))
            .satisficing()
            .start(run)
    }
}
