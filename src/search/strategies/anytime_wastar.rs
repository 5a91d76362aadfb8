//! Anytime weighted A*: goes on after each solution, dropping the states that cannot beat it.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule, Until, Weight};

pub(crate) struct AnytimeWeightedAStar;

impl Scheduled for AnytimeWeightedAStar {
    const ABOUT: About = About::new(
        "anytime-wastar",
        "Weighted A* that keeps improving its solution until it is proven shortest",
    );

    fn schedule(options: &mut Options) -> Result<Schedule, OptionError> {
        let order = Order::Weighted(Weight::read(options, 2.0)?);
        Ok(Schedule { until: Until::Proven, ..Schedule::bounded(order) })
    }
}
