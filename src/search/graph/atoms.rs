//! The facts by which a state's novelty is judged.

use crate::search::Word;

/// One bit for each atom.
pub(crate) type Plane = [u64; 4];

/// The facts that hold in one state, out of 256 that the domain numbers as it likes.
#[derive(Clone, Copy, Debug)]
pub struct Atoms {
    pub(crate) partition: u32,
    pub(crate) bits: Plane,
}

impl Atoms {
    /// No facts yet. Only states of one partition are compared, and each partition in use takes
    /// about half a kilobyte; number them from 0, below about a million.
    #[inline]
    pub fn new(partition: u32) -> Self {
        Self { partition, bits: Plane::default() }
    }

    /// Adds one fact.
    #[inline]
    pub fn insert(&mut self, atom: u8) {
        self.bits[usize::from(atom / 64)] |= 1 << (atom % 64);
    }

    /// Adds the facts `64 × word + i`, for every bit `i` that is set. `word` is below 4.
    #[inline]
    pub fn insert_word(&mut self, word: usize, bits: u64) {
        self.bits[word] |= bits;
    }

    /// Adds the fact that a byte of the state has this value at this place.
    #[inline]
    pub fn insert_byte(&mut self, place: usize, byte: u8) {
        self.insert(byte.wrapping_add((place as u8).wrapping_mul(157)));
    }

    pub(crate) fn of_key(key: &[Word]) -> Self {
        let (mut atoms, bytes) = (Self::new(0), key.iter().flat_map(|word| word.to_le_bytes()));
        bytes.enumerate().for_each(|(place, byte)| atoms.insert_byte(place, byte));
        atoms
    }
}
