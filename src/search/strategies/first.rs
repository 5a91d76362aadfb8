//! `first`: any solution, soonest.

use super::Portfolio;
use crate::options::{OptionError, Options};
use crate::search::backtrack::backtrack;
use crate::search::{About, Ending, Limit, Run, Strategy, shorten};

pub(crate) struct First {
    portfolio: Portfolio,
}

impl First {
    /// Declares and reads its options, with this default.
    pub(super) fn read(options: &mut Options, sharpen: bool) -> Result<Self, OptionError> {
        Ok(Self { portfolio: Portfolio::read(options, &["curious"], sharpen)? })
    }

    /// Finds a solution, and leaves it unshortened.
    pub(super) fn find(&self, run: &mut Run<'_>) -> Result<(), Limit> {
        run.conduct_coarsely(&self.portfolio)
    }
}

impl Strategy for First {
    fn about() -> About {
        About::new(
            "first",
            "The best we have for any solution soonest: `curious`, then the shortener; `dfs` on a tree",
        )
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Self::read(options, true)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.is_level_tree() {
            return backtrack(run);
        }
        self.find(run)?;
        shorten(run)?;
        Ok(Ending::Stopped)
    }
}
