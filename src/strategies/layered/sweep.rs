//! The layered engine: breadth-first heuristic search, in order of cost from the start and below the
//! cost of the best solution. At a limited width it is a beam; when nothing is dropped, a proof.
//!
//! The order buys three things. A layer's states are independent, so threads share them without
//! locks. A state is first met at its least cost, so nothing is reopened. And a state with estimate
//! h cannot come up again once g + h reaches the bound, so its key is needed no longer.

use std::sync::Mutex;

use searchlab::search::{Bound, Cost, Limit, Run, in_parallel};

use super::layer::Layer;
use super::seen::Seen;
use super::trail::{self, Step, Trail};
use super::worker::{Turn, Worker};

/// A layer with fewer candidates is not worth starting threads for.
const WORTH_SHARING: usize = 1024;

/// What a sweep has covered.
pub(super) struct Swept {
    /// Every state whose g + h is below this was expanded.
    pub reach: Cost,
    /// The cost of the best path found, or else the bound that it was given.
    pub bound: Cost,
    /// How many states it expanded at each g + h.
    census: Vec<u64>,
}

impl Swept {
    /// How many states it expanded whose g + h is below `f`.
    pub fn below(&self, f: Cost) -> u64 {
        self.census.iter().take(f as usize).sum()
    }
}

pub(super) struct Sweep {
    workers: Vec<Worker>,
    /// The expanded states that can still come up again, by pile.
    seen: Vec<Seen>,
    shard_bits: u32,
    width: usize,
    bound: Cost,
}

impl Sweep {
    /// Looks for a path cheaper than `bound`, expanding at most `width` states at each cost, lowest
    /// estimate first.
    pub fn search(run: &mut Run<'_>, bound: Cost, width: usize, threads: usize) -> Result<Swept, Limit> {
        let start = run.start();
        let shard_bits = if threads == 1 { 0 } else { (4 * threads).ilog2().min(6) };
        let worker = |number| {
            Worker::new(run.fork(), Trail::new(number, threads, run.meter()), start.len(), bound, shard_bits)
        };
        let workers = (0..threads).map(worker).collect();
        let mut sweep = Self { workers, seen: Vec::new(), shard_bits, width, bound };
        if let Some(h) = run.estimate(&start) {
            sweep.workers[0].queue(&start, 0, h, Step::NONE)?;
        }
        let mut g = 0;
        while g < sweep.bound && sweep.workers.iter().any(|worker| !worker.ahead.is_empty()) {
            // Edges that cost nothing refill the layer.
            while sweep.expand_layer(run, g)? {}
            sweep.workers.iter_mut().for_each(|worker| _ = worker.ahead.pop_front());
            g += 1;
        }
        Ok(sweep.conclude(run))
    }

    /// Returns false if the layer was empty.
    fn expand_layer(&mut self, run: &mut Run<'_>, g: Cost) -> Result<bool, Limit> {
        let layers: Vec<Layer> = self.workers.iter_mut().map(Worker::take_layer).collect();
        let candidates: usize = layers.iter().map(Layer::len).sum();
        if candidates == 0 {
            return Ok(false);
        }
        let piles = layers.iter().map(Layer::piles).fold(self.seen.len(), usize::max);
        let (live_piles, key_words) = (((self.bound - g) as usize) << self.shard_bits, run.start().len());
        self.seen.resize_with(piles.min(live_piles), || Seen::new(key_words, run.meter()));

        let turn = Turn { g, layers, room: self.width.into() };
        let piles = Mutex::new(self.seen.iter_mut().enumerate());
        let next_pile = || piles.lock().expect("taking a pile cannot panic").next();
        let threads = if candidates.min(self.width) < WORTH_SHARING { 1 } else { self.workers.len() };
        let result = in_parallel(&mut self.workers[..threads], run.meter(), |worker| {
            std::iter::from_fn(next_pile).try_for_each(|(pile, seen)| worker.expand_pile(&turn, pile, seen))
        });
        // The layer's states now count as steps of a trail, and must not count twice.
        drop(turn);
        self.workers.iter_mut().for_each(Worker::report);
        result?;
        self.report_goal(run)?;
        Ok(true)
    }

    fn report_goal(&mut self, run: &mut Run<'_>) -> Result<(), Limit> {
        let goals =
            self.workers.iter_mut().filter_map(|worker| Some((worker.bound, worker.goal_parent.take()?)));
        let Some((cost, parent)) = goals.min_by_key(|&(cost, _)| cost) else { return Ok(()) };
        let trails: Vec<&Trail> = self.workers.iter().map(|worker| &worker.trail).collect();
        let path = trail::retrace(run, &trails, parent)?;
        run.found(path);
        self.bound = cost;
        self.workers.iter_mut().for_each(|worker| worker.bound = cost);
        Ok(())
    }

    /// A path cheaper than the bound would have been followed to its goal, unless one of its states
    /// was dropped. The first such state had its least g or less, so its g + h bounds the path's cost.
    fn conclude(&self, run: &mut Run<'_>) -> Swept {
        let dropped =
            self.workers.iter().filter_map(|worker| worker.dropped).min().filter(|&f| f < self.bound);
        let reach = dropped.unwrap_or(self.bound);
        if reach != Cost::MAX {
            run.raise_bound(Bound::Estimated(reach));
        }
        let values = self.workers.iter().map(|worker| worker.census.len()).max().unwrap_or(0);
        let census = (0..values).map(|f| self.workers.iter().filter_map(|worker| worker.census.get(f)).sum());
        Swept { reach, bound: self.bound, census: census.collect() }
    }
}
