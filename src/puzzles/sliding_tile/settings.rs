//! The options of the sliding-tile puzzle.

use super::tray::Costs;
use crate::options::OptionError;
use crate::search::Options;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heuristic {
    Blind,
    Manhattan,
    LinearConflict,
    PatternDatabase,
}

/// How many tiles a pattern has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tables {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(super) costs: Costs,
    pub(super) heuristic: Heuristic,
    pub(super) tables: Tables,
}

impl Settings {
    pub(super) fn read(options: &mut Options, costs: Costs) -> Result<Self, OptionError> {
        let blind = ("blind", "Always 0", Heuristic::Blind);
        if costs == Costs::Heavy {
            let weighted =
                ("manhattan", "Each tile's steps from home, times its number", Heuristic::Manhattan);
            let heuristic = options.choice("h", "manhattan", &[blind, weighted], "The heuristic")?;
            return Ok(Self { costs, heuristic, tables: Tables::Small });
        }
        let heuristics = [
            blind,
            ("manhattan", "Each tile's steps from home", Heuristic::Manhattan),
            (
                "linear-conflict",
                "Those, and two for each tile that must let another pass",
                Heuristic::LinearConflict,
            ),
            (
                "pdb",
                "Additive pattern databases with reflection, built once and cached",
                Heuristic::PatternDatabase,
            ),
        ];
        let tables = [
            ("small", "Patterns of 5-5-5 tiles on 4 × 4, and of 4 on 5 × 5", Tables::Small),
            ("medium", "7-7-1 on 4 × 4 (140 MB), and 6-6-6-6 on 5 × 5 (380 MB)", Tables::Medium),
            ("large", "7-8 on 4 × 4 (780 MB); as medium on the others", Tables::Large),
        ];
        Ok(Self {
            costs,
            heuristic: options.choice("h", "pdb", &heuristics, "The heuristic")?,
            tables: options.choice("tables", "medium", &tables, "The size of the pattern databases")?,
        })
    }

    /// For the way back. The pattern databases know only the way to the goal.
    pub(super) fn backward(self) -> Self {
        let has_tables = self.heuristic == Heuristic::PatternDatabase;
        Self { heuristic: if has_tables { Heuristic::LinearConflict } else { self.heuristic }, ..self }
    }
}
