//! Judges from the rise of the lower bound whether a proof is in sight. This decides only the speed, never the answer.

use searchlab::search::{Cost, Run};

/// The bound's rise is measured since the proof had done one part in this many of its work.
const SPAN: f64 = 16.0;

/// A proof's work and lower bound after each of its turns.
#[derive(Default)]
pub(super) struct Outlook(Vec<(f64, Cost)>);

impl Outlook {
    /// Takes note of a turn, and says whether the proof is far off. Work grows exponentially with the bound, so a gap
    /// of over twice the rise takes hundreds of times the work so far. A narrow gap may close at any moment.
    pub fn is_far_after(&mut self, run: &Run<'_>, work: f64) -> bool {
        let bound = run.lower_bound().unwrap_or(0);
        self.0.push((work, bound));
        let earlier = self.0.partition_point(|&(then, _)| then * SPAN <= work).checked_sub(1);
        let gap = run.upper_bound().saturating_sub(bound);
        gap > bound / 16 && earlier.is_some_and(|turn| gap / 2 > bound - self.0[turn].1)
    }
}
