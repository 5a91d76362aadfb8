//! Uniform-cost search (Dijkstra's algorithm): best-first on g.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule};

pub(crate) struct UniformCost;

impl Scheduled for UniformCost {
    const ABOUT: About =
        About::new("uniform-cost", "Cheapest path first: a shortest solution, with no use of the estimate");

    fn schedule(_: &mut Options) -> Result<Schedule, OptionError> {
        Ok(Schedule::bounded(Order::Cost))
    }
}
