//! Count-based novelty search: states unlike those seen go first, so a detour is followed however
//! bad its estimate looks.

use searchlab::search::{About, BestFirst, Cost, Novelty, Pausable, Run, Started};
use searchlab::{OptionError, Options};

/// `novelty`
pub struct NoveltySearch;

/// States whose rarest fact has been seen this often are all alike. This is part of the tuned order.
const FAMILIAR: Cost = 4096;

impl Pausable for NoveltySearch {
    fn about() -> About {
        About::new("novelty", "States with a rarely seen fact first; tolerates detours").on_threads()
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        BestFirst::by_whole(run, |_, h, seen| ((seen[0] as Cost).min(FAMILIAR), h))
            .with(Novelty::new(run.meter()))
            .satisficing()
            .start(run)
    }
}
