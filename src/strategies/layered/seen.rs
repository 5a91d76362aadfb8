//! A set of keys and nothing else, for telling new states from expanded ones.

use searchlab::search::{Block, Limit, Meter, Word, key, prefetch};

/// Open addressing with the keys in the slots, so that a lookup reads one cache line.
pub(super) struct Seen {
    slots: Block,
    key_words: usize,
    capacity: usize,
    len: usize,
    /// A slot of zeros is vacant, so the key of zeros is kept here.
    has_zero: bool,
}

impl Seen {
    pub fn new(key_words: usize, meter: &Meter) -> Self {
        Self { slots: Block::empty(meter), key_words, capacity: 0, len: 0, has_zero: false }
    }

    /// Makes room for `more` keys.
    pub fn reserve(&mut self, more: usize, meter: &Meter) -> Result<(), Limit> {
        if self.len + more < self.capacity / 8 * 7 {
            return Ok(());
        }
        let capacity = ((self.len + more) * 3 / 2 + 8).next_multiple_of(8);
        let old = std::mem::replace(&mut self.slots, Block::new(capacity * self.key_words, meter)?);
        (self.capacity, self.len) = (capacity, 0);
        // Slots are in order of hash, so this walks both tables from end to end.
        old.chunks_exact(self.key_words).filter(|key| !is_zero(key)).for_each(|key| _ = self.insert(key));
        Ok(())
    }

    /// Adds a key for which room has been reserved, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, key: &[Word]) -> bool {
        if is_zero(key) {
            return !std::mem::replace(&mut self.has_zero, true);
        }
        let mut at = self.home(key);
        let slots = &mut *self.slots;
        loop {
            let slot = &mut slots[at..][..key.len()];
            if key::same(slot, key) {
                return false;
            } else if is_zero(slot) {
                key::copy(slot, key);
                self.len += 1;
                return true;
            }
            at = if at + key.len() == slots.len() { 0 } else { at + key.len() };
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &[Word]) {
        prefetch(&self.slots[self.home(key)]);
    }

    /// Where the key's first slot begins. It takes the top of the hash, and shards take the bottom.
    #[inline(always)]
    fn home(&self, key: &[Word]) -> usize {
        ((u128::from(key::hash(key)) * self.capacity as u128) >> 64) as usize * self.key_words
    }
}

#[inline(always)]
fn is_zero(key: &[Word]) -> bool {
    key.iter().all(|&word| word == 0)
}
