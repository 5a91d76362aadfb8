//! Why a run ended.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Why a run ended: the `outcome` column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// Replay accepted a solution, even if the run then reached a limit.
    Solved,
    /// Proven to have no solution.
    Unsolvable,
    /// The time ran out before an answer.
    TimeLimit,
    /// The expansions ran out before an answer.
    ExpansionLimit,
    /// The memory ran out before an answer.
    MemoryLimit,
    /// An incomplete search ran dry.
    GaveUp,
    /// Replay refused the solution.
    Invalid,
    /// The run panicked or contradicted itself. It is the default, so that a row nobody filled in claims nothing.
    #[default]
    Error,
}

impl Outcome {
    pub(crate) const ALL: [Self; 8] = [
        Self::Solved,
        Self::Unsolvable,
        Self::TimeLimit,
        Self::ExpansionLimit,
        Self::MemoryLimit,
        Self::GaveUp,
        Self::Invalid,
        Self::Error,
    ];

    /// The spelling in runs.csv.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::TimeLimit => "time_limit",
            Self::ExpansionLimit => "expansion_limit",
            Self::MemoryLimit => "memory_limit",
            Self::GaveUp => "gave_up",
            Self::Invalid => "invalid",
            Self::Error => "error",
        }
    }

    pub(crate) fn is_answered(self) -> bool {
        matches!(self, Self::Solved | Self::Unsolvable)
    }

    /// Whether the run points to a bug rather than to a hard instance.
    pub(crate) fn is_fault(self) -> bool {
        matches!(self, Self::Invalid | Self::Error)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
