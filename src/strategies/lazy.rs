//! Lazy greedy search with preferred actions (Richter and Helmert, 2009).
//!
//! A state is estimated when it is expanded, and its successors are queued under that value. Those that a preferred
//! action leads to also enter a second queue. The queues take turns, and the second gains some at each new lowest estimate.

use searchlab::search::{
    About, Buckets, Cost, Ending, Limit, Node, OpenList, Pausable, Run, Search, Started, StateTable,
    Successors,
};
use searchlab::{OptionError, Options};

/// `lazy`
pub struct Lazy {
    boost: i64,
}

impl Pausable for Lazy {
    fn about() -> About {
        About::new(
            "lazy",
            "Lazy greedy search: estimates a state only when it is expanded, and favours preferred actions",
        )
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let help = "The turns that preferred actions gain at each new lowest estimate";
        Ok(Self { boost: options.number("boost", 1000, 0..=1_000_000, help)? })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let [mut all, preferred] = [(); 2].map(|()| Buckets::new(run.meter()));
        all.push((0, 0), StateTable::ROOT)?;
        let (table, successors) = (StateTable::new(run)?, Successors::default());
        Ok(Box::new(Queues {
            table,
            all,
            preferred,
            owed: 0,
            boost: self.boost,
            lowest: Cost::MAX,
            successors,
        }))
    }
}

struct Queues {
    table: StateTable,
    all: Buckets,
    preferred: Buckets,
    /// The turns that the preferred queue is behind.
    owed: i64,
    boost: i64,
    lowest: Cost,
    successors: Successors,
}

impl Queues {
    /// Every node enters `all`, so once that is empty, all have been taken.
    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        if self.owed > 0
            && let Some(next) = self.preferred.pop()?
        {
            self.owed -= 1;
            return Ok(Some(next));
        }
        self.owed += 1;
        self.all.pop()
    }
}

impl Search for Queues {
    fn resume(&mut self, run: &mut Run<'_>, mut expansions: u64) -> Result<Option<Ending>, Limit> {
        while expansions > 0 {
            let Some((priority, node)) = self.pop()? else { return Ok(Some(Ending::Exhausted)) };
            if !self.table.close(node) {
                continue;
            }
            self.table.announce(run, node, priority);
            let Some(h) = run.expand_lazily(self.table.key(node), &mut self.successors)? else { continue };
            expansions -= 1;
            if h < self.lowest {
                (self.lowest, self.owed) = (h, self.owed + self.boost);
            }
            if let Some(goal) = self.successors.iter().filter(|next| next.goal).min_by_key(|goal| goal.cost) {
                run.found(self.table.path(node, goal.key));
                return Ok(Some(Ending::Stopped));
            }
            for next in self.successors.iter() {
                let g = self.table.cost(node) + next.cost;
                let (child, _) = self.table.insert(next.key, node, g)?;
                if self.table.is_closed(child) {
                    continue;
                } else if g < self.table.cost(child) {
                    self.table.reroute(child, node, g);
                }
                // A state that waits already is queued again, since this parent may be the better one.
                self.all.push((h, 0), child)?;
                if self.successors.preferred().contains(&next.action) {
                    self.preferred.push((h, 0), child)?;
                }
            }
        }
        Ok(None)
    }
}
