//! The heuristics that the `h` option names, ours and other crates'.

use std::sync::Arc;

use crate::puzzles::tic_tac_go::rules::board::Board;
use crate::puzzles::tic_tac_go::rules::position::Position;
use crate::search::Cost;

pub(crate) type Estimate = Box<dyn Fn(&Position) -> Option<Cost> + Send + Sync>;
type Prepare = Arc<dyn Fn(&Board) -> Estimate + Send + Sync>;

/// A named estimate of the keys left to a win.
#[derive(Clone)]
pub struct Heuristic {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) admissible: bool,
    pub(crate) consistent: bool,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Blind,
    Lines,
    /// With this many Xs kept.
    Relaxed(usize),
    Outside(Prepare),
}

impl Heuristic {
    /// `prepare` runs once a board, and returns the estimate for its positions that are not yet won.
    /// An estimate of `None` says that the position is proven dead.
    pub fn new<E>(
        name: &'static str,
        summary: &'static str,
        prepare: impl Fn(&Board) -> E + Send + Sync + 'static,
    ) -> Self
    where
        E: Fn(&Position) -> Option<Cost> + Send + Sync + 'static,
    {
        let kind = Kind::Outside(Arc::new(move |board| Box::new(prepare(board))));
        Self { name, summary, admissible: false, consistent: false, kind }
    }

    /// Promises that the estimate never exceeds the keys left, so that bounds which rest on it count.
    #[must_use]
    pub fn admissible(self) -> Self {
        Self { admissible: true, ..self }
    }

    /// Promises that one key lowers the estimate by at most 1, where a won position counts as 0.
    /// That makes it [`admissible`](Self::admissible), and lets a search that never reopens a state
    /// promise a factor.
    #[must_use]
    pub fn consistent(self) -> Self {
        Self { consistent: true, ..self.admissible() }
    }

    /// The arguments for their consistency are in [`lines`](super::lines) and [`relaxed`](super::relaxed).
    pub(crate) fn built_in() -> Vec<Self> {
        let consistent =
            |name, summary, kind| Self { name, summary, admissible: true, consistent: true, kind };
        vec![
            consistent("blind", "Always 0", Kind::Blind),
            consistent(
                "lines",
                "Pushes that bring two Os into the nearest line, and the walk to an O",
                Kind::Lines,
            ),
            consistent("no-xs", "Exact keys to a win with the movable Xs removed", Kind::Relaxed(0)),
            consistent(
                "one-x",
                "Exact keys with the worst one X kept; a pattern database of a few megabytes",
                Kind::Relaxed(1),
            ),
            consistent("two-xs", "Exact keys with the worst two Xs kept; up to 260 MB", Kind::Relaxed(2)),
            consistent("three-xs", "Exact keys with the worst three Xs kept; up to 5.3 GB", Kind::Relaxed(3)),
        ]
    }
}
