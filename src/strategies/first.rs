//! `first`: any solution, soonest.

use searchlab::search::{About, Ending, Limit, Run, Strategy};
use searchlab::{OptionError, Options};

use super::backtrack::backtrack;
use super::portfolio::{Mix, Portfolio};
use super::shorten::shorten;

/// The members whose shares are tuned, with the default first.
pub(super) const MIXES: [Mix; 2] = [
    // On any domain, this takes at most twice the expansions of `greedy` or three times those of `wastar`, and a
    // turn. The third gets out of regions where the estimate misleads them both.
    Mix { members: &[("greedy", 3), ("wastar(weight=1.5)", 2), ("curious", 1)], head_start: 0 },
    // For crowded boards. `curious` finds short solutions, and on what resists it, `diving` is several times as fast.
    Mix { members: &[("curious", 1), ("diving", 7)], head_start: 8000 },
];

/// `first`
pub struct First {
    portfolio: Portfolio,
    improve: bool,
}

/// Declares and reads the `improve` option.
pub(super) fn read_improve(options: &mut Options) -> Result<bool, OptionError> {
    let improve = options.flag("improve", true, "Hand the first solution to the shortener at once")?;
    options.imply_last();
    Ok(improve)
}

impl Strategy for First {
    fn about() -> About {
        About::new("first", "The best we have for any solution soonest: a portfolio, then the shortener")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self { portfolio: Portfolio::read(options, &MIXES, true)?, improve: read_improve(options)? })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.guarantees().is_level_tree() {
            return backtrack(run)?.finish(run);
        }
        let ending = run.coarsely(|run| self.portfolio.search(run))?;
        if self.improve { shorten(run).map(|()| ending) } else { Ok(ending) }
    }
}
