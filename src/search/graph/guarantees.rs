//! The promises of a domain, on which every claim of a search rests.

/// What a domain preserves of its puzzle. The harness drops every claim that these do not support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guarantees {
    pub(crate) solvability: bool,
    pub(crate) shortest: bool,
    pub(crate) unit_costs: bool,
    pub(crate) admissible: bool,
    pub(crate) consistent: bool,
    pub(crate) level_tree: bool,
}

impl Guarantees {
    /// No promises: solutions still count, but no bound or proof does.
    pub const NONE: Self = Self {
        solvability: false,
        shortest: false,
        unit_costs: false,
        admissible: false,
        consistent: false,
        level_tree: false,
    };

    /// Whether [`level_tree`](Self::level_tree) is promised.
    pub const fn is_level_tree(self) -> bool {
        self.level_tree
    }

    /// Whether [`admissible`](Self::admissible) is promised.
    pub const fn is_admissible(self) -> bool {
        self.admissible
    }

    /// Whether [`consistent`](Self::consistent) is promised.
    pub const fn is_consistent(self) -> bool {
        self.consistent
    }

    /// Whether [`unit_costs`](Self::unit_costs) is promised.
    pub const fn has_unit_costs(self) -> bool {
        self.unit_costs
    }

    /// Whether the graph has a path to a goal whenever the instance has a solution.
    pub const fn solvability(self, solvability: bool) -> Self {
        Self { solvability, ..self }
    }

    /// Whether costs are the player's moves, and some shortest solution is a path of the graph.
    pub const fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Whether every edge costs 1.
    pub const fn unit_costs(self, unit_costs: bool) -> Self {
        Self { unit_costs, ..self }
    }

    /// Whether the estimate never exceeds the true cost to a goal.
    pub const fn admissible(self, admissible: bool) -> Self {
        Self { admissible, ..self }
    }

    /// Whether the estimate never falls along an edge by more than the edge costs. A search that expands
    /// no state twice needs this, beside [`admissible`](Self::admissible), to promise a factor.
    pub const fn consistent(self, consistent: bool) -> Self {
        Self { consistent, ..self }
    }

    /// Whether the graph is a finite tree in which every path to a goal costs the same. Backtracking is then
    /// the best search, and with [`shortest`](Self::shortest), any solution is proven shortest.
    pub const fn level_tree(self, level_tree: bool) -> Self {
        Self { level_tree, ..self }
    }
}
