//! Focal search, or A*ε (Pearl and Kim, 1982): of the states whose g + h is within `weight` of the
//! least, it expands the one that an evaluator prefers. The factor does not depend on that evaluator.

use searchlab::search::{
    About, BestFirst, Focal, FocalPriority, NamedEvaluator, Pausable, Run, Started, Weight,
};
use searchlab::{OptionError, Options};

/// `focal`
pub struct FocalSearch {
    weight: Weight,
    by: NamedEvaluator,
}

impl Pausable for FocalSearch {
    fn about() -> About {
        About::new(
            "focal",
            "Focal search (A*ε): at most `weight` times the shortest, in any order within that",
        )
        .best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let weight = Weight::read_factor(options, 2.0)?;
        Ok(Self {
            weight,
            by: NamedEvaluator::read(
                options,
                "by",
                "h",
                "What orders the focal list; any heuristic of the puzzle will do too",
            )?,
        })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        BestFirst::on(Focal::new(self.weight, run.meter()), |g, h, values| {
            FocalPriority::new(g + h, values[0])
        })
        .preferring(self.by.build(run)?)
        .within(self.weight)
        .with_lower_bounds(Weight::ONE)
        .start(run)
    }
}
