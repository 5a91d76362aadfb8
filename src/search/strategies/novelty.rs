//! Count-based novelty search: states unlike those seen go first, so a detour is followed however
//! bad its estimate looks.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule};

pub(crate) struct NoveltySearch;

impl Scheduled for NoveltySearch {
    const ABOUT: About = About::new("novelty", "States with a rarely seen fact first; tolerates detours");

    fn schedule(_: &mut Options) -> Result<Schedule, OptionError> {
        Ok(Schedule::hasty(Order::Novelty))
    }
}
