//! Another crate's heuristic, for any puzzle.

use std::any::{Any, TypeId, type_name};
use std::sync::Arc;

use crate::search::{Cost, Guarantees, StateEstimate};

type Prepare = dyn Fn(&dyn Any) -> StateEstimate + Send + Sync;

/// A named estimate of the moves left, for [`Registry::heuristic`](crate::Registry::heuristic).
///
/// | Puzzle | Instance | State |
/// |---|---|---|
/// | `tic-tac-go` | [`tic_tac_go::Board`](crate::tic_tac_go::Board) | [`tic_tac_go::Position`](crate::tic_tac_go::Position) |
/// | `ball-sort`, `ball-sort-single` | [`ball_sort::Level`](crate::ball_sort::Level) | [`ball_sort::Position`](crate::ball_sort::Position) |
/// | `sudoku` | [`sudoku::Grid`](crate::sudoku::Grid) | [`sudoku::Position`](crate::sudoku::Position) |
/// | `sliding-tile` | [`sliding_tile::Tray`](crate::sliding_tile::Tray) | [`sliding_tile::Position`](crate::sliding_tile::Position) |
/// | `sokoban`, `sokoban-pushes` | [`sokoban::Level`](crate::sokoban::Level) | [`sokoban::Position`](crate::sokoban::Position) |
/// | Any other | Its [`Puzzle::Instance`](crate::Puzzle::Instance) | What its [`Domain::show`](crate::Domain::show) passes |
#[derive(Clone)]
pub struct Heuristic {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) promises: Guarantees,
    pub(super) instance_type: (TypeId, &'static str),
    pub(super) prepare: Arc<Prepare>,
}

impl Heuristic {
    /// `prepare` runs once an instance, and returns the estimate for its states that are not goals.
    /// An estimate of `None` says that the state is proven dead.
    pub fn new<I: 'static, S: 'static, E>(
        name: &'static str,
        summary: &'static str,
        prepare: impl Fn(&I) -> E + Send + Sync + 'static,
    ) -> Self
    where
        E: Fn(&S) -> Option<Cost> + Send + Sync + 'static,
    {
        let prepare = move |instance: &dyn Any| -> StateEstimate {
            let estimate = prepare(instance.downcast_ref().expect("the registry has checked the type"));
            Arc::new(move |state| match state.downcast_ref() {
                Some(state) => estimate(state),
                None => panic!("`{name}` takes a {}, which this puzzle's states are not", type_name::<S>()),
            })
        };
        let instance_type = (TypeId::of::<I>(), type_name::<I>());
        Self { name, summary, promises: Guarantees::NONE, instance_type, prepare: Arc::new(prepare) }
    }

    /// Promises that the estimate never exceeds the moves left, so that bounds and factors which rest on it count.
    #[must_use]
    pub fn admissible(self) -> Self {
        Self { promises: self.promises.admissible(true), ..self }
    }

    /// Promises that it is admissible, and that no move lowers it by more than 1. Then the factors of
    /// searches that do not reopen count too.
    #[must_use]
    pub fn consistent(self) -> Self {
        Self { promises: self.promises.admissible(true).consistent(true), ..self }
    }
}
