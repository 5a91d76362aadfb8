//! A strategy's view of one run: the space to search, and where to report what it finds.

use std::cell::Cell;
use std::sync::{Arc, Mutex};

use super::claims::{Bound, Factor};
use super::expander::Expander;
use super::findings::{Event, Findings};
use super::queueing::Queueing;
use super::sample::Sample;
use super::subject::{GraphId, Recipe, Subject};
use crate::search::threads::share::Share;
use crate::search::{
    Action, Added, Atoms, Cost, Effort, Guarantees, Limit, MAX_COST, Meter, Path, Plan, Scale, Space,
    Successor, Successors, Tracer, Word,
};

/// Why a search ended within its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It has what it came for, or it gave up with states left unsearched.
    Stopped,
    /// Every reachable state was searched. Without a solution, this claims that there is none.
    Exhausted,
}

/// A graph to search in place of the run's own.
pub(crate) struct View {
    pub space: Space,
    origin: Origin,
}

impl View {
    /// A graph whose paths mean nothing in the run's own.
    pub fn foreign(space: Space, recipe: Recipe) -> Self {
        Self { space, origin: Origin { foreign: true, recipe, ..Origin::default() } }
    }
}

/// How the graph that is being searched came about.
#[derive(Clone, Default)]
struct Origin {
    /// The graph that it is an abstraction of.
    fine: Option<Space>,
    /// Whether it has other options than the run's own graph, so that its paths mean nothing there.
    foreign: bool,
    recipe: Recipe,
    /// How often its estimate has changed since the search began.
    sharpenings: u32,
}

/// One strategy's search of one instance. The start is never a goal and never proven dead.
pub struct Run<'a> {
    pub(crate) expander: Expander,
    origin: Origin,
    /// The best solution, as a path of the run's own graph unless another is given.
    best_path: Path,
    best_space: Option<(Space, Recipe)>,
    /// Those of members, which keep their values for the members that start later.
    heuristics: Vec<Added>,
    seed: u64,
    scale: Scale,
    pub(crate) queueing: Queueing,
    /// For the best-first search that is built next to take.
    pub(crate) share: Cell<Option<Share>>,
    pub(crate) subject: &'a dyn Subject,
    pub(crate) findings: &'a mut Findings,
}

/// All that another thread needs for a run like this one, with findings of its own.
pub(super) struct Twin {
    expander: Expander,
    origin: Origin,
    seed: u64,
    queueing: Queueing,
}

impl Twin {
    pub fn run<'a>(mut self, subject: &'a dyn Subject, findings: &'a mut Findings) -> Run<'a> {
        self.expander.space = self.expander.space.for_another_thread(self.expander.meter());
        Run {
            origin: self.origin,
            queueing: self.queueing,
            ..Run::of(subject, self.expander, self.seed, findings)
        }
    }
}

