//! The hash index of a state table: from a key's hash to the numbers of the records that may hold it.

use crate::search::{Block, Limit, Meter, Word, prefetch};

/// The slots of a cache line. They are compared all at once, so a search takes no branch that depends on how full it is.
const BUCKET: usize = 16;
/// The most that it fills of each, on average.
const FILLED: usize = 13;

/// An index of more slots than this is worth prefetching.
const FITS_IN_CACHE: usize = 1 << 16;

/// An index of fewer slots grows fourfold, since rebuilding it costs more than the room that it wastes.
const SMALL: u64 = 1 << 22;

/// A slot holds a record's number plus one, and part of its hash in the bits that numbers leave free. A bucket fills from
/// its first slot, and then spills into the next bucket.
pub(super) struct Index {
    slots: Block,
    /// The bits of a slot that hold the number.
    mask: Word,
}

impl Index {
    pub fn empty(meter: &Meter) -> Self {
        Self { slots: Block::empty(meter), mask: 0 }
    }

    /// Replaces it with a larger one that holds nothing. The two are never held together.
    pub fn renew(&mut self, meter: &Meter) -> Result<(), Limit> {
        let size = self.slots.len() as u64;
        let size = (size * if size < SMALL { 4 } else { 2 }).max(256);
        let mask = Word::try_from(size - 1).map_err(|_| Limit::Memory)?;
        *self = Self::empty(meter);
        *self = Self { slots: Block::new(size.try_into().map_err(|_| Limit::Memory)?, meter)?, mask };
        Ok(())
    }

    /// The records that it may hold.
    pub fn capacity(&self) -> usize {
        self.slots.len() / BUCKET * FILLED
    }

    #[inline(always)]
    pub fn is_large(&self) -> bool {
        self.mask as usize > FITS_IN_CACHE
    }

    pub fn clear(&mut self) {
        self.slots.fill(0);
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.slots[self.home(hash)]);
    }

    /// The number of the record that `is_it`, or else the slot where its number belongs. `is_it` may be asked of any number.
    #[inline(always)]
    pub fn find(&self, hash: u64, is_it: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let mut at = self.home(hash);
        loop {
            let bucket = self.bucket(at);
            let guess = self.matches(bucket, hash) as usize;
            if guess != 0 {
                if is_it(guess - 1) {
                    return Ok(guess - 1);
                }
                let numbers = bucket.iter().map(|slot| (slot ^ self.tag(hash)).wrapping_sub(1));
                let mut numbers = numbers.filter(|&number| number < self.mask).map(|number| number as usize);
                if let Some(number) = numbers.find(|&number| is_it(number)) {
                    return Ok(number);
                }
            }
            let filled = self.filled(at);
            if filled < BUCKET {
                return Err(at + filled);
            }
            at = (at + BUCKET) & self.mask as usize;
        }
    }

    /// The slot for a record that it does not have.
    #[inline(always)]
    pub fn vacancy(&self, hash: u64) -> usize {
        let mut at = self.home(hash);
        while self.filled(at) == BUCKET {
            at = (at + BUCKET) & self.mask as usize;
        }
        at + self.filled(at)
    }

    /// The number that [`find`](Self::find) will probably give, without reading a record. It may be no record's.
    #[inline(always)]
    pub fn guess(&self, hash: u64) -> usize {
        self.matches(self.bucket(self.home(hash)), hash).wrapping_sub(1) as usize
    }

    #[inline(always)]
    pub fn enter(&mut self, slot: usize, hash: u64, number: usize) {
        self.slots[slot] = self.tag(hash) | (number as Word + 1);
    }

    /// What the slots with this hash's tag hold beside it, merged.
    #[inline(always)]
    fn matches(&self, bucket: &[Word; BUCKET], hash: u64) -> Word {
        let (tag, mask) = (self.tag(hash), self.mask);
        bucket.iter().fold(0, |all, &slot| all | if slot & !mask == tag { slot } else { 0 }) & mask
    }

    #[inline(always)]
    fn filled(&self, at: usize) -> usize {
        self.bucket(at).iter().map(|&slot| Word::from(slot != 0)).sum::<Word>() as usize
    }

    #[inline(always)]
    fn bucket(&self, at: usize) -> &[Word; BUCKET] {
        self.slots[at..].first_chunk().expect("the slots are whole buckets")
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        (hash as Word & self.mask) as usize & !(BUCKET - 1)
    }

    #[inline(always)]
    fn tag(&self, hash: u64) -> Word {
        (hash >> 32) as Word & !self.mask
    }
}
