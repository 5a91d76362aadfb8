//! The options that many strategies have, each declared once.

use super::options::Options;
use crate::options::OptionError;
use crate::search::runs::queueing::Ties;
use crate::search::{Cost, Model, Novelty, Policy, Queueing, Weight};

/// Declares and reads the `threads` option.
pub fn read_threads(options: &mut Options) -> Result<usize, OptionError> {
    options.number("threads", 1, 1..=64, "Threads inside one run")
}

impl Weight {
    /// Declares and reads the `weight` option.
    pub fn read(options: &mut Options, default: f64) -> Result<Self, OptionError> {
        options.number("weight", default, 1.0..=100.0, "The factor on the estimate").map(Self::new)
    }

    /// Declares and reads the `weight` option of a search that promises it as its factor.
    pub fn read_factor(options: &mut Options, default: f64) -> Result<Self, OptionError> {
        let help = "The solution is at most this many times the shortest";
        options.number("weight", default, 1.0..=100.0, help).map(Self::new)
    }
}

impl Novelty {
    /// Declares and reads the `novelty` option: a penalty for each of a count's [doublings](Self::doublings), in moves.
    pub fn read_penalty(options: &mut Options, default: Cost) -> Result<Cost, OptionError> {
        options.number("novelty", default, 0..=1000, "The penalty for each doubling of a state's familiarity")
    }
}

impl Policy {
    /// Declares and reads the `temperature` option, whose default suits the model.
    pub fn read_temperature(options: &mut Options, model: &Model) -> Result<f32, OptionError> {
        let help = "What the model's scores are divided by; the default is 0.5, or 1 for a network";
        options.number("temperature", Self::usual_temperature(model), 0.01..=100.0, help)
    }
}

impl Queueing {
    /// Declares and reads `ties` and `batch`, unless the strategy has an option of its own by that name. Their defaults
    /// are no part of a row, so that it stays comparable with stored rows that have neither.
    pub(crate) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let orders = [
            ("default", "The strategy's own; for most, the lower h and then the older state", Ties::Default),
            ("low-h", "The lower h, and then the older state", Ties::LowH),
            ("high-h", "The higher h, and then the older state", Ties::HighH),
            ("fifo", "The older state", Ties::Fifo),
            ("lifo", "The newer state", Ties::Lifo),
            ("random", "By the run's seed", Ties::Random),
        ];
        let mut queueing = Self::default();
        let is_free = |options: &Options, name| options.declared().iter().all(|option| option.name != name);
        if is_free(options, "ties") {
            queueing.ties = options.choice("ties", "default", &orders, "The order among equal priorities")?;
            options.imply_last();
        }
        if is_free(options, "batch") {
            let help = "Expansions whose successors are estimated together";
            queueing.batch = options.number("batch", 1, 1..=65_536, help)?;
            options.imply_last();
        }
        Ok(queueing)
    }
}
