//! The best-first engine. A*, weighted A*, greedy, uniform-cost and novelty search are schedules
//! of it. It can be paused, so that a portfolio interleaves several.

use std::ops::ControlFlow::{self, Break, Continue};

use super::batch::Batch;
use super::novelty::Novelty;
use super::open::OpenList;
use super::policy::Policy;
use super::{Bound, Cost, Ending, Limit, Node, Plan, Run, StateTable, Successor, Successors, Weight};

/// The order in which states are expanded. Ties go to the lower estimate, then to the older state.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    /// By g.
    Cost,
    /// By g + weight × h.
    Weighted(Weight),
    /// By h.
    Greedy,
    /// By g + weight × (h + the work left in the most promising plan), within that plan.
    Focused(Weight),
    /// By g + weight × h, plus a penalty for each doubling of the count of the state's rarest atom.
    Curious(Weight, Cost),
    /// By how often the state's rarest atom has been seen.
    Novelty,
    /// By the run's model as a [`Policy`], with a penalty as for `Curious`. It never reopens.
    Policy(Cost),
}

/// When the search is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// On the first goal that is generated.
    AnyGoal,
    /// When the best goal comes first in the order.
    GoalIsNext,
    /// When no open state can lead to a better goal.
    Proven,
}

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub order: Order,
    pub until: Until,
    /// Whether a state is queued again when a cheaper path to it appears. Lower bounds rest on this.
    pub reopen: bool,
}

impl Schedule {
    /// Takes the first goal, and expands no state twice.
    pub fn hasty(order: Order) -> Self {
        Self { order, until: Until::AnyGoal, reopen: false }
    }

    /// Waits until the best goal comes first, and reports lower bounds on the way.
    pub fn bounded(order: Order) -> Self {
        Self { order, until: Until::GoalIsNext, reopen: true }
    }

    pub fn search(self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let mut search = BestFirst::new(self, run)?;
        loop {
            if let Some(ending) = search.resume(run, u64::MAX)? {
                return Ok(ending);
            }
        }
    }
}

pub(super) struct BestFirst {
    schedule: Schedule,
    table: StateTable,
    open: OpenList,
    novelty: Novelty,
    policy: Policy,
    plan: Option<Plan>,
    /// The cost of the best goal so far.
    best: Cost,
    /// The highest priority that has come first.
    front: Option<Cost>,
}

impl BestFirst {
    pub fn new(schedule: Schedule, run: &Run<'_>) -> Result<Self, Limit> {
        let (table, mut open) = (StateTable::new(run)?, OpenList::new(run.meter()));
        let start = table.key(StateTable::ROOT);
        let plan =
            matches!(schedule.order, Order::Focused(_)).then(|| run.plans(start).first().copied()).flatten();
        let priority = match schedule.order {
            Order::Weighted(weight) => weight.times(run.estimate(start).unwrap_or(0)),
            _ => 0,
        };
        open.push(priority, 0, StateTable::ROOT)?;
        Ok(Self {
            schedule,
            table,
            open,
            novelty: Novelty::new(run.meter()),
            policy: Policy::new(run.meter()),
            plan,
            best: run.cost_to_beat(),
            front: None,
        })
    }

