//! The states that one run has generated. A state's key is its number here.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::rules::Problem;
use crate::search::{Block, Cost, Lease, Limit, Meter, Word, prefetch};

/// The bit of a key that marks a goal, so that the goal test needs no look at the state. The number is above it.
pub(super) const GOAL: Word = 1;

pub(super) struct States<S> {
    entries: Vec<Entry<S>>,
    /// Open addressing, at most half full. A slot holds a state's number plus one, and the bits of its hash above those.
    slots: Block,
    /// Roughly what the states hold outside themselves.
    owned_bytes: usize,
    lease: Lease,
}

pub(super) struct Entry<S> {
    pub state: S,
    hash: Word,
    is_goal: bool,
    /// The problem's own estimate, once it has been asked for.
    pub estimate: Option<Option<Cost>>,
}

impl<S: Eq + Hash> States<S> {
    pub fn new(meter: &Meter) -> Result<Self, Limit> {
        Ok(Self {
            entries: Vec::new(),
            slots: Block::new(128, meter)?,
            owned_bytes: 0,
            lease: meter.empty_lease(),
        })
    }

    #[inline]
    pub fn get(&mut self, key: Word) -> &mut Entry<S> {
        &mut self.entries[key as usize >> 1]
    }

    /// Also starts loading the state's slot, so that the waits of an expansion's successors overlap.
    #[inline]
    pub fn hash(&self, state: &S) -> Word {
        let hash = (FxBuildHasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as Word;
        self.prefetch(hash);
        hash
    }

    /// The key of a state with this [hash](Self::hash). The problem is asked about it if it is new.
    #[inline]
    pub fn intern(&mut self, state: S, hash: Word, problem: &impl Problem<State = S>) -> Result<Word, Limit> {
        let number = match self.probe(hash, |entry| entry.state == state) {
            Ok(number) => number,
            Err(_) => {
                self.make_room(problem.owned_bytes(&state))?;
                self.entries.push(Entry { is_goal: problem.is_goal(&state), state, hash, estimate: None });
                self.enter(self.entries.len() - 1)
            }
        };
        Ok((number as Word) << 1 | Word::from(self.entries[number].is_goal))
    }

    #[inline]
    fn prefetch(&self, hash: Word) {
        prefetch(&self.slots[hash as usize & (self.slots.len() - 1)]);
    }

    /// The number of the state, or else the slot where it belongs.
    #[inline(always)]
    fn probe(&self, hash: Word, is_it: impl Fn(&Entry<S>) -> bool) -> Result<usize, usize> {
        let (slots, mask) = (&*self.slots, self.slots.len() - 1);
        let mut at = hash as usize & mask;
        while slots[at] != 0 {
            let number = (slots[at] ^ hash & !mask as Word) as usize;
            if number <= mask && is_it(&self.entries[number - 1]) {
                return Ok(number - 1);
            }
            at = (at + 1) & mask;
        }
        Err(at)
    }

    #[inline]
    fn enter(&mut self, number: usize) -> usize {
        let hash = self.entries[number].hash;
        let (Ok(vacant) | Err(vacant)) = self.probe(hash, |_| false);
        self.slots[vacant] = hash & !(self.slots.len() - 1) as Word | (number as Word + 1);
        number
    }

    #[inline]
    fn make_room(&mut self, owned_bytes: usize) -> Result<(), Limit> {
        if owned_bytes > 0 {
            self.owned_bytes += owned_bytes;
            self.lease.resize(self.entries.capacity() * size_of::<Entry<S>>() + self.owned_bytes)?;
        }
        if self.entries.len() == self.entries.capacity() { self.grow() } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let (len, capacity) = (self.entries.len(), (2 * self.entries.len()).max(64));
        if capacity > 1 << 30 {
            return Err(Limit::Memory);
        }
        self.lease.resize(capacity * size_of::<Entry<S>>() + self.owned_bytes)?;
        self.slots = Block::new(2 * capacity, self.lease.meter())?;
        for number in 0..len {
            self.prefetch(self.entries[(number + 16).min(len - 1)].hash);
            self.enter(number);
        }
        self.entries.try_reserve_exact(capacity - len).map_err(|_| Limit::Memory)
    }
}
