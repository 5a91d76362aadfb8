//! The loop of a best-first search.

use std::ops::ControlFlow::{self, Break, Continue};

use super::estimates::Estimates;
use super::evaluation::Evaluation;
use super::margin::Margin;
use super::ranking::Ranking;
use super::rules::{CheaperPath, Order, Rules, Until};
use crate::search::cost::round_up;
use crate::search::graph::successors::Listing;
use crate::search::{
    Cost, Ending, Factor, Limit, MAX_COST, Node, OpenList, Run, Search, StateTable, Successors,
};

/// A [`BestFirst`](super::BestFirst) search under way.
///
/// Goals are never stored. The best is reported when it is generated, and "comes first" once the front
/// of the open list has reached the priority that it would have there.
pub struct BestFirstSearch<'a, L, O> {
    pub(super) table: StateTable,
    pub(super) open: L,
    /// A costly heuristic's, if no other search will ask for them.
    pub(super) estimates: Option<Estimates>,
    ranking: Ranking<O>,
    pub(super) evaluation: Evaluation<'a>,
    pub(super) rules: Rules,
    successors: Successors,
    /// The buffers of a batch.
    pub(super) listings: Vec<Listing>,
    /// The cost of the best goal so far, and the front at which it comes first.
    pub(super) best: Cost,
    goal_front: Option<f64>,
    /// The highest that the front has been.
    pub(super) front: f64,
    margin: Margin,
    /// Successors whose g + h reaches this wait for a later expansion.
    reach: Cost,
}

impl<'a, L: OpenList, O: Order<L>> BestFirstSearch<'a, L, O> {
    pub(super) fn new(
        mut open: L,
        order: O,
        mut evaluation: Evaluation<'a>,
        rules: Rules,
        run: &Run<'_>,
    ) -> Result<Self, Limit> {
        let table = StateTable::new(run)?;
        let h = run.estimate(table.key(StateTable::ROOT)).unwrap_or(0);
        // Evaluators and traces ask for estimates by key, and for preferred actions.
        let is_plain = rules.is_alone && evaluation.is_empty() && !run.is_traced();
        let (table, estimates) = match is_plain && run.space().has_costly_heuristic() {
            true => (table.uncounted(), Some(Estimates::new(h, run.meter())?)),
            false => (table, None),
        };
        let mut ranking = Ranking::new(order, run);
        open.push(ranking.priority::<L>(0, h, evaluation.zeros()), StateTable::ROOT)?;
        run.expander.trace(|tracer| tracer.allow(rules.factor));
        let (successors, front) = (Successors::default(), f64::NEG_INFINITY);
        Ok(Self {
            table,
            open,
            estimates,
            ranking,
            evaluation,
            rules,
            successors,
            listings: Vec::new(),
            best: Cost::MAX,
            goal_front: None,
            front,
            margin: Margin::default(),
            reach: Cost::MAX,
        })
    }

    /// The states reached so far.
    pub fn table(&self) -> &StateTable {
        &self.table
    }

    /// Takes note of a goal at this cost, if it is the best so far.
    pub(super) fn improve(&mut self, cost: Cost) {
        if cost < self.best {
            self.best = cost;
            self.goal_front =
                Some(self.open.front_of_goal(self.ranking.priority::<L>(cost, 0, self.evaluation.zeros())));
        }
    }

    /// Whether the order among the states at the front changes nothing but the speed.
    pub(super) fn may_reorder(&self) -> bool {
        self.evaluation.is_empty()
            && self.estimates.is_none()
            && self.rules.cheaper_path == CheaperPath::Reopens
            && self.rules.batch == 1
    }

    /// States whose g + h reaches this are dropped.
    #[inline(always)]
    pub(super) fn ceiling(&self) -> Cost {
        if self.rules.prunes_by_estimate { self.best } else { Cost::MAX }
    }

