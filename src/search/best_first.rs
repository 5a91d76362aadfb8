//! The best-first engine. A*, weighted A*, greedy, uniform-cost and novelty search are schedules
//! of it. It can be paused, so that a portfolio interleaves several.

use super::novelty::Novelty;
use super::open::OpenList;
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
            plan,
            best: run.cost_to_beat(),
            front: None,
        })
    }

    /// Expands up to `expansions` states, and returns the ending if the search has reached it.
    pub fn resume(&mut self, run: &mut Run<'_>, mut expansions: u64) -> Result<Option<Ending>, Limit> {
        let mut successors = Successors::default();
        while expansions > 0 {
            let Some((priority, node)) = self.open.pop() else { return Ok(Some(self.run_dry(run))) };
            if !self.table.close(node) {
                continue;
            }
            if Some(priority) > self.front {
                self.front = Some(priority);
                self.report_bound(run, priority);
            }
            if self.is_done(run, priority) {
                return Ok(Some(Ending::Stopped));
            }
            expansions -= 1;
            let g = self.table.cost(node);
            let cutoff = if matches!(self.schedule.order, Order::Cost) {
                Cost::MAX
            } else {
                self.best.saturating_sub(g)
            };
            run.expand_below(self.table.key(node), cutoff, &mut successors)?;
            self.table.prefetch(&successors);
            for next in successors.iter() {
                if !next.goal {
                    self.offer(run, node, next, g + next.cost)?;
                } else if g + next.cost < self.best {
                    self.best = g + next.cost;
                    run.found(self.table.path(node, next.key));
                    if self.schedule.until == Until::AnyGoal {
                        return Ok(Some(Ending::Stopped));
                    }
                }
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn offer(&mut self, run: &Run<'_>, parent: Node, next: Successor<'_>, g: Cost) -> Result<(), Limit> {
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
