//! Matrices whose rows are whole vectors, and what is done to each of their numbers alone.

use std::iter::zip;

use bytemuck::cast;

use super::aligned::Aligned;
use crate::search::vectorised;

/// The numbers that the kernels take at once.
pub(super) const LANES: usize = 32;

/// Each row is padded with zeros to a multiple of [`LANES`]. A row of zeros follows the last, and stands for a wall.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rows {
    pub(super) count: usize,
    pub(super) width: usize,
    pub(super) values: Aligned<f32>,
}

impl Rows {
    pub fn zeros(count: usize, columns: usize) -> Self {
        let mut rows = Self::default();
        rows.reset(count, columns);
        rows
    }

    /// As [`zeros`](Self::zeros), in the memory that it has.
    pub fn reset(&mut self, count: usize, columns: usize) {
        (self.count, self.width) = (count, columns.next_multiple_of(LANES));
        self.values.resize(0);
        self.values.resize((count + 1) * self.width);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.width..][..self.width]
    }

    /// Every row in turn, with its padding.
    #[inline]
    pub fn all(&self) -> &[f32] {
        &self.values[..self.count * self.width]
    }

    #[inline]
    pub fn all_mut(&mut self) -> &mut [f32] {
        &mut self.values[..self.count * self.width]
    }

    /// Becomes `other`, with 0 for each negative number.
    pub(super) fn set_rectified(&mut self, other: &Self) {
        (self.count, self.width) = (other.count, other.width);
        self.values.resize(other.values.len());
        rectify(&mut self.values, &other.values);
    }

    /// Becomes so many copies of one row.
    pub(super) fn set_copies(&mut self, count: usize, row: &[f32]) {
        (self.count, self.width) = (count, row.len());
        self.values.resize((count + 1) * self.width);
        self.row_mut(count).fill(0.0);
        repeat(self.all_mut(), row);
    }

    /// Becomes one row: the mean of each of the first `columns` of `other`, and then the largest, or 0.
    pub(super) fn set_pooled(&mut self, other: &Self, columns: usize) {
        self.reset(1, 2 * columns);
        let (means, mosts) = self.values[..2 * columns].split_at_mut(columns);
        for (panel, (means, mosts)) in zip(means.chunks_mut(LANES), mosts.chunks_mut(LANES)).enumerate() {
            let (sums, largest) = other.totals(panel);
            zip(means, sums).for_each(|(mean, sum)| *mean = sum / other.count as f32);
            mosts.copy_from_slice(&largest[..mosts.len()]);
        }
    }

    /// Adds the sum of each column to `sums`.
    pub fn add_sums_to(&self, sums: &mut [f32]) {
        for (panel, sums) in sums.chunks_mut(LANES).enumerate() {
            zip(sums, self.totals(panel).0).for_each(|(sum, more)| *sum += more);
        }
    }

    /// Writes numbers that are not negative as 0 to 127, and returns what 1 stands for. With 7 bits, no
    /// instruction that adds two products overflows.
    pub(super) fn quantise(&self, words: &mut Vec<i32>) -> f32 {
        let largest = largest(self.all()).max(1e-20);
        words.resize(self.values.len() / 4, 0);
        round(bytemuck::cast_slice_mut(words), &self.values, 127.0 / largest);
        largest / 127.0
    }

    fn totals(&self, panel: usize) -> ([f32; LANES], [f32; LANES]) {
        totals(self.all().as_chunks().0, panel, self.width / LANES)
    }
}

/// The larger of two floats, of which one is not negative, as bits. Unlike `f32::max`, it is one instruction.
#[inline(always)]
fn larger(bits: i32, value: f32) -> i32 {
    bits.max(value.to_bits().cast_signed())
}

fn rectify(out: &mut [f32], values: &[f32]) {
    vectorised!({
        zip(out, values).for_each(|(out, &value)| *out = cast(larger(0, value)));
    })
}

fn largest(values: &[f32]) -> f32 {
    vectorised!({ cast(values.iter().copied().fold(0, larger)) })
}

fn repeat(out: &mut [f32], row: &[f32]) {
    vectorised!({
        for (out, values) in zip(out.as_chunks_mut::<LANES>().0, row.as_chunks::<LANES>().0.iter().cycle()) {
            *out = *values;
        }
    })
}

fn totals(vectors: &[[f32; LANES]], first: usize, step: usize) -> ([f32; LANES], [f32; LANES]) {
    vectorised!({
        let (mut sums, mut largest, mut at) = ([0.0; LANES], [0; LANES], first);
        while let Some(vector) = vectors.get(at) {
            for lane in 0..LANES {
                sums[lane] += vector[lane];
                largest[lane] = larger(largest[lane], vector[lane]);
            }
            at += step;
        }
        (sums, cast(largest))
    })
}

fn round(bytes: &mut [u8], values: &[f32], factor: f32) {
    vectorised!({
        /// From here on a float's last bit is 1, so adding this rounds.
        const WHOLE: f32 = (1 << 23) as f32;
        for (byte, value) in zip(bytes, values) {
            *byte = (value * factor + WHOLE).to_bits() as u8 & 127;
        }
    })
}