/// The graph.
impl Run<'_> {
    /// The key of the start state.
    pub fn start(&self) -> Vec<Word> {
        self.space().start()
    }

    /// The estimated cost from a state to a goal, or `None` if the state is proven dead.
    pub fn estimate(&self, key: &[Word]) -> Option<Cost> {
        self.space().estimate(key)
    }

    /// Lists a state's successors, and counts that against the budget.
    #[inline]
    pub fn expand(&mut self, key: &[Word], out: &mut Successors) -> Result<(), Limit> {
        self.expander.expand_below(key, Cost::MAX, out)
    }

    /// As [`expand`](Self::expand), for the successors whose edge cost plus estimate is below `cutoff`.
    #[inline]
    pub fn expand_below(&mut self, key: &[Word], cutoff: Cost, out: &mut Successors) -> Result<(), Limit> {
        self.expander.expand_below(key, cutoff, out)
    }

    /// As [`expand`](Self::expand), but a [`Heuristic`](crate::Heuristic) is asked about the state and not about its
    /// successors, which get the same `h`. Returns the state's estimate. A state that has none is dead, and is not expanded.
    pub fn expand_lazily(&mut self, key: &[Word], out: &mut Successors) -> Result<Option<Cost>, Limit> {
        self.expander.expand_lazily(key, out)
    }

    /// An expander for another thread, on the same graph and budget.
    pub fn fork(&self) -> Expander {
        self.expander.fork()
    }

    /// What the graph preserves of its puzzle.
    pub fn guarantees(&self) -> Guarantees {
        // Stored states keep their old estimates, so the two together need not be consistent.
        let own = self.space().guarantees();
        own.consistent(own.consistent && self.sharpenings() == 0)
    }

    /// Whether its estimate is a [`Heuristic`](crate::Heuristic) from the registry, and not the domain's own.
    pub fn has_added_heuristic(&self) -> bool {
        self.space().added.is_some()
    }

    /// The units of its costs. Multiply a penalty that is meant in moves by [`Scale::one`].
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// A state's [subgoals](crate::search::SpaceBuilder::subgoals), most promising first.
    pub fn plans(&self, key: &[Word]) -> Vec<Plan> {
        self.space().can.plans.as_ref().map_or(Vec::new(), |plans| plans(key))
    }

    /// The work left in a subgoal: 0 once it is reached, and `None` if it no longer can be.
    pub fn plan_distance(&self, key: &[Word], plan: Plan) -> Option<Cost> {
        self.space().can.plan_distance.as_ref().map_or(Some(0), |work| work(key, plan))
    }

    /// The [estimated edges](crate::search::SpaceBuilder::distance_to_go) to a goal, if the domain tells them.
    pub fn distance_to_go(&self, key: &[Word]) -> Option<Cost> {
        self.space().can.distance_to_go.as_ref()?(key)
    }

    /// The [facts](crate::search::SpaceBuilder::atoms) by which novelty is judged.
    #[inline]
    pub fn atoms(&self, key: &[Word]) -> Atoms {
        self.space().can.atoms.as_ref().map_or_else(|| Atoms::of_key(key), |atoms| atoms(key))
    }

    /// How many pieces [can never move again](crate::search::SpaceBuilder::fixed_pieces).
    #[inline]
    pub fn fixed_pieces(&self, key: &[Word]) -> u32 {
        self.space().can.fixed_pieces.as_ref().map_or(0, |count| count(key))
    }

    /// As [`action`](Self::action), for a successor of `from`.
    #[inline]
    pub fn action_of(&self, from: &[Word], next: Successor<'_>) -> Action {
        self.space().can.action_between.as_ref().map_or(next.action, |action| action(from, next.key))
    }

    /// The action of a step of a path, as [the shortener knows it](crate::search::SpaceBuilder::actions_between).
    pub fn action(&self, from: &[Word], to: &[Word]) -> Action {
        self.space().action(from, to)
    }

    /// Lets `search` work on the domain's [abstraction](crate::search::SpaceBuilder::abstraction), or on this graph if there is none.
    pub fn coarsely(
        &mut self,
        search: impl FnOnce(&mut Self) -> Result<Ending, Limit>,
    ) -> Result<Ending, Limit> {
        let coarse = self.origin.fine.is_none().then(|| self.meter().set_up(|| self.space().abstraction()));
        let Some(space) = coarse.flatten() else { return search(self) };
        let (foreign, recipe) = (self.origin.foreign, Recipe { is_abstract: true, ..self.recipe() });
        let origin = Origin { fine: Some(self.space().clone()), foreign, recipe, sharpenings: 0 };
        self.within(&mut View { space, origin }, |run| run.search_unless_settled(search))
    }

    /// Moves to a [stronger heuristic](crate::search::SpaceBuilder::stronger_heuristic), if the domain finds one worth its cost to
    /// a search that foresees so many expansions, and says whether it did.
    pub fn sharpen(&mut self, foreseen: u64, threads: usize) -> Result<bool, Limit> {
        self.sharpen_below(self.upper_bound(), foreseen, threads)
    }

    /// As [`sharpen`](Self::sharpen), but tries the stronger heuristic on a sample of the expanded states first. `pays` is given
    /// the cost by which it raises the estimate of each, which is infinite where it proves one dead.
    pub fn sharpen_if(
        &mut self,
        foreseen: u64,
        threads: usize,
        pays: impl FnOnce(&[f64]) -> bool,
    ) -> Result<bool, Limit> {
        let Some(stronger) = self.stronger(self.upper_bound(), foreseen, threads)? else { return Ok(false) };
        let rise = |key: &Vec<Word>| match stronger.estimate(key).zip(self.estimate(key)) {
            Some((new, old)) => self.scale.real(new.saturating_sub(old)),
            None => f64::INFINITY,
        };
        let pays = pays(&Vec::from_iter(self.expander.sample.keys.iter().map(rise)));
        Ok(pays.then(|| self.adopt(stronger)).is_some())
    }

    /// As [`sharpen`](Self::sharpen), for an estimate that need only be admissible below `cost_to_beat`.
    pub(crate) fn sharpen_below(
        &mut self,
        cost_to_beat: Cost,
        foreseen: u64,
        threads: usize,
    ) -> Result<bool, Limit> {
        Ok(self.stronger(cost_to_beat, foreseen, threads)?.map(|stronger| self.adopt(stronger)).is_some())
    }

    fn stronger(&self, cost_to_beat: Cost, foreseen: u64, threads: usize) -> Result<Option<Space>, Limit> {
        let sample = &self.expander.sample.keys;
        let effort = Effort { foreseen, cost_to_beat, sample, threads, has_added_heuristic: false };
        self.meter().set_up(|| self.space().stronger(effort))
    }

    fn adopt(&mut self, stronger: Space) {
        self.expander.trace(|tracer| tracer.let_go(self.space()));
        (self.expander.space, self.expander.sample) = (stronger, Sample::new(true));
        self.origin.sharpenings += 1;
    }

    /// How often [`sharpen`](Self::sharpen) has changed this graph's estimate.
    pub fn sharpenings(&self) -> u32 {
        self.origin.sharpenings
    }

    /// Whether a stronger heuristic has shown that the graph has no solution, so that a search may end as exhausted.
    pub fn is_refuted(&self) -> bool {
        self.incumbent().is_none() && self.estimate(&self.start()).is_none()
    }

    /// Whether the search is a [`Member`](crate::search::Member) of another. It then shares the estimate, and should leave it as it is.
    pub fn is_member(&self) -> bool {
        self.queueing.is_member
    }
}

