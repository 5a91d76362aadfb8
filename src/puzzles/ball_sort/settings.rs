//! The options of both Ball Sort domains.

use crate::options::{OptionError, Options};

/// The lower bound that guides a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heuristic {
    Blind,
    Misplaced,
}

/// How to turn a level into a graph.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub(super) heuristic: Heuristic,
    pub(super) prune: bool,
    pub(super) homes: bool,
    pub(super) symmetry: bool,
}

impl Settings {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let heuristics = [
            ("blind", "always 0", Heuristic::Blind),
            ("misplaced", "a move for each ball or run that cannot stay", Heuristic::Misplaced),
        ];
        Ok(Self {
            heuristic: options.choice("h", "misplaced", &heuristics, "The lower bound on the moves left")?,
            prune: options.flag("prune", true, "Skip moves that a shortest solution can do without")?,
            homes: options.flag("homes", true, "Guess where each colour ends, and move it there at once")?,
            symmetry: options.flag("symmetry", true, "Ignore the order of the tubes")?,
        })
    }
}
