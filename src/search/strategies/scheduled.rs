//! Strategies that are nothing but a schedule for the best-first engine.

use std::marker::PhantomData;

use crate::options::{OptionError, Options};
use crate::search::{About, Ending, Limit, Run, Schedule, Strategy};

/// A named setting of the best-first engine. Any of them can be a member of a portfolio.
pub(crate) trait Scheduled: Send + Sync + 'static {
    const ABOUT: About;

    fn schedule(options: &mut Options) -> Result<Schedule, OptionError>;
}

/// The strategy that runs one schedule to its end.
pub(crate) struct Alone<S>(Schedule, PhantomData<S>);

impl<S: Scheduled> Strategy for Alone<S> {
    fn about() -> About {
        S::ABOUT
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self(S::schedule(options)?, PhantomData))
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        self.0.search(run)
    }
}
