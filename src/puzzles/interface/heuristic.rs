//! The way to add a heuristic, to any puzzle.

use std::any::{Any, TypeId, type_name};
use std::sync::Arc;

use super::instance::Instance;
use super::plugin::Plugin;
use crate::puzzles::problem::rules::Line;
use crate::search::{Added, Cost, Domain, Estimator, Guarantees, Judgement, Meter, Shareable, Space, Word};

/// An instance whose states a [`Heuristic`] can be shown.
///
/// Each built-in puzzle's instance is one. So is every [`Problem`](crate::Problem), and every instance that is
/// its own [`Domain`] and can be cloned; `Via` only keeps those cases apart.
#[diagnostic::on_unimplemented(
    note = "a heuristic is prepared from the instance of a puzzle, such as `&tic_tac_go::Board`"
)]
pub trait Positions<Via = ()>: Sized + 'static {
    /// A state, as heuristics see it.
    type Position: 'static;

    /// How to read the keys of this instance's graphs, in the run that `meter` is for.
    fn reader(&self, meter: &Meter) -> KeyReader<Self::Position>;
}

/// From a key to the position that it stands for.
pub type KeyReader<P> = Box<dyn Fn(&[Word]) -> P + Send + Sync>;

pub struct ViaDomain;

impl<D: Domain + Clone> Positions<ViaDomain> for D {
    type Position = D::State;

    fn reader(&self, _: &Meter) -> KeyReader<D::State> {
        let domain = self.clone();
        Box::new(move |key| domain.unpack(key))
    }
}

/// What a heuristic returns: an `Option<Cost>` for a whole number, or an `f64`. It is the cost as the user counts it, whatever
/// the [`Scale`](crate::Scale). `None` or infinity says that the state is proven dead.
pub trait IntoEstimate {
    /// As a real number.
    fn into_estimate(self) -> f64;
}

impl IntoEstimate for Option<Cost> {
    #[inline]
    fn into_estimate(self) -> f64 {
        self.map_or(f64::INFINITY, f64::from)
    }
}

impl IntoEstimate for f64 {
    #[inline]
    fn into_estimate(self) -> f64 {
        self
    }
}

/// A named estimate of the cost to a goal, for [`Registry::heuristic`](crate::Registry::heuristic). It is never
/// asked about a goal.
///
/// | Puzzle | Instance | Position |
/// |---|---|---|
/// | `tic-tac-go` | [`tic_tac_go::Board`](crate::tic_tac_go::Board) | [`tic_tac_go::Position`](crate::tic_tac_go::Position) |
/// | `ball-sort`, `ball-sort-single` | [`ball_sort::Level`](crate::ball_sort::Level) | [`ball_sort::Position`](crate::ball_sort::Position) |
/// | `sudoku` | [`sudoku::Grid`](crate::sudoku::Grid) | [`sudoku::Position`](crate::sudoku::Position) |
/// | `pancakes` | [`pancakes::Stack`](crate::pancakes::Stack) | [`pancakes::Position`](crate::pancakes::Position) |
/// | `sliding-tile`, `sliding-tile-heavy` | [`sliding_tile::Tray`](crate::sliding_tile::Tray) | [`sliding_tile::Position`](crate::sliding_tile::Position) |
/// | `sokoban`, `sokoban-pushes` | [`sokoban::Level`](crate::sokoban::Level) | [`sokoban::Position`](crate::sokoban::Position) |
/// | `grid` | [`grid::Query`](crate::grid::Query) | [`grid::Cell`](crate::grid::Cell) |
/// | `planning` | [`planning::Task`](crate::planning::Task) | [`planning::Position`](crate::planning::Position) |
/// | A [`Problem`](crate::Problem) | The problem | Its `State` |
/// | Any other | Its [`Puzzle::Instance`](crate::Puzzle::Instance) | See [`Positions`] |
///
/// The instance decides the type of the positions, so a wrong one does not compile:
///
/// ```compile_fail,E0631
/// use searchlab::{Heuristic, sudoku, tic_tac_go};
/// Heuristic::new("wrong", "", |_: &tic_tac_go::Board| |_: &sudoku::Position| Some(0));
/// ```
#[derive(Clone)]
pub struct Heuristic {
    pub(crate) name: String,
    pub(crate) summary: String,
    /// What a puzzle's instances may be for it to fit.
    pub(crate) instance_types: [TypeId; 2],
    pub(crate) instance_name: &'static str,
    promises: Guarantees,
    is_costly: bool,
    pub(crate) is_default: bool,
    pub(crate) plugin: Option<Arc<dyn Plugin>>,
    objection: Option<Arc<Object>>,
    prepare: Arc<Prepare>,
}

type Prepare = dyn Fn(&dyn Any, &Meter) -> Estimator + Send + Sync;
type Object = dyn Fn(&dyn Any) -> Option<String> + Send + Sync;

impl Heuristic {
    /// `prepare` runs once a run, and is the place to build tables. It returns the estimate of a position, which
    /// is called on every successor.
    pub fn new<I: Positions<Via>, Via, E, H>(
        name: &str,
        summary: &str,
        prepare: impl Fn(&I) -> E + Shareable,
    ) -> Self
    where
        E: Fn(&I::Position) -> H + Shareable,
        H: IntoEstimate,
    {
        Self::of(name, summary, move |instance: &I, meter| {
            let (read, estimate) = (instance.reader(meter), prepare(instance));
            Estimator::Cheap(Box::new(move |key| estimate(&read(key)).into_estimate()))
        })
    }

