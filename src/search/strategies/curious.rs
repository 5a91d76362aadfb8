//! Weighted A* with a taste for the new: familiar states are penalised, so that it leaves a region
//! where the estimate misleads, and still keeps its paths short.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::novelty::read_penalty;
use crate::search::{About, Order, Schedule, Weight};

pub(crate) struct Curious;

impl Scheduled for Curious {
    const ABOUT: About = About::new("curious", "Weighted A* with a penalty on states that show nothing new");

    fn schedule(options: &mut Options) -> Result<Schedule, OptionError> {
        Ok(Schedule::hasty(Order::Curious(Weight::read(options, 2.0)?, read_penalty(options, 6)?)))
    }
}
