//! `first`: any solution, soonest.

use super::Portfolio;
use crate::options::{OptionError, Options, Spec};
use crate::search::{About, Ending, Limit, Run, Strategy, shorten};

pub(crate) struct First {
    portfolio: Portfolio,
}

impl Strategy for First {
    fn about() -> About {
        About::new("first", "The best we have for any solution soonest: a portfolio, then the shortener")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self { portfolio: Portfolio::configure(options)? })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        run.conduct_coarsely(&self.portfolio)?;
        shorten(run)?;
        Ok(Ending::Stopped)
    }
}
