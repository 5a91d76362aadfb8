//! Composing a best-first search.

use super::engine::BestFirstSearch;
use super::evaluation::{Evaluation, Role};
use super::rules::{CheaperPath, Order, Rules, Until};
use crate::search::{Buckets, Cost, Evaluator, Heap, Limit, OpenList, Run, Started, Weight};

/// A best-first search, before it starts. Its order is a function of g, h and the values of its
/// evaluators, in the order that they were added. For the start and for a goal, those values are 0.
///
/// As in the textbook, it expands a state again on a cheaper path, and ends when a goal comes first in
/// the order. Once it has seen a goal, it drops the states whose g + h is no better.
///
/// ```
/// use searchlab::search::{About, BestFirst, Pausable, Run, Started, Weight};
/// use searchlab::{Limits, OptionError, Options, Registry, Source};
///
/// struct Doubled;
///
/// impl Pausable for Doubled {
///     fn about() -> About {
///         About::new("doubled", "At most twice the shortest")
///     }
///
///     fn configure(_: &mut Options) -> Result<Self, OptionError> {
///         Ok(Self)
///     }
///
///     fn start(&self, run: &mut Run<'_>) -> Started<'_> {
///         BestFirst::by(run, |g, h, _| g + 2.0 * h).within(Weight::new(2.0)).start(run)
///     }
/// }
///
/// let registry = Registry::default().strategy::<Doubled>();
/// let boards = registry.instances("tic-tac-go", &Source::new("example", "----XO/-P-X--/----XO"))?;
/// let attempt = registry.solver("tic-tac-go", "doubled")?.run(&boards[0], Limits::default());
/// assert_eq!(attempt.suboptimality, Some(2.0));
/// # Ok::<(), searchlab::Error>(())
/// ```
#[must_use = "nothing is searched until `start`"]
pub struct BestFirst<'a, L, O> {
    open: L,
    order: O,
    evaluation: Evaluation<'a>,
    rules: Rules,
}

impl<'a> BestFirst<'a, (), ()> {
    /// Lowest `priority(g, h, values)` first. Ties go to the lower h, and then to the older state.
    pub fn by<P: FnMut(f64, f64, &[f32]) -> f64>(
        run: &Run<'_>,
        mut priority: P,
    ) -> BestFirst<'a, Heap, impl Order<Heap> + use<P>> {
        let order = move |g: Cost, h: Cost, values: &[f32]| (priority(g.into(), h.into(), values), h);
        BestFirst::on(Heap::new(run.meter()), order)
    }

    /// As [`by`](Self::by), for a whole priority and a tie-breaker of your own. It is a little faster.
    pub fn by_whole<O: FnMut(Cost, Cost, &[f32]) -> (Cost, Cost)>(
        run: &Run<'_>,
        order: O,
    ) -> BestFirst<'a, Buckets, O> {
        BestFirst::on(Buckets::new(run.meter()), order)
    }

    /// As [`by_whole`](Self::by_whole), for a priority that may not fit a [`Cost`], such as [`Weight::priority`].
    pub fn by_wide<O: FnMut(Cost, Cost, &[f32]) -> (u64, Cost)>(
        run: &Run<'_>,
        order: O,
    ) -> BestFirst<'a, Buckets<u64>, O> {
        BestFirst::on(Buckets::wide(run.meter()), order)
    }
}

