//! XUP (Chen and Sturtevant, 2019): at most `weight` times the shortest, with no state expanded twice.
//! It spends its slack close to the start, and is nearly optimal close to the goal.

use searchlab::search::{About, BestFirst, Pausable, Run, Started, Weight};
use searchlab::{OptionError, Options};

/// `xup`
pub struct Xup(Weight);

impl Pausable for Xup {
    fn about() -> About {
        About::new("xup", "Convex upward parabola: at most `weight` times the shortest, with no reopening")
            .best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Weight::read_factor(options, 2.0).map(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let w = self.0.get();
        let priority = move |g: f64, h: f64, _: &[f32]| {
            (g + h + ((g + h).powi(2) + 4.0 * w * (w - 1.0) * h * h).sqrt()) / (2.0 * w)
        };
        BestFirst::by(run, priority)
            .without_reopening()
            .within(self.0)
            .with_lower_bounds(Weight::ONE)
            .start(run)
    }
}
