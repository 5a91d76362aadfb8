//! Count-based novelty: a state is as novel as the rarest of its atoms.

use std::array::from_fn;

use multiversion::multiversion;

use super::memory::Arena;
use super::{Cost, Lease, Limit, Meter, Word};
use crate::options::{OptionError, Options};

/// One bit for each atom.
type Plane = [u64; 4];

/// The facts that hold in one state, out of 256 that the domain numbers as it likes.
#[derive(Clone, Copy, Debug)]
pub struct Atoms {
    partition: u32,
    bits: Plane,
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

    /// Adds the facts `64 × word + i`, for every bit `i` that is set.
    #[inline]
    pub(crate) fn insert_word(&mut self, word: usize, bits: u64) {
        self.bits[word] |= bits;
    }

    /// One fact for the value of each byte at its place.
    pub(super) fn of_key(key: &[Word]) -> Self {
        let mut atoms = Self::new(0);
        for (place, byte) in key.iter().flat_map(|word| word.to_le_bytes()).enumerate() {
            atoms.insert(byte.wrapping_add((place as u8).wrapping_mul(157)));
        }
        atoms
    }
}

/// Counts saturate at `2^PLANES - 1`.
const PLANES: usize = 16;

/// How often each atom has been seen in each partition.
///
/// The counts are bit-sliced: plane `p` holds bit `p` of all 256. So finding the least of a state's
/// counts, and adding one to each, take a few word operations a plane however many atoms it has.
pub(super) struct Novelty {
    /// For each partition, its record's index plus one, or 0 while it is unused.
    places: Vec<u32>,
    planes: Arena,
    lease: Lease,
}

impl Novelty {
    pub fn new(meter: &Meter) -> Self {
        let planes = Arena::new(PLANES * size_of::<Plane>() / size_of::<Word>(), meter);
        Self { places: Vec::new(), planes, lease: meter.empty_lease() }
    }

    /// Counts a state's atoms, and returns how often the rarest had been seen before.
    #[inline]
    pub fn visit(&mut self, atoms: Atoms) -> Result<u32, Limit> {
        Ok(count(self.planes_of(atoms.partition as usize)?, atoms.bits))
    }

    /// As [`visit`](Self::visit), in doublings of that count.
    #[inline]
    pub fn familiarity(&mut self, atoms: Atoms) -> Result<u32, Limit> {
        Ok((self.visit(atoms)? + 1).ilog2())
    }

    #[inline]
    fn planes_of(&mut self, partition: usize) -> Result<&mut [Plane; PLANES], Limit> {
        if partition >= self.places.len() {
            let size = (partition + 1).next_power_of_two();
            self.lease.resize(size * size_of::<u32>())?;
            self.places.resize(size, 0);
        }
        if self.places[partition] == 0 {
            self.places[partition] = self.planes.push()? as u32 + 1;
        }
        let words = self.planes.get_mut(self.places[partition] as usize - 1);
        Ok(bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(words)))
    }
}

/// Adds one to the counts of `atoms`, and returns what the least of them was.
#[multiversion(targets("x86_64+avx2"))]
fn count(planes: &mut [Plane; PLANES], atoms: Plane) -> u32 {
    let (mut rarest, mut least) = (atoms, 0);
    for plane in planes.iter().rev() {
        let with_bit_clear: Plane = from_fn(|word| rarest[word] & !plane[word]);
        let all_set = with_bit_clear.iter().fold(0, |any, bits| any | bits) == 0;
        let keep = if all_set { u64::MAX } else { 0 };
        rarest = from_fn(|word| with_bit_clear[word] | (rarest[word] & keep));
        least = 2 * least + u32::from(all_set);
    }
    let mut carry = atoms;
    for plane in planes.iter_mut() {
        (*plane, carry) =
            (from_fn(|word| plane[word] ^ carry[word]), from_fn(|word| plane[word] & carry[word]));
    }
    // A count that overflows keeps its top bit, and so stays far above every rare one.
    planes[PLANES - 1] = from_fn(|word| planes[PLANES - 1][word] | carry[word]);
    least
}

/// Declares and reads the `novelty` option.
pub(super) fn read_penalty(options: &mut Options, default: Cost) -> Result<Cost, OptionError> {
    options.number("novelty", default, 0..=1000, "The penalty for each doubling of a state's familiarity")
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::search::Limits;

    #[test]
    fn sliced_counts_agree_with_plain_ones() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(2);
        let mut novelty = Novelty::new(&Meter::new(Limits::default()));
        let mut counts = [[0; 256]; 3];
        for _ in 0..5000 {
            let partition = random.random_range(0..3);
            let facts: Vec<u8> = (0..=255).filter(|&atom| atom == 7 || random.random_bool(0.1)).collect();
            let mut atoms = Atoms::new(partition as u32);
            facts.iter().for_each(|&atom| atoms.insert(atom));
            let least = facts.iter().map(|&atom| counts[partition][usize::from(atom)]).min();
            assert_eq!(novelty.visit(atoms).ok(), least);
            facts.iter().for_each(|&atom| counts[partition][usize::from(atom)] += 1);
        }
    }
}
