//! One thread's part of a sweep: it takes a pile, drops the duplicates and expands the rest.

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use searchlab::search::{Cost, Expander, Limit, Successors, Word, key};

use super::layer::Layer;
use super::seen::Seen;
use super::trail::{Step, Trail};

/// There is a pile for each estimate, so higher ones count as this. That keeps them admissible.
const MOST_H: Cost = 1 << 12;

/// The layer that is being expanded.
pub(super) struct Turn {
    pub g: Cost,
    /// Each worker's share of it.
    pub layers: Vec<Layer>,
    /// How many more of its states the sweep's width allows.
    pub room: AtomicUsize,
}

/// Workers write to themselves all the time, so no two may share a cache line.
#[repr(align(128))]
pub(super) struct Worker {
    /// The candidates that this worker has generated, by their cost beyond the current layer's.
    pub ahead: VecDeque<Layer>,
    pub trail: Trail,
    /// Only paths cheaper than this are wanted.
    pub bound: Cost,
    /// The parent of a goal that costs `bound`, until it is reported.
    pub goal_parent: Option<Step>,
    /// The least g + h of the states left out for want of room.
    pub dropped: Option<Cost>,
    /// How many states it has expanded at each g + h.
    pub census: Vec<u64>,
    expander: Expander,
    successors: Successors,
    key_words: usize,
    /// A state's pile is its estimate followed by this many bits of its hash.
    shard_bits: u32,
}

impl Worker {
    pub fn new(expander: Expander, trail: Trail, key_words: usize, bound: Cost, shard_bits: u32) -> Self {
        Self {
            ahead: VecDeque::new(),
            trail,
            bound,
            goal_parent: None,
            dropped: None,
            census: Vec::new(),
            key_words,
            expander,
            successors: Successors::default(),
            shard_bits,
        }
    }

    /// Queues a state `cost` beyond the current layer.
    #[inline(always)]
    pub fn queue(&mut self, key: &[Word], cost: Cost, h: Cost, parent: Step) -> Result<(), Limit> {
        while self.ahead.len() <= cost as usize {
            self.ahead.push_back(Layer::new(self.expander.meter()));
        }
        let shard = if self.shard_bits == 0 { 0 } else { key::hash(key) as usize % (1 << self.shard_bits) };
        self.ahead[cost as usize].push((h.min(MOST_H) as usize) << self.shard_bits | shard, parent, key)
    }

    /// Removes this worker's share of the current layer.
    pub fn take_layer(&mut self) -> Layer {
        let mut taken = Layer::new(self.expander.meter());
        if let Some(layer) = self.ahead.front_mut() {
            std::mem::swap(layer, &mut taken);
        }
        taken
    }

    /// Expands the states of one pile that are not in `seen`, as far as there is room.
    pub fn expand_pile(&mut self, turn: &Turn, pile: usize, seen: &mut Seen) -> Result<(), Limit> {
        let f = turn.g + (pile >> self.shard_bits) as Cost;
        let stride = 1 + self.key_words;
        let chunks = || turn.layers.iter().flat_map(|layer| layer.chunks(pile));
        let (mut waiting, mut fresh) = (chunks().map(<[Word]>::len).sum::<usize>() / stride, Vec::new());
        for chunk in chunks() {
            let room = turn.room.load(Relaxed);
            if f >= self.bound {
                break;
            } else if room == 0 {
                self.drop_at(f);
                break;
            }
            let records = || chunk.chunks_exact(stride);
            // About half of a pile is duplicates. Reserving for the rest at once saves growing twice.
            seen.reserve(records().len().max(room.min(waiting / 2)), self.expander.meter())?;
            waiting -= records().len();
            records().for_each(|record| seen.prefetch(&record[1..]));
            fresh.clear();
            fresh.extend(records().filter(|record| seen.insert(&record[1..])));
            let take = |room: usize| Some(room.saturating_sub(fresh.len()));
            let room = turn.room.fetch_update(Relaxed, Relaxed, take).unwrap_or(0);
            if room < fresh.len() {
                self.drop_at(f);
            }
            self.census.resize(self.census.len().max(f as usize + 1), 0);
            self.census[f as usize] += fresh.len().min(room) as u64;
            for record in fresh.iter().take(room) {
                self.expand(turn.g, Step(record[0]), &record[1..])?;
            }
        }
        Ok(())
    }

    /// Brings the run's count of stored states up to date.
    pub fn report(&mut self) {
        self.trail.report();
        self.ahead.iter_mut().for_each(Layer::report);
    }

    #[inline(always)]
    fn expand(&mut self, g: Cost, parent: Step, key: &[Word]) -> Result<(), Limit> {
        let step = self.trail.push(parent, key)?;
        let mut successors = std::mem::take(&mut self.successors);
        self.expander.expand_below(key, self.bound - g, &mut successors)?;
        for next in successors.iter() {
            if !next.goal {
                self.queue(next.key, next.cost, next.h, step)?;
            } else if g + next.cost < self.bound {
                (self.bound, self.goal_parent) = (g + next.cost, Some(step));
            }
        }
        self.successors = successors;
        Ok(())
    }

    fn drop_at(&mut self, f: Cost) {
        self.dropped = Some(self.dropped.map_or(f, |least| least.min(f)));
    }
}
