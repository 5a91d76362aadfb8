//! What a search algorithm must offer the harness.

use super::options::Options;
use crate::options::OptionError;
use crate::search::{Algorithm, Ending, Limit, Member, Run, Started};

/// A search algorithm, for any puzzle. To let it join a portfolio, implement [`Pausable`] instead.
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

    /// The strategy as one that can be paused, if it is.
    fn pausable(&self) -> Option<&dyn Pausable> {
        None
    }
}

/// A [`Strategy`] that searches a number of expansions at a time, so that it can take turns with others.
pub trait Pausable: Send + Sync + 'static {
    /// The name that users call it by, and what it does.
    fn about() -> About
    where
        Self: Sized;

    /// Declares the strategy's options, and reads their values.
    fn configure(options: &mut Options) -> Result<Self, OptionError>
    where
        Self: Sized;

    /// Readies a search of one instance.
    fn start(&self, run: &mut Run<'_>) -> Started<'_>;
}

impl<P: Pausable> Strategy for P {
    fn about() -> About {
        About { pausable: true, ..<P as Pausable>::about() }
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        <P as Pausable>::configure(options)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        self.start(run)?.finish(run)
    }

    fn pausable(&self) -> Option<&dyn Pausable> {
        Some(self)
    }
}

/// A strategy's entry in `searchlab list`.
#[derive(Clone, Debug)]
pub struct About {
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) complete: bool,
    pub(crate) pausable: bool,
    pub(crate) bidirectional: bool,
    pub(crate) best_first: bool,
    pub(crate) shares_states: bool,
}

impl About {
    /// Describes a complete strategy: given the budget, it finds a solution or exhausts the space.
    pub fn new(name: &str, summary: &str) -> Self {
        let (name, summary) = (name.into(), summary.into());
        Self {
            name,
            summary,
            complete: true,
            pausable: false,
            bidirectional: false,
            best_first: false,
            shares_states: false,
        }
    }

    /// Marks a strategy that is a [`BestFirst`](crate::search::BestFirst) search. It gains the options `ties` and `batch`.
    pub fn best_first(self) -> Self {
        Self { best_first: true, ..self }
    }

    /// Marks a [best-first](Self::best_first) strategy that a [`Crew`](crate::search::Crew) can share. It gains the option `threads` too.
    pub fn on_threads(self) -> Self {
        Self { shares_states: true, ..self.best_first() }
    }

    /// Marks a strategy that needs [`Backward`](crate::search::Backward). It is refused on a puzzle that cannot be reversed.
    pub fn bidirectional(self) -> Self {
        Self { bidirectional: true, ..self }
    }

    /// Marks a strategy that may give up.
    pub fn incomplete(self) -> Self {
        Self { complete: false, ..self }
    }
}

impl Member {
    /// A member that searches the run's own graph.
    pub fn new(label: &str, strategy: impl Pausable) -> Self {
        Self::of(label.into(), Box::new(strategy))
    }
}

impl<S: Strategy + ?Sized> Algorithm for S {
    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        Strategy::search(self, run)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        self.pausable().expect("a member is checked when it is read").start(run)
    }
}