impl BestFirst<'static, (), ()> {
    /// A*: lowest g + h first, with ties to the lower h. If it is [alone](Self::alone) and has outgrown the processor's cache, it takes up to 32
    /// states of the lowest g + h at a time, unless `ties` names an order.
    pub fn a_star(run: &Run<'_>) -> BestFirst<'static, Buckets, impl Order<Buckets> + use<>> {
        let mut search = Self::by_whole(run, |g, h, _| (g + h, h));
        search.rules.may_take_rounds = true;
        search.within(Weight::ONE).with_lower_bounds(Weight::ONE)
    }

    /// A* with partial expansion (Yoshizumi, Miura and Ishida, 2000). It stores only the successors whose
    /// g + h is near the front, and queues the state again for the others. The margin follows the search's
    /// growth. Until there is a solution to beat, it stores them all.
    pub fn partial_a_star(run: &Run<'_>) -> BestFirst<'static, Buckets, impl Order<Buckets> + use<>> {
        let mut search = Self::a_star(run);
        search.rules.is_partial = true;
        search
    }
}

impl<'a, L: OpenList, O: FnMut(Cost, Cost, &[f32]) -> L::Priority> BestFirst<'a, L, O> {
    /// On any open list, with `order(g, h, values)` as each state's priority in it.
    pub fn on(open: L, order: O) -> Self {
        Self { open, order, evaluation: Evaluation::default(), rules: Rules::TEXTBOOK }
    }

    /// Adds an evaluator, which is called on each state before it is queued. Unless it is admissible, the
    /// search claims no bound or factor.
    pub fn with(mut self, evaluator: impl Evaluator + 'a) -> Self {
        self.evaluation.add(Box::new(evaluator), Role::Eager);
        self
    }

    /// Adds an evaluator that is called only when a state is expanded. Its successors are queued with that
    /// value, which is no bound for them, so the search claims no bound or factor.
    pub fn with_deferred(mut self, evaluator: impl Evaluator + 'a) -> Self {
        self.evaluation.add(Box::new(evaluator), Role::Deferred);
        self
    }

    /// As [`with`](Self::with), for an evaluator that cannot break the search's bounds or factor whatever its
    /// value, as in a focal list or a tie-breaker. That is taken on trust, and the conformance checks test it.
    pub fn preferring(mut self, evaluator: impl Evaluator + 'a) -> Self {
        self.evaluation.add(Box::new(evaluator), Role::Preference);
        self
    }

    /// Estimates and evaluates the successors of so many expansions together, as the `batch` option does. Above 1,
    /// claims need reopening.
    pub fn in_batches_of(mut self, expansions: usize) -> Self {
        self.rules.batch = expansions.max(1);
        self
    }

    /// Expands no state twice: a cheaper path counts only while its state is open. Bounds and factors
    /// then need a consistent estimate.
    pub fn without_reopening(mut self) -> Self {
        self.rules.cheaper_path = CheaperPath::UpdatesOpenStates;
        self
    }

    /// Keeps the first path to each state and takes the first goal that it sees, as greedy best-first
    /// search does. It claims no bound or factor.
    pub fn satisficing(mut self) -> Self {
        (self.rules.cheaper_path, self.rules.until) = (CheaperPath::IsIgnored, Until::AnyGoal);
        self
    }

    /// Goes on after each solution, until the best is proven shortest or no state is left.
    pub fn anytime(mut self) -> Self {
        self.rules.until = Until::Proven;
        self
    }

    /// Declares that the run makes no other search, as is taken for granted of a [best-first strategy](crate::About::best_first)
    /// outside a portfolio. A costly heuristic's values are then kept beside the search's states, in half the memory.
    pub fn alone(mut self) -> Self {
        self.rules.is_alone = true;
        self
    }

    /// For an order that ignores h. No state is dropped by its estimate, and claims do not rest on it.
    pub fn blind(mut self) -> Self {
        self.rules.prunes_by_estimate = false;
        self
    }

    /// Declares that a goal which comes first costs at most `factor` times the shortest.
    pub fn within(mut self, factor: Weight) -> Self {
        self.rules.factor = Some(factor.get());
        self
    }

    /// Declares that the front of the open list stays at most `scale` times the shortest cost until a
    /// goal comes first, so that the search can report lower bounds as it goes.
    pub fn with_lower_bounds(mut self, scale: Weight) -> Self {
        self.rules.front_scale = Some(scale.get());
        self
    }

    /// The search, for [`Pausable::start`](crate::search::Pausable::start).
    pub fn start(self, run: &Run<'_>) -> Started<'a>
    where
        L: 'a,
        O: 'a,
    {
        // The engine is compiled anew for each type of order, and a page has to download every copy.
        if cfg!(target_family = "wasm") {
            let Self { open, order, evaluation, rules } = self;
            let order: Box<dyn Order<L> + 'a> = Box::new(order);
            return Ok(Box::new(BestFirst { open, order, evaluation, rules }.build(run)?));
        }
        Ok(Box::new(self.build(run)?))
    }

    /// The search, under its own type.
    pub fn build(mut self, run: &Run<'_>) -> Result<BestFirstSearch<'a, L, O>, Limit> {
        self.rules.batch = self.rules.batch.max(run.queueing.batch);
        self.rules.is_alone |= run.queueing.is_alone;
        BestFirstSearch::new(self.open, self.order, self.evaluation, self.rules, run)
    }
}
