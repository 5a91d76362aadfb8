//! The options of Tic Tac Go.

use super::heuristics::heuristic::Heuristic;
use super::learning::features::Added;
use crate::options::{OptionError, Options};
use crate::search::Guarantees;

/// What an edge and a state are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    Keys,
    Pushes,
    Regions,
}

/// What becomes of a push that leaves a piece in a corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Macros {
    Off,
    Beside,
    Replace,
}

/// The options, as read.
#[derive(Clone)]
pub struct Settings {
    pub(super) edges: Edges,
    pub(super) heuristic: Heuristic,
    pub(super) prune: bool,
    pub(super) macros: Macros,
    pub(super) features: Vec<Added>,
}

impl Settings {
    pub(super) fn read(options: &mut Options, heuristics: &[Heuristic]) -> Result<Self, OptionError> {
        let spaces = [
            ("keys", "An edge is one key", Edges::Keys),
            ("pushes", "An edge is a shortest walk and a push, and costs its keys", Edges::Pushes),
            ("regions", "An edge is a push from anywhere in reach; proves nothing shortest", Edges::Regions),
        ];
        let macros = [
            ("off", "Single pushes only", Macros::Off),
            ("beside", "Offered beside the single pushes", Macros::Beside),
            (
                "replace",
                "In place of the single pushes; proves nothing shortest or unsolvable",
                Macros::Replace,
            ),
        ];
        let heuristics: Vec<_> = heuristics.iter().map(|h| (h.name, h.summary, h.clone())).collect();
        Ok(Self {
            features: Vec::new(),
            edges: options.choice("space", "pushes", &spaces, "The graph to search")?,
            heuristic: options.choice("h", "no-xs", &heuristics, "The heuristic")?,
            prune: options.flag("prune", true, "Drop positions where frozen pieces leave no line to make")?,
            macros: options.choice(
                "macros",
                "off",
                &macros,
                "Edges that push a piece all the way along a corridor",
            )?,
        })
    }

    pub(super) fn has_unit_costs(&self) -> bool {
        self.edges == Edges::Keys && self.macros == Macros::Off
    }

    pub(super) fn guarantees(&self) -> Guarantees {
        let every_push = self.macros != Macros::Replace;
        Guarantees::NONE
            .solvability(every_push)
            .shortest(every_push && self.edges != Edges::Regions)
            .unit_costs(self.has_unit_costs())
            .admissible(self.heuristic.admissible)
    }
}
