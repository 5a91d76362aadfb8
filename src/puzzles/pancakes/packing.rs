//! Stacks as keys, with as few bits a pancake as their height allows.

use super::stack::{Position, TALLEST};
use crate::search::Word;

const WORD: usize = Word::BITS as usize;

/// A key, with the top pancake in the lowest bits and zeros after the last. The spare word lets any two be read
/// as a pair.
pub(super) type Packed = [Word; (TALLEST * bits(TALLEST)).div_ceil(WORD) + 1];

const fn bits(height: usize) -> usize {
    ((height - 1) | 1).ilog2() as usize + 1
}

/// The word that starts at this bit.
#[inline(always)]
fn word_at(packed: &Packed, bit: usize) -> Word {
    ((u64::from(packed[bit / WORD + 1]) << WORD | u64::from(packed[bit / WORD])) >> (bit % WORD)) as Word
}

/// The layout for stacks of one height.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    height: usize,
    bits: usize,
}

impl Packing {
    pub fn new(height: usize) -> Self {
        Self { height, bits: bits(height) }
    }

    #[inline(always)]
    pub fn key_words(self) -> usize {
        (self.height * self.bits).div_ceil(WORD)
    }

    #[inline]
    pub fn pack<'a>(self, sizes: impl IntoIterator<Item = &'a u8>) -> Packed {
        let mut packed = Packed::default();
        for (bit, &size) in (0..).step_by(self.bits).zip(sizes) {
            let pair = u64::from(size) << (bit % WORD);
            packed[bit / WORD] |= pair as Word;
            packed[bit / WORD + 1] |= (pair >> WORD) as Word;
        }
        packed
    }

    #[inline]
    pub fn position(self, packed: &Packed) -> Position {
        let size = |place| word_at(packed, place * self.bits) as u8 & ((1 << self.bits) - 1);
        Position::new((0..self.height).map(size))
    }

    #[inline(always)]
    pub fn write(self, packed: &Packed, key: &mut [Word]) {
        key.copy_from_slice(&packed[..self.key_words()]);
    }

    #[inline(always)]
    pub fn read(key: &[Word]) -> Packed {
        let mut packed = Packed::default();
        packed[..key.len()].copy_from_slice(key);
        packed
    }

    /// After the top `count` are turned over. They then lie as the last `count` of the whole stack `upside_down` do,
    /// so they are copied from there a word at a time.
    #[inline(always)]
    pub fn flipped(self, packed: &Packed, upside_down: &Packed, count: usize) -> Packed {
        let (from, end, mut next) = ((self.height - count) * self.bits, count * self.bits, *packed);
        for (word, value) in next[..end / WORD].iter_mut().enumerate() {
            *value = word_at(upside_down, from + word * WORD);
        }
        let (last, kept) = (end / WORD, Word::MAX << (end % WORD));
        next[last] = packed[last] & kept | word_at(upside_down, from + last * WORD);
        next
    }
}
