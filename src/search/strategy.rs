//! What a search algorithm must offer the harness.

use super::{Limit, Run};
use crate::options::{OptionError, Options};

/// A search algorithm, for any puzzle.
pub trait Strategy: Send + Sync + 'static {
    /// The name that users call it by, and what it does.
    fn about() -> About
    where
        Self: Sized;

    /// Declares the strategy's options, and reads their values.
    fn configure(options: &mut Options) -> Result<Self, OptionError>
    where
        Self: Sized;

    /// Searches one instance, reporting solutions and bounds to `run` as they appear.
    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit>;
}

/// Why a search ended within its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It has what it came for, or it gave up with states left unsearched.
    Stopped,
    /// Every reachable state was searched. Without a solution, this claims that there is none.
    Exhausted,
}

/// A strategy's entry in `searchlab list`.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) complete: bool,
}

impl About {
    /// Describes a complete strategy: given the budget, it finds a solution or exhausts the space.
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, complete: true }
    }

    /// Marks a strategy that may give up.
    pub const fn incomplete(self) -> Self {
        Self { complete: false, ..self }
    }
}
