//! Weighted A*: best-first on g + weight × h.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::{About, Order, Schedule, Weight};

pub(crate) struct WeightedAStar;

impl Scheduled for WeightedAStar {
    const ABOUT: About = About::new("wastar", "Weighted A*: at most `weight` times the shortest");

    fn schedule(options: &mut Options) -> Result<Schedule, OptionError> {
        let order = Order::Weighted(Weight::read(options, 2.0)?);
        let reopen =
            options.flag("reopen", true, "Expand a state again on a cheaper path; bounds need this")?;
        Ok(Schedule { reopen, ..Schedule::bounded(order) })
    }
}
