//! The options of Tic Tac Go.

use crate::options::OptionError;
use crate::search::{Guarantees, Options};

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

/// Each is admissible and consistent. The arguments are in [`lines`](super::heuristics::lines) and
/// [`relaxed`](super::heuristics::relaxed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heuristic {
    Blind,
    Lines,
    /// With this many Xs kept.
    Relaxed(usize),
}

pub(super) const HEURISTICS: [(&str, &str, Heuristic); 6] = [
    ("blind", "Always 0", Heuristic::Blind),
    ("lines", "Pushes that bring two Os into the nearest line, and the walk to an O", Heuristic::Lines),
    ("no-xs", "Exact keys to a win with the movable Xs removed", Heuristic::Relaxed(0)),
    (
        "one-x",
        "Exact keys with the worst one X kept; a pattern database of a few megabytes",
        Heuristic::Relaxed(1),
    ),
    ("two-xs", "Exact keys with the worst two Xs kept; up to 260 MB", Heuristic::Relaxed(2)),
    ("three-xs", "Exact keys with the worst three Xs kept; up to 5.3 GB", Heuristic::Relaxed(3)),
];

/// The options, as read.
#[derive(Clone, Copy)]
pub struct Settings {
    pub(super) edges: Edges,
    pub(super) heuristic: Heuristic,
    pub(super) prune: bool,
    pub(super) macros: Macros,
}

impl Settings {
    pub(super) fn read(options: &mut Options) -> Result<Self, OptionError> {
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
        Ok(Self {
            edges: options.choice("space", "pushes", &spaces, "The graph to search")?,
            heuristic: options.choice("h", "no-xs", &HEURISTICS, "The heuristic")?,
            prune: options.flag("prune", true, "Drop positions where frozen pieces leave no line to make")?,
            macros: options.choice(
                "macros",
                "off",
                &macros,
                "Edges that push a piece all the way along a corridor",
            )?,
        })
    }

    /// A consistent heuristic falls by at most 1 a key. That adds up over a walk or a macro, whose cost
    /// is its keys. It fails where an edge costs only its pushes.
    fn is_consistent(&self) -> bool {
        self.heuristic == Heuristic::Blind || self.edges != Edges::Regions
    }

    pub(super) fn guarantees(&self) -> Guarantees {
        let every_push = self.macros != Macros::Replace;
        Guarantees::NONE
            .solvability(every_push)
            .shortest(every_push && self.edges != Edges::Regions)
            .unit_costs(self.edges == Edges::Keys && self.macros == Macros::Off)
            .admissible(true)
            .consistent(self.is_consistent())
    }
}
