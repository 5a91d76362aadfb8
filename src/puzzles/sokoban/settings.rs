//! The options of both Sokoban domains.

use crate::options::OptionError;
use crate::search::Options;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heuristic {
    Blind,
    Matching,
    Patterns,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(super) heuristic: Heuristic,
    pub(super) freeze: bool,
    pub(super) corrals: bool,
}

impl Settings {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
        let heuristics = [
            ("blind", "Always 0", Heuristic::Blind),
            (
                "matching",
                "The fewest pushes that give each box, on its own, a goal of its own",
                Heuristic::Matching,
            ),
            (
                "patterns",
                "That, or the exact cost of the worst two or three boxes if it is higher",
                Heuristic::Patterns,
            ),
        ];
        Ok(Self {
            heuristic: options.choice("h", "patterns", &heuristics, "The heuristic")?,
            freeze: options.flag(
                "freeze",
                true,
                "Drop positions where a box off the goals can never move again",
            )?,
            corrals: options.flag(
                "corrals",
                true,
                "Drop corral deadlocks; where pushes count, try only the pushes into a corral",
            )?,
        })
    }
}
