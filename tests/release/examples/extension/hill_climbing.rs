//! Enforced hill-climbing: breadth-first search that commits to the first state with a better estimate.

use std::collections::VecDeque;

use searchlab::{
    About, Cost, Ending, Limit, Node, OptionError, Options, Run, StateTable, Strategy, Successors,
};

pub struct HillClimbing {
    gain: Cost,
}

impl Strategy for HillClimbing {
    fn about() -> About {
        About::new("hill-climbing", "Breadth-first until the estimate falls, then on from there").incomplete()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self {
            gain: options.number(
                "gain",
                1,
                1..=100,
                "The fall in the estimate that is worth committing to",
            )?,
        })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let mut table = StateTable::new(run)?;
        let mut queue = VecDeque::from([StateTable::ROOT]);
        let mut queue_memory = run.meter().lease(0)?;
        let mut successors = Successors::default();
        let mut best = run.estimate(&run.start()).unwrap_or(0);
        let mut ending = Ending::Exhausted;

        while let Some(node) = queue.pop_front() {
            run.expand(table.key(node), &mut successors)?;
            for next in successors.iter() {
                if next.goal {
                    run.found(table.path(node, next.key));
                    return Ok(Ending::Stopped);
                }
                let (child, true) = table.insert(next.key, node, table.cost(node) + next.cost)? else {
                    continue;
                };
                if next.h + self.gain <= best {
                    best = next.h;
                    queue.clear();
                    // With states dropped, running dry no longer proves that there is no solution.
                    ending = Ending::Stopped;
                }
                queue.push_back(child);
            }
            queue_memory.resize(queue.capacity() * size_of::<Node>())?;
        }
        Ok(ending)
    }
}
