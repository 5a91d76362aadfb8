//! `first`: any solution, soonest.

use searchlab::search::{About, Ending, Limit, Member, Pausable, Run, Strategy};
use searchlab::{OptionError, Options};

use super::backtrack::backtrack;
use super::best_first::{Curious, Diving};
use super::portfolio::{Defaults, Portfolio};
use super::shorten::shorten;

/// `curious` finds short solutions, so it begins alone. On what resists it, `diving` is several times as fast.
const MEMBERS: [(&str, u64); 2] = [("curious", 1), ("diving", 7)];
const HEAD_START: u64 = 8000;

/// `first`
pub struct First(Portfolio);

/// The default search, for use within another strategy.
pub(super) fn usual_search(sharpen: bool) -> Result<Portfolio, OptionError> {
    let [(curious, few), (diving, many)] = MEMBERS;
    let curious = Member::new(curious, <Curious as Pausable>::configure(&mut Options::default())?);
    let diving = Member::new(diving, <Diving as Pausable>::configure(&mut Options::default())?);
    Ok(Portfolio::of(vec![(curious, few), (diving, many)], HEAD_START, sharpen))
}

impl Strategy for First {
    fn about() -> About {
        About::new(
            "first",
            "The best we have for any solution soonest: `curious` and `diving`, then the shortener",
        )
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Portfolio::read(options, Defaults { members: &MEMBERS, head_start: HEAD_START, sharpen: true })
            .map(Self)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.guarantees().is_level_tree() {
            return backtrack(run)?.finish(run);
        }
        let ending = run.coarsely(|run| self.0.search(run))?;
        shorten(run).map(|()| ending)
    }
}
