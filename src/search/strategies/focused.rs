//! Weighted A* that keeps to the most promising plan.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule, Weight};

pub(crate) struct Focused;

impl Scheduled for Focused {
    const ABOUT: About = About::new("focused", "Weighted A* within the most promising plan").incomplete();

    fn schedule(options: &mut Options) -> Result<Schedule, OptionError> {
        Ok(Schedule::hasty(Order::Focused(Weight::read(options, 3.0)?)))
    }
}
