//! Count-based novelty: a state is as novel as the rarest of its atoms.

use std::array::from_fn;

use super::evaluator::{Evaluator, Reached};
use crate::search::graph::atoms::Plane;
use crate::search::{Arena, Atoms, Cost, Lease, Limit, Meter, Run, Word, vectorised};

/// Counts saturate at `2^PLANES - 1`.
const PLANES: usize = 16;

/// How often each atom has been seen in each partition. As an [`Evaluator`], it gives what [`visit`](Self::visit) does.
///
/// The counts are bit-sliced: plane `p` holds bit `p` of all 256. So finding the least of a state's
/// counts, and adding one to each, take a few word operations a plane however many atoms it has.
pub struct Novelty {
    partitions: Vec<Partition>,
    planes: Arena,
    lease: Lease,
}

#[derive(Clone, Copy, Default)]
struct Partition {
    /// Its place among the planes, once it has been visited.
    record: u32,
    visits: u32,
}

impl Novelty {
    /// With nothing seen yet.
    pub fn new(meter: &Meter) -> Self {
        let planes = Arena::new(PLANES * size_of::<Plane>() / size_of::<Word>(), meter);
        Self { partitions: Vec::new(), planes, lease: meter.empty_lease() }
    }

    /// Counts a state's atoms, and returns how often the rarest had been seen before.
    #[inline]
    pub fn visit(&mut self, atoms: Atoms) -> Result<u32, Limit> {
        let planes = self.planes_of(atoms.partition as usize)?;
        Ok(vectorised!(count(planes, atoms.bits)))
    }

    /// The doublings of such a count: 0 for a new atom, 1 for one seen once or twice, and so on.
    #[inline]
    pub fn doublings(count: u32) -> Cost {
        (count + 1).ilog2()
    }

    /// A partition's planes, as many as a count can need after one more visit.
    #[inline]
    fn planes_of(&mut self, number: usize) -> Result<&mut [Plane], Limit> {
        if number >= self.partitions.len() {
            let size = (number + 1).next_power_of_two();
            self.lease.resize(size * size_of::<Partition>())?;
            self.partitions.resize(size, Partition::default());
        }
        let partition = &mut self.partitions[number];
        if partition.visits == 0 {
            partition.record = self.planes.push()? as u32;
        }
        partition.visits = (partition.visits + 1).min(1 << (PLANES - 1));
        let planes: &mut [Plane] = bytemuck::cast_slice_mut(self.planes.get_mut(partition.record as usize));
        Ok(&mut planes[..=partition.visits.ilog2() as usize])
    }
}

impl Evaluator for Novelty {
    #[inline]
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        Ok(self.visit(run.atoms(state.key))? as f32)
    }
}

/// Adds one to the counts of `atoms`, and returns what the least of them was. With no atom, nothing is new.
#[inline(always)]
fn count(planes: &mut [Plane], atoms: Plane) -> u32 {
    if atoms == Plane::default() {
        return (1 << PLANES) - 1;
    }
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
    if let Some(top) = planes.last_mut() {
        *top = from_fn(|word| top[word] | carry[word]);
    }
    least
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