/// What is found.
impl Run<'_> {
    /// Reports a path to a goal. It is replayed at once, and kept if it is the shortest so far.
    pub fn found(&mut self, path: Path) {
        let (space, path, coarse_path) =
            match self.origin.fine.as_ref().and_then(|fine| Some((fine, fine.can.refine.as_ref()?))) {
                Some((fine, refine)) => (fine, refine(&path), path),
                None => (&self.expander.space, path, Path::new()),
            };
        let solution = space.solution(&path);
        match self.subject.judge(&solution) {
            Ok(MAX_COST..) => self.findings.is_out_of_range = true,
            Ok(length) if self.findings.length().is_none_or(|best| length < best) => {
                let recipe = Recipe { is_abstract: false, ..self.recipe() };
                self.expander.trace(|tracer| tracer.solved(space, recipe, &path, &coarse_path, &solution));
                self.findings.solution = Some((solution, length));
                let domain = space.guarantees();
                if length == 0 || domain.level_tree && domain.shortest {
                    // A higher bound is a false claim, and stays for the harness to see.
                    self.findings.lower_bound = self.findings.lower_bound.max(Some(length));
                }
                (self.best_path, self.best_space) =
                    (path, self.origin.foreign.then(|| (space.clone(), recipe)));
                self.expander.trace(|tracer| tracer.bounded(self.findings.lower_bound));
                self.record_event();
            }
            Ok(_) => {}
            Err(reason) => _ = self.findings.refused.get_or_insert((solution, reason)),
        }
    }

    /// Reports a lower bound. It is dropped unless the domain's guarantees support it.
    #[inline]
    pub fn raise_bound(&mut self, bound: Bound) {
        // A sharper estimate need only be admissible below the incumbent, so it shows nothing beyond that.
        let most = if self.sharpenings() > 0 { self.upper_bound() } else { Cost::MAX };
        let moves = bound.supported_by(self.guarantees(), self.scale).map(|moves| moves.min(most));
        if moves > self.findings.lower_bound {
            self.findings.lower_bound = moves;
            self.expander.trace(|tracer| tracer.bounded(moves));
            if self.findings.is_news(self.scale, self.expanded()) {
                self.record_event();
            }
        }
    }

    /// Promises that the incumbent is within a factor of the shortest. It is dropped unless the domain's
    /// guarantees support it.
    ///
    /// # Panics
    ///
    /// If there is no solution yet, or the factor is not a finite number of at least 1.
    pub fn promise(&mut self, factor: Factor) {
        assert!(self.incumbent().is_some(), "it promised a factor before it had a solution");
        if let Some(factor) = factor.supported_by(self.guarantees()) {
            assert!((1.0..f64::INFINITY).contains(&factor), "it promised a factor of {factor}");
            self.findings.factor = Some(self.findings.factor.map_or(factor, |least| least.min(factor)));
        }
    }

    /// The cost of the best solution so far, as its replay counts it.
    pub fn incumbent(&self) -> Option<Cost> {
        self.findings.length()
    }

    /// The cost that a path must stay below to beat the incumbent. It is `Cost::MAX` if there is none,
    /// or if this graph's costs are not the player's moves.
    pub fn upper_bound(&self) -> Cost {
        self.incumbent().filter(|_| self.guarantees().shortest).unwrap_or(Cost::MAX)
    }

    /// The highest lower bound that has counted.
    pub fn lower_bound(&self) -> Option<Cost> {
        self.findings.lower_bound
    }

    /// The least factor that has been promised for the incumbent, or else 1 if that is proven shortest.
    pub fn factor(&self) -> Option<f64> {
        self.findings.suboptimality()
    }

    /// Whether the incumbent is proven shortest.
    pub fn is_optimal(&self) -> bool {
        self.findings.optimal()
    }

    /// The incumbent's states, or none. Search from them inside [`beside_incumbent`](Self::beside_incumbent).
    pub fn incumbent_path(&self) -> &Path {
        &self.best_path
    }

    /// Lets `search` work on the graph that the incumbent is a path of. That is the run's own, unless a
    /// member with other options of the puzzle found it.
    pub fn beside_incumbent<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let Some((space, recipe)) = self.best_space.clone() else { return search(self) };
        self.within(&mut View::foreign(space, recipe), search)
    }
}

