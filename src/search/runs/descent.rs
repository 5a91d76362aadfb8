//! A run's use of a domain's in-place moves.

use super::branches::Branches;
use super::run::Run;
use crate::search::graph::in_place::InPlace;
use crate::search::{Cost, Lease, Limit, Space, Successors};

/// Expansions between two looks at the clock. Each look costs a walk back down from the start.
const GRANT: u64 = 1 << 14;
/// A heuristic from the registry may take far longer than a cursor's own.
const GRANT_UNDER_ADDED: u64 = 64;

/// A thread splits its branch after so many grants, since each part costs such a walk too.
const STINT: u64 = 4;

/// A depth-first search of the paths whose g + h stays within a bound, in the domain's own order and never
/// straight back. It stores nothing but its path. A successor counts as generated when it is looked at.
pub struct Descent {
    in_place: InPlace,
    bound: Cost,
    grant: u64,
    /// One for each thread, if there are several; and what is left for them, once the tree has proved large.
    spaces: Vec<Space>,
    branches: Option<Branches>,
    lease: Lease,
}

/// How a [`Descent`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Descended {
    /// It reached a goal, and has reported it.
    ToGoal,
    /// With the least g + h beyond the bound.
    ToBound(Cost),
    /// No path reached the bound.
    Everywhere,
}

impl Descended {
    fn beyond(bound: Cost, excess: Cost) -> Self {
        if excess == Cost::MAX { Self::Everywhere } else { Self::ToBound(bound.saturating_add(excess)) }
    }
}

impl Descent {
    /// A search with no bound, if the domain has [in-place moves](crate::search::SpaceBuilder::in_place).
    pub fn new(run: &Run<'_>) -> Option<Self> {
        let (in_place, lease) = (run.space().in_place()?, run.meter().empty_lease());
        let grant = if run.has_added_heuristic() { GRANT_UNDER_ADDED } else { GRANT };
        let mut descent = Self { in_place, bound: 0, grant, spaces: Vec::new(), branches: None, lease };
        descent.restart(Cost::MAX);
        Some(descent)
    }

    /// Shares each large tree among so many threads, unless the run is traced. Any goal within the bound may then come first.
    #[must_use]
    pub fn on_threads(mut self, run: &Run<'_>, threads: usize) -> Self {
        if threads > 1 && !run.is_traced() {
            let others = (1..threads).map(|_| run.space().for_another_thread(run.meter()));
            self.spaces = std::iter::once(run.space().clone()).chain(others).collect();
        }
        self
    }

    /// Goes back to the start, under this bound.
    pub fn restart(&mut self, bound: Cost) {
        let tally = self.in_place.0.tally();
        tally.places.clear();
        (self.bound, self.branches, tally.excess) = (bound, None, Cost::MAX);
    }

    /// Expands up to `expansions` states, less those that it took, and returns the ending if it has reached it.
    pub fn resume(&mut self, run: &mut Run<'_>, expansions: &mut u64) -> Result<Option<Descended>, Limit> {
        while *expansions > 0 && self.branches.is_none() {
            // A step at a time is many times slower, so that ends with the trace's room.
            let is_traced = run.expander.trace(|tracer| tracer.has_room()) == Some(true);
            let granted = run.expander.grant(if is_traced { 1 } else { self.grant.min(*expansions) })?;
            if is_traced {
                self.trace_next(run);
            }
            self.in_place.0.tally().left = granted;
            let halted = self.in_place.0.walk(self.bound, 0);
            let tally = self.in_place.0.tally();
            let generated = std::mem::take(&mut tally.generated);
            run.meter().settle(tally.left, generated, run.space().evaluations(generated));
            *expansions -= granted - tally.left;
            if !is_traced {
                run.expander.trace(|tracer| tracer.missed(granted - tally.left));
            }
            self.lease.hold_states(tally.keys.len());
            if !halted {
                return Ok(Some(Descended::beyond(self.bound, tally.excess)));
            } else if tally.at_goal {
                run.found(tally.keys.drain(..).rev().collect());
                return Ok(Some(Descended::ToGoal));
            } else if !self.spaces.is_empty() {
                self.branches = Some(Branches::after(&tally.places, tally.excess));
            }
        }
        let Some(branches) = self.branches.as_mut().filter(|_| *expansions > 0) else { return Ok(None) };
        run.expander.settle();
        let walked =
            branches.walk(&mut self.spaces, (self.bound, STINT * self.grant), expansions, run.meter());
        self.lease.hold_states(branches.deepest * self.spaces.len());
        if let Some(path) = branches.goal.take() {
            run.found(path);
            return Ok(Some(Descended::ToGoal));
        }
        walked.map(|()| branches.is_empty().then(|| Descended::beyond(self.bound, branches.excess)))
    }

    /// Shows a trace the state that the walk stands at.
    fn trace_next(&mut self, run: &Run<'_>) {
        let (tally, start, mut successors) = (self.in_place.0.tally(), run.start(), Successors::default());
        let (key, parent, g) = match &tally.keys[..] {
            [key, parent, ..] if !tally.places.is_empty() => {
                (key, Some(&parent[..]), self.bound - tally.slack)
            }
            _ => (&start, None, 0),
        };
        let depth = tally.places.len() as f64 * f64::from(run.scale().one());
        let priority = if self.bound == Cost::MAX { depth } else { self.bound.into() };
        run.announce(|| (parent, g, priority));
        run.space().expand_freely(key, &mut successors);
        run.expander.trace(|tracer| tracer.expanded(run.space(), run.meter(), key, &successors));
    }
}
