//! The loop of a best-first search.

use std::ops::ControlFlow::{self, Break, Continue};

use super::estimates::Estimates;
use super::evaluation::Evaluation;
use super::mail::Mail;
use super::margin::Margin;
use super::ranking::Ranking;
use super::rules::{CheaperPath, Order, Rules, Until};
use crate::search::cost::round_up;
use crate::search::graph::successors::Listing;
use crate::search::runs::queueing::Ties;
use crate::search::store::table::Counting;
use crate::search::threads::share::Share;
use crate::search::{
    Cost, Ending, Factor, Limit, MAX_COST, Node, OpenList, Run, Search, StateTable, Successors, fail, key,
};

/// From so many states on, A* waits mostly for memory, and goes on in rounds.
const LARGE: usize = 250_000;

/// A [`BestFirst`](super::BestFirst) search under way.
///
/// Goals are never stored. The best is reported when it is generated, and "comes first" once the front
/// of the open list has reached the priority that it would have there.
pub struct BestFirstSearch<'a, L, O> {
    pub(super) table: StateTable,
    pub(super) open: L,
    /// The nodes in the open list, or on their way there.
    pub(super) waiting: u64,
    /// A costly heuristic's, if no other search will ask for them.
    pub(super) estimates: Option<Estimates>,
    ranking: Ranking<O>,
    pub(super) evaluation: Evaluation<'a>,
    pub(super) rules: Rules,
    successors: Successors,
    /// Of the successors, each with whether it is the way back.
    hashes: Vec<(u64, bool)>,
    /// If it expands states in rounds.
    mail: Option<Box<Mail>>,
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
        mut rules: Rules,
        run: &Run<'_>,
    ) -> Result<Self, Limit> {
        let table = StateTable::new(run)?;
        let h = run.estimate(table.key(StateTable::ROOT)).unwrap_or(0);
        let mail = run.share.take().map(|share| Box::new(Mail::new(share, run.meter())));
        if mail.is_some() && !evaluation.judges_states_alone() {
            fail("threads cannot share a search with an evaluator that is deferred or judges moves");
        }
        let (thread, threads) = mail.as_ref().map_or((0, 1), |mail| (mail.share.thread, mail.share.threads));
        // Evaluators and traces ask for estimates by key, and for preferred actions.
        let is_plain = rules.is_alone && evaluation.is_empty() && !run.is_traced();
        let (table, estimates) = match (is_plain || threads > 1) && run.space().has_costly_heuristic() {
            true => (table.counted(Counting::Never), Some(Estimates::new(h, run.meter())?)),
            false => (table.counted(Counting::Later), None),
        };
        rules.is_shared = mail.is_some();
        rules.may_take_rounds &=
            rules.is_alone && evaluation.is_empty() && run.queueing.ties == Ties::Default;
        rules.may_take_rounds &= !run.space().has_costly_heuristic();
        // The thread that expands a state does not learn those estimates of its successors.
        rules.is_partial &= !rules.is_shared || estimates.is_none();
        let mut ranking = Ranking::new(order, run);
        if thread == 0 {
            open.push(ranking.priority::<L>(0, h, evaluation.zeros()), StateTable::ROOT)?;
        }
        run.expander.trace(|tracer| tracer.allow(rules.factor));
        let (successors, front) = (Successors::default(), f64::NEG_INFINITY);
        Ok(Self {
            table,
            open,
            waiting: (thread == 0).into(),
            estimates,
            ranking,
            evaluation,
            rules,
            successors,
            hashes: Vec::new(),
            mail,
            listings: Vec::new(),
            best: Cost::MAX,
            goal_front: None,
            front,
            margin: Margin::default(),
            reach: Cost::MAX,
        })
    }

    /// The states reached so far. Of a search that a [`Crew`](crate::search::Crew) shares, they are this thread's.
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
            self.waiting = self.waiting.saturating_sub(1);
            if !self.table.close(node) {
                continue;
            }
            if front > self.front {
                self.front = front;
                self.report_bound(run);
                self.widen_margin(front);
            }
            if let Some(ending) = self.ending_at(run, front) {
                return Ok(Break(ending));
            } else if self.rules.until == Until::Proven && self.cannot_improve(run, node) {
                continue;
            }
            if self.evaluation.is_empty() || self.evaluation.admit(run, &self.table, node, self.best)? {
                return Ok(Continue((node, front)));
            }
        }
    }

    /// The ending, if the search is done once its front has come so far.
    #[inline(always)]
    pub(super) fn ending_at(&self, run: &mut Run<'_>, front: f64) -> Option<Ending> {
        let is_goal_next = front >= self.goal_front?;
        if is_goal_next {
            self.keep_promise(run);
        }
        match self.rules.until {
            Until::GoalIsNext if is_goal_next => Some(Ending::Stopped),
            Until::Proven if run.is_optimal() => Some(self.proven(run)),
            _ => None,
        }
    }

    /// Moves the reach of a partial expansion on, for a node at this front.
    #[inline(always)]
    pub(super) fn widen_margin(&mut self, front: f64) {
        if self.rules.is_partial {
            let stored = self.estimates.as_ref().map_or(self.table.len(), |estimates| estimates.reached);
            self.reach = self.margin.reach(front as Cost, stored);
        }
    }

    #[inline(always)]
    pub(super) fn observe_rises(&mut self, g: Cost, front: f64, successors: &Successors) {
        if self.rules.is_partial && self.best == Cost::MAX {
            self.margin.observe(
                successors.iter().map(|next| (g + next.cost + next.h).saturating_sub(front as Cost)),
            );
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
        self.waiting += 1;
        self.open.push(self.ranking.priority::<L>(g, reach - g, self.evaluation.zeros()), node)?;
        Ok(reach - g)
    }

    /// See [`Moves::parent`](crate::Moves::parent).
    #[inline(always)]
    pub(super) fn parent_to_tell(&self, node: Node) -> Option<Node> {
        // From the highest cost on, no path counts as cheaper.
        let follows_cheapest =
            self.rules.cheaper_path == CheaperPath::Reopens && self.table.cost(node) < MAX_COST;
        (follows_cheapest && node != StateTable::ROOT).then(|| self.table.parent(node))
    }

    #[inline(always)]
    fn expand(
        &mut self,
        run: &mut Run<'_>,
        node: Node,
        cutoff: Cost,
        out: &mut Successors,
    ) -> Result<(), Limit> {
        let (parent, Self { table, estimates, .. }) = (self.parent_to_tell(node), self);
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

    /// Whether the best goal comes before the states at this front.
    #[inline(always)]
    pub(super) fn is_goal_before(&self, front: f64) -> bool {
        self.goal_front.is_some_and(|goal_front| front >= goal_front)
    }

    /// Stores and queues the successors of a node. It may leave another buffer in their place.
    #[inline(always)]
    pub(super) fn absorb(
        &mut self,
        run: &mut Run<'_>,
        parent: Node,
        successors: &mut Successors,
    ) -> Result<ControlFlow<Ending>, Limit> {
        let (parent_g, mut hashes) = (self.table.cost(parent), std::mem::take(&mut self.hashes));
        hashes.clear();
        // Where moves can be taken back, the way back is among the successors. It is never cheaper.
        let back = self.table.key(self.table.parent(parent));
        for next in successors.iter() {
            let hash = self.table.hash(next.key);
            self.table.prefetch_hash(hash);
            hashes.push((hash, key::same(next.key, back)));
        }
        for (place, (next, &(hash, is_way_back))) in successors.iter().zip(&hashes).enumerate() {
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
                None if is_way_back => continue,
                None => self.table.insert_hashed(next.key, hash, parent, g)?,
            };
            if added || self.takes_new_path(run, node, parent, g) {
                self.queue(node, g, next.h, place)?;
            }
        }
        self.hashes = hashes;
        if !self.evaluation.is_empty() {
            self.evaluation.keep(parent, successors);
        }
        Ok(Continue(()))
    }

    /// Queues a state, or holds it for the evaluators. It has this `place` among its siblings.
    #[inline(always)]
    pub(super) fn queue(&mut self, node: Node, g: Cost, h: Cost, place: usize) -> Result<(), Limit> {
        self.waiting += 1;
        if self.evaluation.is_empty() {
            return self.open.push(self.ranking.priority::<L>(g, h, self.evaluation.row()), node);
        }
        self.evaluation.hold(node, g, h, place);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn takes_new_path(&mut self, run: &mut Run<'_>, node: Node, parent: Node, g: Cost) -> bool {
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
    pub(super) fn cannot_improve(&self, run: &Run<'_>, node: Node) -> bool {
        let kept = self.estimates.as_ref().map(|estimates| estimates.get(node));
        let h = || kept.or_else(|| run.estimate(self.table.key(node)));
        self.goal_front.is_some() && h().is_none_or(|h| self.table.cost(node) + h >= self.ceiling())
    }

    fn may_claim(&self) -> bool {
        self.rules.supports_claims() && self.evaluation.supports_claims()
    }

    /// Until a shortest path is found, one of its states is open, and the order puts it at no more than
    /// the scale times the shortest cost. With reopening, that state has its true g, so it is dropped
    /// only if the best goal is a shortest one. Without, it may be dropped once the best goal is within
    /// the factor, and the front says nothing beyond that goal's own.
    pub(super) fn report_bound(&self, run: &mut Run<'_>) {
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

    pub(super) fn run_dry(&mut self, run: &mut Run<'_>) -> Ending {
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
        if let Some(mut mail) = self.mail.take() {
            let ending = self.resume_in_rounds(run, &mut mail, expansions);
            self.mail = Some(mail);
            return ending;
        }
        let ending = match self.rules.batch {
            1 => self.resume_one_by_one(run, expansions),
            _ => self.resume_in_batches(run, expansions),
        };
        self.table.count_states();
        ending
    }
}

impl<L: OpenList, O: Order<L>> BestFirstSearch<'_, L, O> {
    fn resume_one_by_one(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let mut successors = std::mem::take(&mut self.successors);
        for _ in 0..expansions {
            if self.rules.may_take_rounds && self.table.is_large() && self.table.len() >= LARGE {
                self.mail = Share::all(1).next().map(|share| Box::new(Mail::new(share, run.meter())));
                break;
            }
            let (node, front) = match self.next_node(run)? {
                Continue(next) => next,
                Break(ending) => return Ok(Some(ending)),
            };
            if self.table.is_large() {
                self.table.prefetch_node(self.table.parent(node));
                self.open.upcoming().into_iter().for_each(|next| self.table.prefetch_node(next));
            }
            self.table.announce(run, node, self.open.chosen_by().unwrap_or(front));
            let cutoff = self.cutoff(node)?;
            self.expand(run, node, cutoff, &mut successors)?;
            self.observe_rises(self.table.cost(node), front, &successors);
            if let Break(ending) = self.absorb(run, node, &mut successors)? {
                return Ok(Some(ending));
            }
            self.flush(run)?;
        }
        self.successors = successors;
        Ok(None)
    }
}
