//! The one door to a domain's successors, so that every strategy is counted and limited alike.

use super::{Cost, Limit, Meter, Space, Successors, Word};

/// Expansions between two looks at the clock and the shared counters.
const GRANT: u64 = 32;

/// An expansion with more successors than this may take milliseconds, so it looks at the clock itself.
const BROAD: usize = 128;

/// Expands states for one thread.
pub(super) struct Expander {
    pub space: Space,
    pub meter: Meter,
    granted: u64,
    generated: u64,
}

impl Expander {
    pub fn new(space: Space, meter: Meter) -> Self {
        Self { space, meter, granted: 0, generated: 0 }
    }

    /// Lists the successors whose edge cost plus estimate is below `cutoff`.
    #[inline]
    pub fn expand(&mut self, key: &[Word], cutoff: Cost, out: &mut Successors) -> Result<(), Limit> {
        if self.granted == 0 {
            self.granted = self.meter.grant_expansions(GRANT)?;
        }
        self.granted -= 1;
        self.space.0.expand(key, cutoff, out);
        self.generated += out.len() as u64;
        if out.len() > BROAD { self.meter.check_time() } else { Ok(()) }
    }

    /// The run's expansions so far.
    pub fn expanded(&self) -> u64 {
        self.meter.read().expanded - self.granted
    }
}

impl Drop for Expander {
    fn drop(&mut self) {
        self.meter.settle(self.granted, self.generated);
    }
}
