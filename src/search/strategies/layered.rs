//! Layered search: ever wider sweeps below the best solution so far, until one drops nothing.
//! The narrow ones find a shortest solution and raise the bound, and the last one is the proof.

use crate::options::{OptionError, Options};
use crate::search::run::read_sharpen;
use crate::search::sweep::{Pace, Sweep};
use crate::search::threads::read_threads;
use crate::search::{About, Ending, Limit, Run, Strategy};

pub(crate) struct Layered {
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
        About::new("layered", "Parallel optimal search: ever wider beams by cost, until one drops nothing")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Self::read(options, false)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let mut pace = Pace::new(run);
        while pace.reach < pace.best {
            let swept = Sweep::search(run, pace.ceiling(), pace.width(), self.threads)?;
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
