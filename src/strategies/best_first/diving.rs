//! `curious`, drawn on by deep paths and by pieces that can never move again. Each fixed piece leaves fewer moves
//! and fewer states ahead, so it gets through a crowded board sooner, by a longer way.

use searchlab::search::{
    About, BestFirst, Cost, Depth, Evaluator, Limit, Novelty, Pausable, Reached, Run, Started, Weight,
};
use searchlab::{OptionError, Options};

/// Priorities start this high, to leave room for the rewards. States that use it up are tied.
const ROOM: Cost = 256;

/// `diving`
pub struct Diving {
    weight: Weight,
    penalty: Cost,
    for_depth: Cost,
    for_fixed: Cost,
}

impl Pausable for Diving {
    fn about() -> About {
        About::new("diving", "As `curious`, with rewards for depth and for pieces that can never move again")
            .best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self {
            weight: Weight::read(options, 1.5)?,
            penalty: Novelty::read_penalty(options, 11)?,
            for_depth: options.number("deep", 2, 0..=100, "The reward for each edge from the start")?,
            for_fixed: options.number(
                "fixed",
                4,
                0..=100,
                "The reward for each piece that can never move again",
            )?,
        })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let one = u64::from(run.scale().one());
        let order = move |g, h, values: &[f32]| {
            let [seen, depth, fixed] = [0, 1, 2].map(|place| values[place] as Cost);
            let penalties = u64::from(ROOM + self.penalty * Novelty::doublings(seen));
            let rewards = u64::from(self.for_depth * depth + self.for_fixed * fixed);
            ((self.weight.priority(g, h) + one * penalties).saturating_sub(one * rewards), 0)
        };
        BestFirst::by_wide(run, order)
            .with(Novelty::new(run.meter()))
            .with(Depth::new(run.meter()))
            .with(FixedPieces)
            .satisficing()
            .start(run)
    }
}

struct FixedPieces;

impl Evaluator for FixedPieces {
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        Ok(run.fixed_pieces(state.key) as f32)
    }
}