    /// For a heuristic that is quicker on many positions at once. It may keep buffers and mark preferred actions, and writes
    /// a judgement for each position. It is [costly](Self::costly), and is given the new successors of one
    /// expansion, or with `batch=N` of N.
    pub fn batched<I: Positions<Via>, Via, E>(
        name: &str,
        summary: &str,
        prepare: impl Fn(&I) -> E + Shareable,
    ) -> Self
    where
        E: FnMut(&[I::Position], &mut [Judgement]) + Send + 'static,
    {
        Self::of(name, summary, move |instance: &I, meter| {
            let (read, mut judge) = (instance.reader(meter), prepare(instance));
            Estimator::Costly(Box::new(move |keys, judgements, _| {
                judge(&keys.iter().map(|key| read(key)).collect::<Vec<_>>(), judgements);
                Ok(())
            }))
        })
    }

    /// As [`batched`](Self::batched), for one that gains nothing from a batch. The time limit holds between two calls.
    pub fn one_by_one<I: Positions<Via>, Via, E>(
        name: &str,
        summary: &str,
        prepare: impl Fn(&I) -> E + Shareable,
    ) -> Self
    where
        E: FnMut(&I::Position, &mut Judgement) + Send + 'static,
    {
        Self::of(name, summary, move |instance: &I, meter| {
            let (read, mut judge) = (instance.reader(meter), prepare(instance));
            Estimator::one_by_one(move |key, judgement| judge(&read(key), judgement))
        })
    }

    /// Has each state estimated only once in a run, under any strategy. The values are kept within the memory limit.
    /// With `threads`, each thread prepares a costly heuristic for itself.
    #[must_use]
    pub fn costly(self) -> Self {
        Self { is_costly: true, ..self }
    }

    /// Promises that the estimate never exceeds the cost to a goal, so that bounds and factors which rest on it count.
    #[must_use]
    pub fn admissible(self) -> Self {
        Self { promises: self.promises.admissible(true), ..self }
    }

    /// Promises that it is admissible, and that no move lowers it by more than the move costs. Then the factors of
    /// searches that do not reopen count too.
    #[must_use]
    pub fn consistent(self) -> Self {
        Self { promises: self.promises.admissible(true).consistent(true), ..self }
    }

    /// Makes it the default of `h`.
    #[must_use]
    pub fn by_default(self) -> Self {
        Self { is_default: true, ..self }
    }

    /// Says why it cannot take an instance, if so, and what to use instead. The commands refuse that before any run.
    ///
    /// # Panics
    ///
    /// If `I` is not the type that it is prepared from.
    #[must_use]
    pub fn refusing<I: 'static>(self, cause: impl Fn(&I) -> Option<String> + Shareable) -> Self {
        assert_eq!(
            TypeId::of::<I>(),
            self.instance_types[0],
            "`{}` takes a {}",
            self.name,
            self.instance_name
        );
        Self { objection: Some(Arc::new(move |instance| cause(typed(instance)))), ..self }
    }

    pub(crate) fn objection(&self, instance: &Instance) -> Option<String> {
        self.objection.as_ref().and_then(|cause| instance.lend(&**cause))
    }

    /// A graph of the instance, with this in place of its own estimate.
    pub(crate) fn guide(&self, space: Space, instance: &Instance, meter: &Meter) -> Space {
        let (Self { prepare, is_costly, .. }, lender, budget) =
            (self.clone(), instance.clone(), meter.clone());
        let prepare = move || match lender.lend(|own| prepare(own, &budget)) {
            Estimator::Cheap(estimate) if is_costly => {
                Estimator::one_by_one(move |key, judgement| judgement.estimate = estimate(key))
            }
            estimator => estimator,
        };
        space.under(Added::new(&self.name, prepare, self.promises, instance.scale(), meter))
    }

    fn of<I: Positions<Via>, Via>(
        name: &str,
        summary: &str,
        prepare: impl Fn(&I, &Meter) -> Estimator + Shareable,
    ) -> Self {
        let prepare = move |instance: &dyn Any, meter: &Meter| prepare(typed(instance), meter);
        Self {
            name: name.into(),
            summary: summary.into(),
            instance_types: instance_types::<I>(),
            instance_name: type_name::<I>(),
            promises: Guarantees::NONE,
            is_costly: false,
            is_default: false,
            plugin: None,
            objection: None,
            prepare: Arc::new(prepare),
        }
    }
}

fn typed<I: 'static>(instance: &dyn Any) -> &I {
    as_typed(instance).expect("a heuristic's type is checked when it is registered")
}

/// An instance as a heuristic knows it, which for a problem is without its line.
pub(crate) fn as_typed<I: 'static>(instance: &dyn Any) -> Option<&I> {
    instance.downcast_ref::<Line<I>>().map(|line| &*line.problem).or_else(|| instance.downcast_ref())
}

/// What a puzzle's instances may be for heuristics to know them as `I`.
pub(crate) fn instance_types<I: 'static>() -> [TypeId; 2] {
    [TypeId::of::<I>(), TypeId::of::<Line<I>>()]
}