    /// Expands up to `expansions` states, and returns the ending if the search has reached it.
    pub fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let mut successors = Successors::default();
        self.best = self.best.min(run.cost_to_beat());
        for _ in 0..expansions {
            let node = match self.next_node(run) {
                Continue(node) => node,
                Break(ending) => return Ok(Some(ending)),
            };
            let cutoff = self.ceiling().saturating_sub(self.table.cost(node));
            run.expand_below(self.table.key(node), cutoff, &mut successors)?;
            self.table.prefetch(&successors);
            if let Break(ending) = self.absorb(run, node, &successors)? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    /// Expands one batch of the states that share the first priority, on several threads.
    ///
    /// Bounds stay true, since the front moves on only once every state behind it is absorbed. A
    /// batch is a small part of the search so far, so little is wasted when it holds the goal.
    pub fn resume_batch(&mut self, run: &mut Run<'_>, batch: &mut Batch) -> Result<Option<Ending>, Limit> {
        self.best = self.best.min(run.cost_to_beat());
        match self.next_node(run) {
            Continue(node) => batch.push(node),
            Break(ending) => return Ok(Some(ending)),
        }
        let size = (self.table.len() / 64).min(2048);
        while batch.len() < size
            && let Some((_, node)) = self.open.pop_up_to(self.front.unwrap_or(0))
        {
            if self.table.close(node) {
                batch.push(node);
            }
        }
        let expanded = batch.expand(&self.table, self.ceiling())?;
        for (index, (node, successors)) in expanded.iter().enumerate() {
            expanded.get(index + 4).inspect(|(_, ahead)| self.table.prefetch(ahead));
            if let Break(ending) = self.absorb(run, *node, successors)? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    /// Closes the first open state and returns it, unless the search is over.
    #[inline(always)]
    fn next_node(&mut self, run: &mut Run<'_>) -> ControlFlow<Ending, Node> {
        while let Some((priority, node)) = self.open.pop() {
            if !self.table.close(node) {
                continue;
            }
            if Some(priority) > self.front {
                self.front = Some(priority);
                self.report_bound(run, priority);
            }
            return if self.is_done(run, priority) { Break(Ending::Stopped) } else { Continue(node) };
        }
        Break(self.run_dry(run))
    }

    /// States whose g + h reaches this are dropped. Uniform-cost search owes nothing to the estimate.
    #[inline(always)]
    fn ceiling(&self) -> Cost {
        if matches!(self.schedule.order, Order::Cost) { Cost::MAX } else { self.best }
    }

    #[inline(always)]
    fn absorb(
        &mut self,
        run: &mut Run<'_>,
        node: Node,
        successors: &Successors,
    ) -> Result<ControlFlow<Ending>, Limit> {
        let g = self.table.cost(node);
        if let Order::Policy(_) = self.schedule.order {
            self.policy.weigh(run, &self.table, node, successors);
        }
        for (place, next) in successors.iter().enumerate() {
            if !next.goal {
                self.offer(run, node, place, next, g + next.cost)?;
            } else if g + next.cost < self.best {
                self.best = g + next.cost;
                run.found(self.table.path(node, next.key));
                if self.schedule.until == Until::AnyGoal {
                    return Ok(Break(Ending::Stopped));
                }
            }
        }
        Ok(Continue(()))
    }

    #[inline(always)]
    fn offer(
        &mut self,
        run: &Run<'_>,
        parent: Node,
        place: usize,
        next: Successor<'_>,
        g: Cost,
    ) -> Result<(), Limit> {
        let (node, added) = self.table.insert(next.key, parent, g)?;
        if !added {
            if !self.schedule.reopen || g >= self.table.cost(node) {
                return Ok(());
            }
            self.table.reroute(node, parent, g);
        }
        let (priority, tie) = match self.schedule.order {
            Order::Cost => (g, 0),
            Order::Weighted(weight) => (g + weight.times(next.h), next.h),
            Order::Greedy => (next.h, 0),
            Order::Focused(weight) => {
                match self.plan.map_or(Some(0), |plan| run.plan_distance(next.key, plan)) {
                    Some(work) => (g + weight.times(next.h + work), next.h),
                    None => return Ok(()),
                }
            }
            Order::Curious(weight, penalty) => {
                let familiarity = self.novelty.familiarity(run.domain().atoms(next.key))?;
                (g + weight.times(next.h) + penalty * familiarity, next.h)
            }
            Order::Policy(penalty) => {
                let familiarity = self.novelty.familiarity(run.domain().atoms(next.key))?;
                (self.policy.admit(place, g, next.h, penalty * familiarity)?, 0)
            }
            Order::Novelty => (self.novelty.visit(run.domain().atoms(next.key))?.min(4096), next.h),
        };
        self.open.push(priority, tie, node)
    }

    fn is_done(&self, run: &Run<'_>, priority: Cost) -> bool {
        match self.schedule.until {
            Until::AnyGoal => false,
            Until::GoalIsNext => priority >= self.best,
            Until::Proven => run.findings().optimal(),
        }
    }

    /// Until a shortest path is found, one of its states is open with its true g. That state's
    /// priority is at most weight × the shortest cost, and at least the first priority in the queue.
    fn report_bound(&self, run: &mut Run<'_>, priority: Cost) {
        match self.schedule.order {
            _ if !self.schedule.reopen => {}
            Order::Cost => run.raise_bound(Bound::Cost(priority.min(self.best))),
            Order::Weighted(weight) => {
                run.raise_bound(Bound::Estimated(weight.divide(priority).min(self.best)))
            }
            _ => {}
        }
    }

    fn run_dry(&self, run: &mut Run<'_>) -> Ending {
        if self.best != Cost::MAX {
            self.report_bound(run, Cost::MAX);
        }
        if self.plan.is_some() { Ending::Stopped } else { Ending::Exhausted }
    }
}
