//! Greedy best-first search: on h alone.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule};

pub(crate) struct Greedy;

impl Scheduled for Greedy {
    const ABOUT: About = About::new("greedy", "Lowest estimate first, whatever the path has cost");

    fn schedule(_: &mut Options) -> Result<Schedule, OptionError> {
        Ok(Schedule::hasty(Order::Greedy))
    }
}
