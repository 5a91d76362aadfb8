//! A strategy that runs inside another, as in a portfolio.

use std::fmt;

use super::run::{Ending, MakeSpace, Run, View};
use crate::search::budget::lookout::Lookout;
use crate::search::budget::meter::Limit;
use crate::search::config::strategy::{Pausable, Search, Started, Strategy};

/// A configured [`Pausable`] strategy. If it was given options of the puzzle, such as `h`, it searches
/// a graph of its own. It displays as its SPEC.
pub struct Member {
    pub(crate) label: String,
    /// One that can be paused.
    pub(crate) strategy: Box<dyn Strategy>,
    pub(crate) space: Option<MakeSpace>,
    pub(crate) model: Option<String>,
    /// Of the models that it has loaded.
    pub(crate) hashes: Vec<String>,
}

impl Member {
    /// A member that searches the run's own graph.
    pub fn new(label: &str, strategy: impl Pausable) -> Self {
        Self {
            label: label.into(),
            strategy: Box::new(strategy),
            space: None,
            model: None,
            hashes: Vec::new(),
        }
    }

    /// The value of its `model` option, if it has one.
    pub fn model(&self) -> Option<&str> {
        self.model.as_deref()
    }

    /// Whether it searches a graph of its own, which [`Run::sharpen`] does not reach.
    pub fn has_own_graph(&self) -> bool {
        self.space.is_some()
    }

    /// Readies its search. Each of its claims is held to the guarantees of the graph that it searches.
    pub fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let strategy = self.strategy.pausable().expect("a member is checked when it is read");
        let mut seat = Seat {
            view: self.space.as_ref().map(|make| run.view(make)).transpose()?,
            number: run.expander.trace(|tracer| tracer.add_member(&self.label)),
        };
        let progress = seat.take(run, |run| match run.settle_start() {
            Some(ending) => Ok(Progress::Settled(ending)),
            None => strategy.start(run).map(Progress::Searching),
        })?;
        Ok(Box::new(Seated { seat, progress }))
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)
    }
}

/// What a member has of the run during its turns.
struct Seat {
    view: Option<View>,
    /// In the trace.
    number: Option<usize>,
}

impl Seat {
    fn take<T>(&mut self, run: &mut Run<'_>, turn: impl FnOnce(&mut Run<'_>) -> T) -> T {
        let before = run.expander.trace(|tracer| tracer.hand_to(self.number));
        let result = match &mut self.view {
            Some(view) => run.within(view, turn),
            None => turn(run),
        };
        run.expander.trace(|tracer| tracer.hand_to(before.flatten()));
        result
    }
}

enum Progress<'a> {
    /// By the start state alone.
    Settled(Ending),
    Searching(Box<dyn Search + 'a>),
}

struct Seated<'a> {
    seat: Seat,
    progress: Progress<'a>,
}

impl Search for Seated<'_> {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        // Its expansions may cost far more than those of the member before.
        run.expander.lookout = Lookout::default();
        self.seat.take(run, |run| {
            let ending = match &mut self.progress {
                Progress::Settled(ending) => Some(*ending),
                Progress::Searching(search) => search.resume(run, expansions)?,
            };
            Ok(ending.map(|ending| run.supported(ending)))
        })
    }
}
