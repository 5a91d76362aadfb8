//! Search in the order of a learned policy. The model only reorders moves, so the search is complete.

use super::Scheduled;
use crate::options::{OptionError, Options};
use crate::search::novelty::read_penalty;
use crate::search::ranking::read_model;
use crate::search::{About, BUILT_IN, Order, Schedule};

pub(crate) struct Ranked;

impl Scheduled for Ranked {
    const ABOUT: About =
        About::new("ranked", "Likeliest path first under a model's policy (PHS*), with novelty");

    fn schedule(options: &mut Options) -> Result<Schedule, OptionError> {
        read_model(options, BUILT_IN)?;
        Ok(Schedule::hasty(Order::Policy(read_penalty(options, 3)?)))
    }
}
