//! BAE* (Sadhukhan, 2013): bidirectional A* in which each side's priority, b, is g + h plus the error that
//! the other side's estimate has already shown on the way: g less that estimate.
//!
//! With consistent estimates, any path that is not yet found costs at least the mean of the two sides'
//! least b (Alcázar, Riddle and Barley, 2020). The sides take turns until that reaches the incumbent.

use searchlab::search::{
    About, Backward, Bound, Buckets, Cost, Ending, Limit, MAX_COST, Node, OpenList, Path, Pausable, Run,
    Search, Started, StateTable, Successors, fail,
};
use searchlab::{OptionError, Options};

/// `bae`
pub struct BidirectionalAStar;

impl Pausable for BidirectionalAStar {
    fn about() -> About {
        About::new(
            "bae",
            "Bidirectional A* with error terms (BAE*): a shortest solution, given consistent estimates",
        )
        .bidirectional()
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let mut backward = Backward::new(run).ok_or(Limit::Memory)?;
        let sides = [Side::new(run)?, backward.enter(run, |run| Side::new(run))?];
        Ok(Box::new(Meeting { sides, backward, turn: FORWARD, best: Cost::MAX }))
    }
}

const FORWARD: usize = 0;

struct Side {
    table: StateTable,
    open: Buckets,
    /// The b of the state that came first last. No open state has a lower one.
    least: Cost,
}

impl Side {
    fn new(run: &Run<'_>) -> Result<Self, Limit> {
        let (mut open, least) = (Buckets::new(run.meter()), run.estimate(&run.start()).unwrap_or(0));
        open.push((least, 0), StateTable::ROOT)?;
        Ok(Self { table: StateTable::new(run)?, open, least })
    }

    fn next_node(&mut self) -> Result<Option<Node>, Limit> {
        while let Some((b, node)) = self.open.pop()? {
            if self.table.close(node) {
                self.least = b as Cost;
                return Ok(Some(node));
            }
        }
        Ok(None)
    }
}

struct Meeting {
    sides: [Side; 2],
    backward: Backward,
    turn: usize,
    /// The cost of the best path so far.
    best: Cost,
}

impl Search for Meeting {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let (mut successors, is_consistent) = (Successors::default(), self.backward.is_consistent());
        self.best = self.best.min(run.upper_bound());
        for _ in 0..expansions {
            let node = self.sides[self.turn].next_node()?;
            let mean = (u64::from(self.sides[0].least) + u64::from(self.sides[1].least)).div_ceil(2) as Cost;
            let bound = node.map_or(self.best, |_| mean.min(self.best));
            if is_consistent && bound != Cost::MAX {
                run.raise_bound(Bound::Consistent(bound));
            }
            match node {
                None => return Ok(Some(Ending::Exhausted)),
                Some(_) if bound == self.best => return Ok(Some(Ending::Stopped)),
                Some(node) => self.expand(run, node, &mut successors)?,
            }
            self.turn = 1 - self.turn;
        }
        Ok(None)
    }
}

impl Meeting {
    fn expand(&mut self, run: &mut Run<'_>, node: Node, successors: &mut Successors) -> Result<(), Limit> {
        let [forward, backward] = &mut self.sides;
        let (side, other) = if self.turn == FORWARD { (forward, &*backward) } else { (backward, &*forward) };
        let parent_g = side.table.cost(node);
        let mut list = |run: &mut Run<'_>| {
            side.table.announce(run, node, side.least.into());
            run.expand_below(side.table.key(node), self.best.saturating_sub(parent_g), successors)
        };
        if self.turn == FORWARD { list(run) } else { self.backward.enter(run, list) }?;
        side.table.prefetch(successors);
        other.table.prefetch(successors);
        for next in successors.iter() {
            if next.goal && next.key != other.table.key(StateTable::ROOT) {
                fail("it met a goal where the other side did not start; a reversal needs a single goal");
            }
            let g = (parent_g + next.cost).min(MAX_COST);
            let (child, added) = side.table.insert(next.key, node, g)?;
            if !added && g >= side.table.cost(child) {
                continue;
            } else if side.table.is_closed(child) {
                run.count_reopened();
            }
            side.table.reroute(child, node, g);
            if let Some(twin) =
                other.table.find(next.key).filter(|&twin| g + other.table.cost(twin) < self.best)
            {
                self.best = g + other.table.cost(twin);
                let path = join(side.table.path(node, next.key), &other.table, twin);
                run.found(if self.turn == FORWARD { path } else { path.into_iter().rev().collect() });
            }
            let behind =
                if self.turn == FORWARD { self.backward.estimate(next.key) } else { run.estimate(next.key) };
            run.count_evaluated(1);
            if let Some(behind) = behind.filter(|_| !next.goal) {
                side.open.push(((2 * g + next.h).saturating_sub(behind), next.h), child)?;
            }
        }
        Ok(())
    }
}

/// Extends a path that ends at the state of `node` along that node's way to its own root.
fn join(mut path: Path, table: &StateTable, mut node: Node) -> Path {
    while node != StateTable::ROOT {
        node = table.parent(node);
        path.push(table.key(node).to_vec());
    }
    path
}
