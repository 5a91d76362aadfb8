//! `first`: any solution, soonest.

use searchlab::search::{About, Ending, Limit, Member, Run, Strategy};
use searchlab::{OptionError, Options};

use super::backtrack::backtrack;
use super::portfolio::{Defaults, Portfolio};
use super::shorten::shorten;

/// `curious` finds short solutions, so it begins alone. On what resists it, `diving` is several times as fast.
const MEMBERS: [(&str, u64); 2] = [("curious", 1), ("diving", 7)];
const HEAD_START: u64 = 8000;

/// `first`
pub struct First {
    portfolio: Portfolio,
    improve: bool,
}

/// The default search, for use within another strategy.
pub(super) fn usual_search(options: &Options, sharpen: bool) -> Result<Portfolio, OptionError> {
    let members = MEMBERS.map(|(name, share)| Ok((Member::named(options, name)?, share)));
    Ok(Portfolio::of(members.into_iter().collect::<Result<_, OptionError>>()?, HEAD_START, sharpen))
}

impl Strategy for First {
    fn about() -> About {
        About::new(
            "first",
            "The best we have for any solution soonest: `curious` and `diving`, then the shortener",
        )
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let portfolio =
            Portfolio::read(options, Defaults { members: &MEMBERS, head_start: HEAD_START, sharpen: true })?;
        let improve = options.flag("improve", true, "Hand the solution to the shortener")?;
        options.imply_last();
        Ok(Self { portfolio, improve })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.guarantees().is_level_tree() {
            return backtrack(run)?.finish(run);
        }
        let ending = run.coarsely(|run| self.portfolio.search(run))?;
        if self.improve { shorten(run).map(|()| ending) } else { Ok(ending) }
    }
}
