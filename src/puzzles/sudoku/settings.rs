//! The options of the Sudoku domain.

use crate::options::OptionError;
use crate::search::Options;

/// How to turn a grid into a tree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub(super) branching: Branching,
    pub(super) propagates: bool,
}

/// The cell whose candidates are tried next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Branching {
    Rows,
    Fewest,
}

impl Settings {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let orders = [
            ("rows", "the first blank, row by row", Branching::Rows),
            ("fewest", "the blank with the fewest candidates", Branching::Fewest),
        ];
        let propagations =
            [("none", "an edge fills one cell", false), ("full", "singles and locked candidates", true)];
        Ok(Self {
            branching: options.choice("branching", "fewest", &orders, "The cell to guess next")?,
            propagates: options.choice(
                "propagation",
                "full",
                &propagations,
                "What is deduced after a guess",
            )?,
        })
    }
}
