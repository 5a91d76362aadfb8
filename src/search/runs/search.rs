//! A search that can be paused.

use super::run::{Ending, Run};
use crate::search::Limit;

/// A search that is ready for its first turn.
pub type Started<'a> = Result<Box<dyn Search + 'a>, Limit>;

/// A search under way.
pub trait Search {
    /// Expands up to `expansions` states, and returns the ending if the search has reached it.
    ///
    /// Since the last turn, others may have found a better [incumbent](Run::incumbent), and the estimate may
    /// have been [sharpened](Run::sharpenings). A search that relies on a fixed estimate must check for that.
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit>;

    /// Searches to the end.
    fn finish(&mut self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        loop {
            if let Some(ending) = self.resume(run, u64::MAX)? {
                return Ok(ending);
            }
        }
    }
}

/// A strategy with its options set.
pub(crate) trait Algorithm: Send + Sync {
    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit>;

    /// Only for one that can be paused.
    fn start(&self, run: &mut Run<'_>) -> Started<'_>;
}