    /// Closes the next state to expand and returns it with the front, unless the search is over.
    #[inline(always)]
    pub(super) fn next_node(&mut self, run: &mut Run<'_>) -> Result<ControlFlow<Ending, (Node, f64)>, Limit> {
        loop {
            let Some((front, node)) = self.open.pop()? else { return Ok(Break(self.run_dry(run))) };
            if !self.table.close(node) {
                continue;
            }
            if front > self.front {
                self.front = front;
                self.report_bound(run);
                if self.rules.is_partial {
                    let stored =
                        self.estimates.as_ref().map_or(self.table.len(), |estimates| estimates.reached);
                    self.reach = self.margin.reach(front as Cost, stored);
                }
            }
            if let Some(goal_front) = self.goal_front {
                let is_goal_next = front >= goal_front;
                if is_goal_next {
                    self.keep_promise(run);
                }
                match self.rules.until {
                    Until::GoalIsNext if is_goal_next => return Ok(Break(Ending::Stopped)),
                    Until::Proven if run.is_optimal() => return Ok(Break(self.proven(run))),
                    Until::Proven if self.cannot_improve(run, node) => continue,
                    _ => {}
                }
            }
            if self.evaluation.is_empty() || self.evaluation.admit(run, &self.table, node, self.best)? {
                return Ok(Continue((node, front)));
            }
        }
    }

    /// The cutoff for the expansion of a node at the front. If the margin holds it below the ceiling, the node
    /// is queued again there. Every successor that is left out has at least that g + h, so the node stands in
    /// for them all, and the front still bounds every path.
    #[inline(always)]
    pub(super) fn cutoff(&mut self, node: Node) -> Result<Cost, Limit> {
        let (g, ceiling, reach) = (self.table.cost(node), self.ceiling(), self.reach);
        if reach >= ceiling || ceiling == Cost::MAX {
            return Ok(ceiling.saturating_sub(g));
        }
        self.table.reroute(node, self.table.parent(node), g);
        self.open.push(self.ranking.priority::<L>(g, reach - g, self.evaluation.zeros()), node)?;
        Ok(reach - g)
    }

    #[inline(always)]
    fn expand(
        &mut self,
        run: &mut Run<'_>,
        node: Node,
        cutoff: Cost,
        out: &mut Successors,
    ) -> Result<(), Limit> {
        let Self { table, rules, estimates, .. } = self;
        // From the highest cost on, no path counts as cheaper.
        let follows_cheapest = rules.cheaper_path == CheaperPath::Reopens && table.cost(node) < MAX_COST;
        let parent = (follows_cheapest && node != StateTable::ROOT).then(|| table.parent(node));
        let Some(estimates) = estimates else {
            let (key, parent) = (table.key(node), parent.map(|parent| table.key(parent)));
            return run.expander.expand_by(key, out, |space, out| space.expand(key, parent, cutoff, out));
        };
        let key = &table.key(node).to_vec();
        run.expander.expand_by(key, out, |space, out| {
            space.list(key, parent.map(|parent| table.key(parent)), cutoff, out);
            table.prefetch(out);
            estimates.give(space, table, std::iter::once(node), &mut [(key, cutoff, out)]);
        })
    }

    /// Whether the best goal comes before the states at the front.
    pub(super) fn is_goal_next(&self) -> bool {
        self.goal_front.is_some_and(|goal_front| self.front >= goal_front)
    }

    /// Stores and queues the successors of a node. It may leave another buffer in their place.
    #[inline(always)]
    pub(super) fn absorb(
        &mut self,
        run: &mut Run<'_>,
        parent: Node,
        successors: &mut Successors,
    ) -> Result<ControlFlow<Ending>, Limit> {
        let (parent_g, is_evaluated) = (self.table.cost(parent), !self.evaluation.is_empty());
        for (place, next) in successors.iter().enumerate() {
            let g = (parent_g + next.cost).min(MAX_COST);
            if next.goal {
                if g < self.best {
                    self.improve(g);
                    run.found(self.table.path(parent, next.key));
                    if self.rules.until == Until::AnyGoal {
                        return Ok(Break(Ending::Stopped));
                    }
                }
                continue;
            }
            let (node, added) = match &mut self.estimates {
                Some(estimates) => estimates.take(&mut self.table, parent, g, next.h)?,
                None => self.table.insert(next.key, parent, g)?,
            };
            if !added && !self.takes_new_path(run, node, parent, g) {
                continue;
            } else if is_evaluated {
                self.evaluation.hold(node, g, next.h, place);
            } else {
                self.open.push(self.ranking.priority::<L>(g, next.h, self.evaluation.row()), node)?;
            }
        }
        if is_evaluated {
            self.evaluation.keep(parent, successors);
        }
        Ok(Continue(()))
    }

