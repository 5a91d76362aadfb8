//! XDP (Chen and Sturtevant, 2019): at most `weight` times the shortest, with no state expanded twice.
//! It is nearly optimal close to the start, and spends its slack close to the goal.

use searchlab::search::{About, BestFirst, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `xdp`
pub struct Xdp(Weight);

impl Pausable for Xdp {
    fn about() -> About {
        About::new("xdp", "Convex downward parabola: at most `weight` times the shortest, with no reopening")
            .best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Weight::read_factor(options, 2.0).map(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let w = self.0.get();
        let priority = move |g: f64, h: f64, _: &[f32]| {
            (g + (2.0 * w - 1.0) * h + ((g - h).powi(2) + 4.0 * w * g * h).sqrt()) / (2.0 * w)
        };
        BestFirst::by(run, priority)
            .without_reopening()
            .within(self.0)
            .with_lower_bounds(Weight::ONE)
            .start(run)
    }
}