/// The budget and the row.
impl Run<'_> {
    /// The budget, for charging containers of the strategy's own.
    pub fn meter(&self) -> &Meter {
        self.expander.meter()
    }

    /// A seed for random choices, fixed by the run's key in its experiment.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The expansions so far.
    pub fn expanded(&self) -> u64 {
        self.expander.expanded()
    }

    /// Sets the row's `note`.
    pub fn note(&mut self, note: impl Into<String>) {
        self.findings.note = note.into();
    }

    /// Adds to one of the strategy's own counters, in the `counters` column. A `=` or `;` in its name becomes `_`.
    pub fn count(&mut self, name: &str, amount: u64) {
        const RESERVED: [char; 2] = ['=', ';'];
        match self.findings.counters.iter_mut().find(|(known, _)| known == name) {
            Some((_, count)) => *count = count.saturating_add(amount),
            None if name.contains(RESERVED) => self.count(&name.replace(RESERVED, "_"), amount),
            None => self.findings.counters.push((name.to_owned(), amount)),
        }
    }

    /// Lets `search` count under `scope`, so that its counter `name` appears as `scope.name`.
    pub fn counting_under<T>(&mut self, scope: &str, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::take(&mut self.findings.counters);
        let result = search(self);
        for (name, amount) in std::mem::replace(&mut self.findings.counters, outer) {
            self.count(&format!("{scope}.{name}"), amount);
        }
        result
    }

    /// Adds to the `evaluated` column. Expanding and [`BestFirst`](crate::search::BestFirst) count their own calls.
    #[inline]
    pub fn count_evaluated(&mut self, states: usize) {
        self.findings.evaluated += states as u64;
    }

    /// Adds one to the `reopened` column.
    #[inline]
    pub fn count_reopened(&mut self) {
        self.findings.reopened += 1;
    }

    /// Whether the run is traced, for a strategy that must keep something in order to [announce](Self::announce) it.
    #[inline]
    pub fn is_traced(&self) -> bool {
        self.expander.tracer.is_some()
    }

    /// Tells a trace the parent, g and priority of the state that is expanded next. Unless the run is
    /// traced, `describe` is not called.
    #[inline(always)]
    pub fn announce<'k>(&self, describe: impl FnOnce() -> (Option<&'k [Word]>, Cost, f64)) {
        self.expander.trace(|tracer| {
            let (parent, g, priority) = describe();
            tracer.announce(parent, g, priority);
        });
    }
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        subject: &'a dyn Subject,
        space: Space,
        meter: Meter,
        seed: u64,
        tracer: Option<Arc<Mutex<Tracer>>>,
        findings: &'a mut Findings,
    ) -> Self {
        findings.h_initial = space.estimate(&space.can.exact_start.clone().unwrap_or_else(|| space.start()));
        findings.evaluated = space.evaluations(1);
        let expander = Expander::new(space, meter, tracer);
        expander.trace(|tracer| tracer.begin(&expander.space, findings.h_initial));
        Self::of(subject, expander, seed, findings)
    }

    pub(super) fn twin(&self) -> Twin {
        Twin { expander: self.fork(), origin: self.origin.clone(), seed: self.seed, queueing: self.queueing }
    }

    fn of(subject: &'a dyn Subject, expander: Expander, seed: u64, findings: &'a mut Findings) -> Self {
        let (origin, best_path, best_space, queueing, share, heuristics) = Default::default();
        Self {
            expander,
            origin,
            best_path,
            best_space,
            heuristics,
            seed,
            scale: subject.scale(),
            queueing,
            share,
            subject,
            findings,
        }
    }

    /// The whole of a run's search, and the verdict on whether it showed that there is no solution.
    pub(crate) fn search(
        &mut self,
        search: impl FnOnce(&mut Self) -> Result<Ending, Limit>,
    ) -> Result<(), Limit> {
        let ending = self.search_unless_settled(search);
        if self.findings.events.last().is_some_and(|event| event.lower_bound != self.lower_bound()) {
            self.record_event();
        }
        self.findings.unsolvable = ending? == Ending::Exhausted && self.incumbent().is_none();
        Ok(())
    }

    #[inline]
    pub(crate) fn space(&self) -> &Space {
        &self.expander.space
    }

    /// How to build the present graph again.
    pub(crate) fn recipe(&self) -> Recipe {
        self.origin.recipe
    }

    /// Builds another graph of the same instance.
    pub(crate) fn build(&self, graph: GraphId) -> Result<Space, Limit> {
        self.meter().set_up(|| self.subject.space(graph, self.meter()))
    }

    /// Another graph of the same instance, as its abstraction if the present one is.
    pub(crate) fn view(&mut self, graph: GraphId) -> Result<View, Limit> {
        let space = self.build(graph)?;
        self.heuristics.extend(space.added.clone());
        let coarse = self.origin.fine.as_ref().and_then(|_| self.meter().set_up(|| space.abstraction()));
        let fine = coarse.is_some().then(|| space.clone());
        let recipe = Recipe { graph, is_abstract: fine.is_some(), is_reversed: false };
        let origin = Origin { fine, foreign: true, recipe, sharpenings: 0 };
        Ok(View { space: coarse.unwrap_or(space), origin })
    }

    pub(crate) fn within<T>(&mut self, view: &mut View, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut swap = |run: &mut Self| {
            std::mem::swap(&mut run.expander.space, &mut view.space);
            std::mem::swap(&mut run.origin, &mut view.origin);
            run.expander.trace(|tracer| tracer.enter(run.origin.recipe));
        };
        swap(self);
        let result = search(self);
        swap(self);
        result
    }

    /// The ending, if the start state is a goal or is proven dead.
    pub(crate) fn settle_start(&mut self) -> Option<Ending> {
        let start = self.start();
        if self.space().is_goal(&start) {
            self.found(vec![start]);
            return Some(Ending::Stopped);
        } else if self.estimate(&start).is_some() {
            return None;
        }
        if let Some(cause) = self.space().why_dead(&start) {
            self.findings.note = cause;
        }
        Some(Ending::Exhausted)
    }

    /// Exhausting a graph that may lack the instance's solutions shows nothing.
    pub(crate) fn supported(&self, ending: Ending) -> Ending {
        if self.guarantees().solvability { ending } else { Ending::Stopped }
    }

    fn search_unless_settled(
        &mut self,
        search: impl FnOnce(&mut Self) -> Result<Ending, Limit>,
    ) -> Result<Ending, Limit> {
        let ending = self.settle_start().map_or_else(|| search(self), Ok)?;
        Ok(self.supported(ending))
    }

    fn record_event(&mut self) {
        let event = Event {
            time: self.meter().elapsed(),
            expanded: self.expanded(),
            generated: self.expander.generated(),
            length: self.findings.length(),
            lower_bound: self.findings.lower_bound,
        };
        self.findings.events.push(event);
    }
}
