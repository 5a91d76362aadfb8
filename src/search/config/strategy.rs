//! What a search algorithm must offer the harness.

use crate::options::{OptionError, Options};
use crate::search::budget::meter::Limit;
use crate::search::runs::run::{Ending, Run};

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

/// A search that is ready for its first turn.
pub type Started<'a> = Result<Box<dyn Search + 'a>, Limit>;

/// A search under way.
pub trait Search {
    /// Expands up to `expansions` states, and returns the ending if the search has reached it.
    ///
    /// Since the last turn, others may have found a better [incumbent](Run::incumbent), and the estimate may
    /// have been [sharpened](Run::sharpenings). A search that relies on a fixed estimate must check for that.
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit>;

    /// Searches to the end.
    fn finish(&mut self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        loop {
            if let Some(ending) = self.resume(run, u64::MAX)? {
                return Ok(ending);
            }
        }
    }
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
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) complete: bool,
    pub(crate) pausable: bool,
    pub(crate) bidirectional: bool,
}

impl About {
    /// Describes a complete strategy: given the budget, it finds a solution or exhausts the space.
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, complete: true, pausable: false, bidirectional: false }
    }

    /// Marks a strategy that needs [`Backward`](crate::search::Backward). It is refused on a puzzle that cannot be reversed.
    pub const fn bidirectional(self) -> Self {
        Self { bidirectional: true, ..self }
    }

    /// Marks a strategy that may give up.
    pub const fn incomplete(self) -> Self {
        Self { complete: false, ..self }
    }
}
