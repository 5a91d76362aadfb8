//! What is raced, and what it is held to. A further case is one more entry of [`CASES`].

use crate::real_data::{BOARDS, LEVELS};

pub struct Case {
    pub strategy: &'static str,
    /// The release's SPEC.
    pub rival: &'static str,
    pub datasets: &'static [Dataset],
    /// The limit of each run.
    pub expansions: Option<u64>,
    /// Whether every run must have the release's outcome, length and expansions.
    pub is_same_search: bool,
    /// The most that our total time may be, over the release's.
    pub target: f64,
}

pub struct Dataset {
    pub name: &'static str,
    pub domain: &'static str,
    pub file: &'static str,
}

const REAL: &[Dataset] = &[
    Dataset { name: "boards", domain: "tic-tac-go", file: BOARDS },
    Dataset { name: "levels", domain: "ball-sort", file: LEVELS },
    Dataset { name: "levels-single", domain: "ball-sort-single", file: LEVELS },
];

pub const CASES: &[Case] = &[
    textbook("bfs"),
    textbook("astar"),
    textbook("wastar"),
    textbook("idastar"),
    tuned("first"),
    tuned("shortest"),
    Case { rival: "ranked", datasets: REAL.split_at(1).0, target: 0.5, ..tuned("ranked(model=neural)") },
];

/// It may search in any way, and runs to its end.
const fn tuned(strategy: &'static str) -> Case {
    Case { strategy, rival: strategy, datasets: REAL, expansions: None, is_same_search: false, target: 1.05 }
}

/// Its definition fixes its expansions, so a limit on them gives both binaries the same work.
const fn textbook(strategy: &'static str) -> Case {
    Case { expansions: Some(10_000), is_same_search: true, ..tuned(strategy) }
}
