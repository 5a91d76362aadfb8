//! A*: best-first on g + h.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule, Weight};

pub(crate) struct AStar;

impl Scheduled for AStar {
    const ABOUT: About = About::new("astar", "A*: a shortest solution, given an admissible estimate");

    fn schedule(_: &mut Options) -> Result<Schedule, OptionError> {
        Ok(Schedule::bounded(Order::Weighted(Weight::ONE)))
    }
}