    #[inline(always)]
    fn takes_new_path(&mut self, run: &mut Run<'_>, node: Node, parent: Node, g: Cost) -> bool {
        if self.rules.cheaper_path == CheaperPath::IsIgnored || g >= self.table.cost(node) {
            return false;
        } else if self.table.is_closed(node) {
            if self.rules.cheaper_path != CheaperPath::Reopens {
                return false;
            }
            run.count_reopened();
        }
        self.table.reroute(node, parent, g);
        true
    }

    /// Queues the states that wait for the evaluators.
    #[inline(always)]
    pub(super) fn flush(&mut self, run: &mut Run<'_>) -> Result<(), Limit> {
        if self.evaluation.is_empty() {
            return Ok(());
        }
        self.evaluation.flush(run, &self.table, self.best, |state, values| {
            self.open.push(self.ranking.priority::<L>(state.g, state.h, values), state.node)
        })
    }

    /// Whether a state that was queued before the best goal was found can be dropped now.
    fn cannot_improve(&self, run: &Run<'_>, node: Node) -> bool {
        let kept = self.estimates.as_ref().map(|estimates| estimates.get(node));
        kept.or_else(|| run.estimate(self.table.key(node)))
            .is_none_or(|h| self.table.cost(node) + h >= self.ceiling())
    }

    fn may_claim(&self) -> bool {
        self.rules.supports_claims() && self.evaluation.supports_claims()
    }

    /// Until a shortest path is found, one of its states is open, and the order puts it at no more than
    /// the scale times the shortest cost. With reopening, that state has its true g, so it is dropped
    /// only if the best goal is a shortest one. Without, it may be dropped once the best goal is within
    /// the factor, and the front says nothing beyond that goal's own.
    fn report_bound(&self, run: &mut Run<'_>) {
        let Some(scale) = self.rules.front_scale.filter(|_| self.may_claim()) else { return };
        let front = match (self.rules.cheaper_path, self.goal_front) {
            (CheaperPath::UpdatesOpenStates, Some(goal_front)) => self.front.min(goal_front),
            _ => self.front,
        };
        run.raise_bound(self.rules.bound(round_up(front / scale).min(self.best)));
    }

    fn keep_promise(&self, run: &mut Run<'_>) {
        if let Some(factor) = self.rules.factor.filter(|_| self.may_claim() && run.incumbent().is_some()) {
            run.promise(self.rules.promise(factor));
        }
    }

    /// An anytime search that has its proof promises no more than the shortest.
    fn proven(&self, run: &mut Run<'_>) -> Ending {
        run.promise(Factor::Cost(1.0));
        Ending::Stopped
    }

    fn run_dry(&mut self, run: &mut Run<'_>) -> Ending {
        if self.best != Cost::MAX {
            self.front = f64::INFINITY;
            self.report_bound(run);
            self.keep_promise(run);
            if self.rules.until == Until::Proven && run.is_optimal() {
                self.proven(run);
            }
        }
        if self.evaluation.has_dropped { Ending::Stopped } else { Ending::Exhausted }
    }
}

impl<L: OpenList, O: Order<L>> Search for BestFirstSearch<'_, L, O> {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        self.improve(run.upper_bound());
        if self.rules.batch > 1 {
            return self.resume_in_batches(run, expansions);
        }
        let mut successors = std::mem::take(&mut self.successors);
        for _ in 0..expansions {
            let (node, front) = match self.next_node(run)? {
                Continue(next) => next,
                Break(ending) => return Ok(Some(ending)),
            };
            if self.table.is_large() {
                // Where moves can be taken back, the parent is among the successors.
                self.table.prefetch_node(self.table.parent(node));
                self.open.upcoming().into_iter().for_each(|next| self.table.prefetch_node(next));
            }
            self.table.announce(run, node, self.open.chosen_by().unwrap_or(front));
            let cutoff = self.cutoff(node)?;
            self.expand(run, node, cutoff, &mut successors)?;
            if self.rules.is_partial && self.best == Cost::MAX {
                let g = self.table.cost(node);
                let rises =
                    successors.iter().map(|next| (g + next.cost + next.h).saturating_sub(front as Cost));
                self.margin.observe(rises);
            }
            self.table.prefetch(&successors);
            if let Break(ending) = self.absorb(run, node, &mut successors)? {
                return Ok(Some(ending));
            }
            self.flush(run)?;
        }
        self.successors = successors;
        Ok(None)
    }
}
