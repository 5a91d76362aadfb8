//! The states that one run has generated. A state's key is its number here.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::search::{Cost, Lease, Limit, Meter, Word};

/// The bit of a key that marks a goal, so that the goal test needs no look at the state.
pub(super) const GOAL: Word = 1 << 31;

/// The most that the index takes for each state, while it grows.
const INDEX_BYTES: usize = 31;

pub(super) struct States<S> {
    entries: Vec<Entry<S>>,
    /// Each state's key, and its hash for when the index grows.
    index: HashTable<(Word, u32)>,
    /// Roughly what the states hold outside themselves.
    owned_bytes: usize,
    lease: Lease,
}

pub(super) struct Entry<S> {
    pub state: S,
    /// The problem's own estimate, once it has been asked for.
    pub estimate: Option<Option<Cost>>,
}

impl<S: Eq + Hash> States<S> {
    pub fn new(meter: &Meter) -> Self {
        Self { entries: Vec::new(), index: HashTable::new(), owned_bytes: 0, lease: meter.empty_lease() }
    }

    #[inline]
    pub fn get(&mut self, key: Word) -> &mut Entry<S> {
        &mut self.entries[(key & !GOAL) as usize]
    }

    /// A state's key. `is_goal` is asked if it is new.
    #[inline]
    pub fn intern(&mut self, state: S, is_goal: impl Fn(&S) -> bool) -> Result<Word, Limit> {
        let spread = |hash: u32| u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let full = FxBuildHasher.hash_one(&state);
        let hash = (full ^ full >> 32) as u32;
        let is_same = |&(key, other): &(Word, u32)| {
            other == hash && self.entries[(key & !GOAL) as usize].state == state
        };
        if let Some(&(key, _)) = self.index.find(spread(hash), is_same) {
            return Ok(key);
        }
        self.make_room(&state)?;
        let key = self.entries.len() as Word | if is_goal(&state) { GOAL } else { 0 };
        self.entries.push(Entry { state, estimate: None });
        self.index.insert_unique(spread(hash), (key, hash), |&(_, hash)| spread(hash));
        Ok(key)
    }

    /// What a state owns cannot be asked, so the bytes that it hashes stand for that.
    #[inline]
    fn make_room(&mut self, state: &S) -> Result<(), Limit> {
        let (len, owns_memory) = (self.entries.len(), std::mem::needs_drop::<S>());
        let more = if len == self.entries.capacity() { (len / 2).max(64) } else { 0 };
        if len + more > GOAL as usize {
            return Err(Limit::Memory);
        } else if owns_memory {
            for_each_byte(state, |_, _| self.owned_bytes += 1);
            self.owned_bytes += 2 * size_of::<usize>();
        } else if more == 0 {
            return Ok(());
        }
        let entries = (self.entries.capacity() + more) * (size_of::<Entry<S>>() + INDEX_BYTES);
        self.lease.resize(entries + self.owned_bytes)?;
        self.entries.try_reserve_exact(more).map_err(|_| Limit::Memory)
    }
}

/// Visits the bytes that a state feeds to a hasher, each with its place.
#[inline]
pub(super) fn for_each_byte(state: &impl Hash, visit: impl FnMut(usize, u8)) {
    struct Bytes<V>(usize, V);

    impl<V: FnMut(usize, u8)> Hasher for Bytes<V> {
        fn write(&mut self, bytes: &[u8]) {
            (self.0..).zip(bytes).for_each(|(place, &byte)| self.1(place, byte));
            self.0 += bytes.len();
        }

        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }

    state.hash(&mut Bytes(0, visit));
}
