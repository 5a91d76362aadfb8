//! The options of both Ball Sort domains.

use super::graph::rack::Rack;
use crate::options::OptionError;
use crate::search::Options;

/// The lower bound that guides a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heuristic {
    Blind,
    Misplaced,
    Emptying,
}

/// The levels in which a search guesses [`homes`](super::graph::homes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guessing {
    Never,
    /// With fewer spare tubes there are few orders to collapse, and the guesses only add states.
    Roomy,
    Always,
}

impl Guessing {
    pub(super) fn applies(self, rack: &Rack) -> bool {
        self == Self::Always || (self == Self::Roomy && rack.len >= rack.homes.iter().sum::<usize>() + 3)
    }
}

/// How to turn a level into a graph.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub(super) heuristic: Heuristic,
    pub(super) prune: bool,
    pub(super) homes: Guessing,
    pub(super) symmetry: bool,
}

impl Settings {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let heuristics = [
            ("blind", "always 0", Heuristic::Blind),
            ("misplaced", "a move for each ball or run that cannot stay", Heuristic::Misplaced),
            ("emptying", "also the moves wasted before a tube is next empty", Heuristic::Emptying),
        ];
        let homes = [
            ("never", "every move is searched", Guessing::Never),
            ("roomy", "in levels with three or more spare tubes", Guessing::Roomy),
            ("always", "in every level", Guessing::Always),
        ];
        Ok(Self {
            heuristic: options.choice("h", "misplaced", &heuristics, "The lower bound on the moves left")?,
            prune: options.flag("prune", true, "Skip moves that a shortest solution can do without")?,
            homes: options.choice(
                "homes",
                "roomy",
                &homes,
                "Where to guess the tube that each colour ends in",
            )?,
            symmetry: options.flag("symmetry", true, "Ignore the order of the tubes")?,
        })
    }
}
