//! Explicit estimation search (Thayer and Ruml, 2011): it heads for the nearest solution that it expects
//! to be within `weight` of the shortest, and raises the lower bound when it cannot show that.
//!
//! Its expectations correct h and the distance to go, d, by the mean error of one step along the
//! state's own path (Thayer, Dionne and Ruml, 2011).

use searchlab::search::{
    About, BestFirst, Cost, Depth, DistanceToGo, Focal, FocalPriority, Pausable, Run, Started, Weight,
};
use searchlab::{OptionError, Options};

/// `ees`
pub struct ExplicitEstimation(Weight);

/// At a mean error of 1, a path has come no nearer to a goal, and its corrected distance is infinite.
/// Such paths would all tie, so the error stops short of that.
const MOST_DISTANCE_ERROR: f32 = 0.9;

impl Pausable for ExplicitEstimation {
    fn about() -> About {
        About::new(
            "ees",
            "Explicit estimation search: at most `weight` times the shortest, nearest goal first",
        )
        .best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Weight::read_factor(options, 2.0).map(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let start = run.start();
        let start_h = run.estimate(&start).unwrap_or(0);
        let start_d = run.distance_to_go(&start).map_or(run.scale().real(start_h), f64::from) as f32;
        let order = move |g: Cost, h: Cost, values: &[f32]| {
            let (f, d, depth) = (g + h, values[0], values[1].max(1.0));
            // With perfect estimates, neither g + h nor depth + d would grow along a shortest path.
            let cost_error = f.saturating_sub(start_h) as f32 / depth;
            let distance_error = ((depth + d - start_d) / depth).clamp(0.0, MOST_DISTANCE_ERROR);
            let expected_distance = d / (1.0 - distance_error);
            FocalPriority::new(f, expected_distance).expecting(f as f32 + expected_distance * cost_error)
        };
        BestFirst::on(Focal::new(self.0, run.meter()), order)
            .preferring(DistanceToGo)
            .preferring(Depth::new(run.meter()))
            .within(self.0)
            .with_lower_bounds(Weight::ONE)
            .start(run)
    }
}
