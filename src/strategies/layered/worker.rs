//! One thread's part of a sweep: it takes a pile, drops the duplicates and expands the rest.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use searchlab::search::{Cost, Expander, Limit, MAX_COST, Successors, Word, key};

use super::layer::{Layer, Layers};
use super::seen::Seen;
use super::trail::{Step, Trail};

/// How a layer's states are sorted into piles: by their estimate, and then by some bits of their hash.
#[derive(Clone, Copy)]
pub(super) struct Piling {
    /// The low bits of an estimate that are dropped, so that large ones need no more piles than small ones.
    grain_bits: u32,
    shard_bits: u32,
}

impl Piling {
    /// An estimate of more grains than this, which is eight times the start's at least, counts as this.
    const MOST_GRAINS: Cost = 1 << 12;

    pub fn new(start_h: Cost, threads: usize) -> Self {
        let grain_bits = (start_h / (Self::MOST_GRAINS / 8)).checked_ilog2().map_or(0, |bits| bits + 1);
        Self { grain_bits, shard_bits: if threads == 1 { 0 } else { (4 * threads).ilog2().min(6) } }
    }

    #[inline(always)]
    fn pile(self, key: &[Word], h: Cost) -> usize {
        let shard = if self.shard_bits == 0 { 0 } else { key::hash(key) as usize % (1 << self.shard_bits) };
        ((h >> self.grain_bits).min(Self::MOST_GRAINS) as usize) << self.shard_bits | shard
    }

    /// No state of the pile has a lower estimate, so this is admissible if theirs are.
    pub fn estimate(self, pile: usize) -> Cost {
        ((pile >> self.shard_bits) as Cost) << self.grain_bits
    }
}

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
    /// The candidates that this worker has generated.
    pub ahead: Layers,
    pub trail: Trail,
    /// Only paths cheaper than this are wanted.
    pub bound: Cost,
    /// The parent of a goal that costs `bound`, until it is reported.
    pub goal_parent: Option<Step>,
    /// The least g + h of the states left out for want of room.
    pub dropped: Option<Cost>,
    /// How many states it has expanded at each g + h.
    pub census: BTreeMap<Cost, u64>,
    expander: Expander,
    successors: Successors,
    key_words: usize,
    piling: Piling,
}

impl Worker {
    pub fn new(expander: Expander, trail: Trail, key_words: usize, bound: Cost, piling: Piling) -> Self {
        Self {
            ahead: Layers::new(),
            trail,
            bound,
            goal_parent: None,
            dropped: None,
            census: BTreeMap::new(),
            key_words,
            expander,
            successors: Successors::default(),
            piling,
        }
    }

    #[inline(always)]
    pub fn queue(&mut self, key: &[Word], g: Cost, h: Cost, parent: Step) -> Result<(), Limit> {
        self.ahead.at(g, self.expander.meter()).push(self.piling.pile(key, h), parent, key)
    }

    /// Expands the states of one pile that are not in `seen`, as far as there is room.
    pub fn expand_pile(&mut self, turn: &Turn, pile: usize, seen: &mut Seen) -> Result<(), Limit> {
        let f = turn.g + self.piling.estimate(pile);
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
            *self.census.entry(f).or_default() += fresh.len().min(room) as u64;
            for record in fresh.iter().take(room) {
                self.expand(turn.g, Step(record[0]), &record[1..])?;
            }
        }
        Ok(())
    }

    /// Brings the run's count of stored states up to date.
    pub fn report(&mut self) {
        self.trail.report();
        self.ahead.report();
    }

    #[inline(always)]
    fn expand(&mut self, g: Cost, parent: Step, key: &[Word]) -> Result<(), Limit> {
        let step = self.trail.push(parent, key)?;
        let mut successors = std::mem::take(&mut self.successors);
        self.expander.expand_below(key, self.bound.saturating_sub(g), &mut successors)?;
        for next in successors.iter() {
            let g = (g + next.cost).min(MAX_COST);
            if !next.goal {
                self.queue(next.key, g, next.h, step)?;
            } else if g < self.bound {
                (self.bound, self.goal_parent) = (g, Some(step));
            }
        }
        self.successors = successors;
        Ok(())
    }

    fn drop_at(&mut self, f: Cost) {
        self.dropped = Some(self.dropped.map_or(f, |least| least.min(f)));
    }
}
