//! Layered search, a complete anytime beam search (Zhang, 1998) whose beams are breadth-first heuristic
//! searches (Zhou and Hansen, 2006): ever wider sweeps below the incumbent, until one drops nothing.
//! The narrow ones find a shortest solution and raise the bound, and the last one is the proof.

mod layer;
mod pace;
mod seen;
mod sweep;
mod trail;
mod worker;

use searchlab::search::{About, Ending, Limit, Run, Strategy, read_threads};
use searchlab::{OptionError, Options};

use super::portfolio::read_sharpen;
use pace::Pace;
use sweep::Sweep;

/// `layered`
pub struct Layered {
    pub(super) threads: usize,
    pub(super) sharpen: bool,
}

impl Layered {
    /// Declares and reads its options, with this default.
    pub(super) fn read(options: &mut Options, sharpen: bool) -> Result<Self, OptionError> {
        Ok(Self { threads: read_threads(options)?, sharpen: read_sharpen(options, sharpen)? })
    }
}

impl Strategy for Layered {
    fn about() -> About {
        About::new(
            "layered",
            "Parallel breadth-first heuristic search: ever wider beams by cost, until one drops nothing",
        )
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Self::read(options, false)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let mut pace = Pace::new(run);
        while pace.reach < pace.best {
            run.count("sweeps", 1);
            let swept = match Sweep::search(run, pace.ceiling(), pace.width(), self.threads) {
                Err(Limit::Memory) if pace.economise(run) => continue,
                swept => swept?,
            };
            let was_cramped = pace.learn(&swept);
            if self.sharpen && run.sharpen(pace.foreseen(), self.threads)? {
                pace.discount_proof();
            } else if was_cramped {
                pace.widen();
            }
        }
        Ok(Ending::Exhausted)
    }
}
