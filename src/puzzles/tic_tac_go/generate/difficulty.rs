//! The difficulties, each a range of work for the probe.

use super::outline::Size;
use super::probe::Breadth;

/// One value of the `difficulty` flag. Changing a number here changes what every seed means.
pub(super) struct Difficulty {
    pub name: &'static str,
    pub summary: &'static str,
    /// The probe that guides the climb.
    pub breadth: Breadth,
    /// See [`Aim::spread`](super::climb::Aim::spread).
    pub spread: usize,
    /// The least and the most that a board's aim may be.
    pub expansions: (usize, usize),
    /// Plain A* must fail within this many expansions. A climb under [`Breadth::Novel`] often ends
    /// on a board that is hard only for that probe.
    pub resists: usize,
    /// The sizes to draw from when none is asked for.
    pub sizes: &'static [Size],
    /// A board with fewer cells has too few positions to be this hard.
    pub least_cells: usize,
    /// How many of 20 `mixed` boards are of this difficulty.
    pub share: usize,
}

impl Difficulty {
    /// The expansions to spend on one board before giving up: dozens of times the usual.
    pub fn effort(&self) -> usize {
        400 * self.expansions.1 + 40 * self.resists
    }
}

/// Easiest first.
pub(super) static DIFFICULTIES: [Difficulty; 5] = [
    Difficulty {
        name: "trivial",
        summary: "A* needs at most tens of expansions",
        breadth: Breadth::Every,
        spread: 2,
        expansions: (2, 70),
        resists: 0,
        sizes: &[(4, 4), (4, 4), (5, 4), (4, 6), (5, 5), (6, 6)],
        least_cells: 9,
        share: 2,
    },
    Difficulty {
        name: "easy",
        summary: "A* needs hundreds of expansions",
        breadth: Breadth::Every,
        spread: 4,
        expansions: (100, 700),
        resists: 0,
        sizes: &[(4, 6), (6, 5), (6, 6), (6, 6), (6, 6), (6, 6), (6, 6), (8, 8)],
        least_cells: 18,
        share: 7,
    },
    Difficulty {
        name: "medium",
        summary: "A* needs thousands of expansions",
        breadth: Breadth::Every,
        spread: 8,
        expansions: (1_000, 6_000),
        resists: 0,
        sizes: &[(6, 6), (6, 6), (6, 6), (7, 7), (8, 8), (8, 8), (8, 8), (8, 8)],
        least_cells: 25,
        share: 9,
    },
    Difficulty {
        name: "hard",
        summary: "A* needs tens or hundreds of thousands of expansions",
        breadth: Breadth::Novel,
        spread: 24,
        expansions: (3_000, 12_000),
        resists: 10_000,
        sizes: &[(6, 6), (7, 7), (8, 8), (8, 8), (8, 8), (8, 8), (8, 8), (8, 8)],
        least_cells: 36,
        share: 2,
    },
    Difficulty {
        name: "expert",
        summary: "A* needs about half a million expansions or more; slow to make",
        breadth: Breadth::Novel,
        spread: 48,
        expansions: (10_000, 20_000),
        resists: 500_000,
        sizes: &[(8, 8)],
        least_cells: 49,
        share: 0,
    },
];
