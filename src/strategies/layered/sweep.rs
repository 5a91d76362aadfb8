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
use super::worker::{Piling, Turn, Worker};

/// A layer with fewer candidates is not worth starting threads for.
const WORTH_SHARING: usize = 1024;

/// What a sweep has covered.
pub(super) struct Swept {
    /// Every state whose g + h is below this was expanded.
    pub reach: Cost,
    /// The cost of the best path found, or else the bound that it was given.
    pub bound: Cost,
    /// How many states it expanded at each g + h.
    census: Vec<(Cost, u64)>,
}

impl Swept {
    /// How many states it expanded whose g + h is below `f`.
    pub fn below(&self, f: Cost) -> u64 {
        self.census.iter().filter(|&&(at, _)| at < f).map(|&(_, states)| states).sum()
    }
}

pub(super) struct Sweep {
    workers: Vec<Worker>,
    /// The expanded states that can still come up again, by pile.
    seen: Vec<Seen>,
    piling: Piling,
    width: usize,
    bound: Cost,
}

impl Sweep {
    /// Looks for a path cheaper than `bound`, expanding at most `width` states at each cost, lowest
    /// estimate first.
    pub fn search(run: &mut Run<'_>, bound: Cost, width: usize, threads: usize) -> Result<Swept, Limit> {
        let start = run.start();
        let h = run.estimate(&start);
        let piling = Piling::new(h.unwrap_or(0), threads);
        let worker = |number| {
            Worker::new(run.fork(), Trail::new(number, threads, run.meter()), start.len(), bound, piling)
        };
        let workers = (0..threads).map(worker).collect();
        let mut sweep = Self { workers, seen: Vec::new(), piling, width, bound };
        if let Some(h) = h {
            sweep.workers[0].queue(&start, 0, h, Step::NONE)?;
        }
        // Edges that cost nothing refill a layer, which then comes first again.
        while let Some(g) = sweep.workers.iter().filter_map(|worker| worker.ahead.first()).min()
            && g < sweep.bound
        {
            sweep.expand_layer(run, g, start.len())?;
        }
        Ok(sweep.conclude(run))
    }

    fn expand_layer(&mut self, run: &mut Run<'_>, g: Cost, key_words: usize) -> Result<(), Limit> {
        let layers: Vec<Layer> = self.workers.iter_mut().flat_map(|worker| worker.ahead.take(g)).collect();
        let candidates: usize = layers.iter().map(Layer::len).sum();
        let first = layers.iter().map(|layer| layer.piles().start).min().unwrap_or(0);
        let end = layers.iter().map(|layer| layer.piles().end).max().unwrap_or(0);
        let live = (0..end.max(self.seen.len())).rfind(|&pile| g + self.piling.estimate(pile) < self.bound);
        self.seen.resize_with(live.map_or(0, |last| last + 1), || Seen::new(key_words, run.meter()));

        let turn = Turn { g, layers, room: self.width.into() };
        let piles = Mutex::new(self.seen.iter_mut().enumerate().take(end).skip(first));
        let next_pile = || piles.lock().expect("taking a pile cannot panic").next();
        let threads = if candidates.min(self.width) < WORTH_SHARING { 1 } else { self.workers.len() };
        let result = in_parallel(&mut self.workers[..threads], run.meter(), |worker| {
            std::iter::from_fn(next_pile).try_for_each(|(pile, seen)| worker.expand_pile(&turn, pile, seen))
        });
        // The layer's states now count as steps of a trail, and must not count twice.
        drop(turn);
        self.workers.iter_mut().for_each(Worker::report);
        result?;
        self.report_goal(run)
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
        let census = self.workers.iter().flat_map(|worker| worker.census.clone()).collect();
        Swept { reach, bound: self.bound, census }
    }
}
