//! Storage that is charged to the run's budget before it is allocated.

use std::hint::black_box;
use std::ops::{Deref, DerefMut};

use super::meter::{Lease, Limit, Meter};
use super::platform::Pages;
use crate::search::Word;

const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// A fixed number of words, zero at first. Large searches wait mostly on page faults and address
/// translation, so large blocks ask for huge pages.
pub struct Block {
    words: Backing,
    _lease: Lease,
}

enum Backing {
    /// Held as `u64`s, so that it can be viewed as either.
    Heap(Box<[u64]>),
    Mapped(Pages),
}

impl Block {
    /// An odd number of words is rounded up.
    pub fn new(words: usize, meter: &Meter) -> Result<Self, Limit> {
        let words = words.next_multiple_of(2);
        let bytes = words * size_of::<Word>();
        let _lease = meter.lease(bytes)?;
        if bytes < HUGE_PAGE {
            let mut zeros = bytemuck::try_zeroed_slice_box(words / 2).map_err(|()| meter.out_of_memory())?;
            touch(bytemuck::cast_slice_mut(&mut zeros));
            return Ok(Self { words: Backing::Heap(zeros), _lease });
        }
        let mut map = Pages::new(bytes).ok_or_else(|| meter.out_of_memory())?;
        // The ends need not lie on a huge page's boundary, and then have small ones.
        touch(&mut map.bytes_mut()[..HUGE_PAGE]);
        touch(&mut map.bytes_mut()[bytes - HUGE_PAGE..]);
        Ok(Self { words: Backing::Mapped(map), _lease })
    }

    /// A block of no words.
    pub fn empty(meter: &Meter) -> Self {
        Self { words: Backing::Heap(Box::default()), _lease: meter.empty_lease() }
    }
}

/// Writes to each page of fresh memory. A hash table would read it first and write later, which is two
/// faults, and the second stops every other thread of the run.
fn touch(zeros: &mut [u8]) {
    zeros.iter_mut().step_by(PAGE).for_each(|byte| *byte = black_box(0));
}

impl Deref for Block {
    type Target = [Word];

    #[inline]
    fn deref(&self) -> &[Word] {
        match &self.words {
            Backing::Heap(words) => bytemuck::cast_slice(words),
            Backing::Mapped(map) => bytemuck::cast_slice(map.bytes()),
        }
    }
}

impl DerefMut for Block {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Word] {
        match &mut self.words {
            Backing::Heap(words) => bytemuck::cast_slice_mut(words),
            Backing::Mapped(map) => bytemuck::cast_slice_mut(map.bytes_mut()),
        }
    }
}

/// A growing list of equally long records. It doubles while it is small and then adds chunks, so a
/// large one is never copied and holds little more than it uses.
pub struct Arena {
    stride: usize,
    chunk_bits: u32,
    chunks: Vec<Block>,
    len: usize,
    capacity: usize,
    meter: Meter,
}

impl Arena {
    /// An empty list of records of `stride` words, which must be at least 1.
    pub fn new(stride: usize, meter: &Meter) -> Self {
        let records = (HUGE_PAGE / size_of::<Word>()).div_ceil(stride).next_power_of_two().max(2);
        let chunks = vec![Block::empty(meter)];
        Self { stride, chunk_bits: records.ilog2(), chunks, len: 0, capacity: 0, meter: meter.clone() }
    }

    /// Appends a record and returns its index. The caller fills it in: it may hold old words.
    #[inline]
    pub fn push(&mut self) -> Result<usize, Limit> {
        if self.len == self.capacity {
            self.grow()?;
        }
        self.len += 1;
        Ok(self.len - 1)
    }

    /// A record.
    #[inline(always)]
    pub fn get(&self, index: usize) -> &[Word] {
        &self.chunks[index >> self.chunk_bits][self.offset(index)..][..self.stride]
    }

    /// A record, to change.
    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> &mut [Word] {
        let offset = self.offset(index);
        &mut self.chunks[index >> self.chunk_bits][offset..][..self.stride]
    }

    /// The number of records.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no record.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Removes the last record, and returns it.
    pub fn pop(&mut self) -> Option<&[Word]> {
        self.len = self.len.checked_sub(1)?;
        Some(self.get(self.len))
    }

    /// Drops the records from `len` on, and keeps their memory.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    fn offset(&self, index: usize) -> usize {
        (index & ((1 << self.chunk_bits) - 1)) * self.stride
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let chunk = 1 << self.chunk_bits;
        if self.capacity < chunk {
            let capacity = (2 * self.capacity).max(64).min(chunk);
            let mut larger = Block::new(capacity * self.stride, &self.meter)?;
            larger[..self.chunks[0].len()].copy_from_slice(&self.chunks[0]);
            (self.chunks[0], self.capacity) = (larger, capacity);
        } else {
            self.chunks.push(Block::new(chunk * self.stride, &self.meter)?);
            self.capacity += chunk;
        }
        Ok(())
    }
}

/// A vector that is charged to the run's budget as it grows. It is read and sorted as a slice.
pub struct MeteredVec<T> {
    items: Vec<T>,
    lease: Lease,
}

impl<T> MeteredVec<T> {
    /// An empty vector.
    pub fn new(meter: &Meter) -> Self {
        Self { items: Vec::new(), lease: meter.empty_lease() }
    }

    /// Appends an item.
    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        if self.items.len() == self.items.capacity() {
            self.lease.grow::<T>(self.items.len(), |more| self.items.try_reserve_exact(more))?;
        }
        self.items.push(item);
        Ok(())
    }

    /// Appends several.
    #[inline]
    pub fn extend_from_slice(&mut self, items: &[T]) -> Result<(), Limit>
    where
        T: Copy,
    {
        while self.items.len() + items.len() > self.items.capacity() {
            let (room, spare) = (self.items.capacity(), self.items.capacity() - self.items.len());
            self.lease.grow::<T>(room, |more| self.items.try_reserve_exact(spare + more))?;
        }
        self.items.extend_from_slice(items);
        Ok(())
    }

    /// Removes the last item, and returns it.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    /// Drops the items from `len` on, and keeps their memory.
    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }
}

impl<T> Deref for MeteredVec<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for MeteredVec<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

/// Starts loading a value that will be read soon, so that the waits for several can overlap.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    prefetch_index::prefetch_index(std::slice::from_ref(value), 0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;

    #[test]
    fn records_survive_doubling_and_chunking() {
        let meter = Meter::new(Limits::default());
        let mut arena = Arena::new(1000, &meter);
        for value in 0..3000 {
            let index = arena.push().unwrap();
            arena.get_mut(index).fill(value);
        }
        assert!((0..3000).all(|index| arena.get(index) == [index as Word; 1000]));
        assert_eq!(meter.read().peak_bytes, 3 * 1024 * 4000);
    }
}
