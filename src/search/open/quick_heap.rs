//! A priority queue that is sorted only as far as it is read (Navarro and Paredes, 2010).
//!
//! Pivots divide the items into parts. An item joins its part unsorted, and the lowest part is split as in quicksort
//! when its turn comes. Neither step has a branch to mispredict, where a binary heap has one at every level.

use crate::search::{Limit, Meter, MeteredVec};

/// A part of up to so many items is sorted whole. The sorted items are split again at twice that.
const FEW: usize = 16;

/// Its items must all differ.
pub(super) struct QuickHeap {
    /// The items below every pivot, with the lowest last.
    sorted: MeteredVec<u128>,
    /// Falling. Each is the lowest item of the part at its place.
    pivots: Vec<u128>,
    /// Those beyond the pivots are empty, and kept for their room.
    parts: Vec<MeteredVec<u128>>,
    meter: Meter,
}

impl QuickHeap {
    pub fn new(meter: &Meter) -> Self {
        Self { sorted: MeteredVec::new(meter), pivots: Vec::new(), parts: Vec::new(), meter: meter.clone() }
    }

    #[inline(always)]
    pub fn push(&mut self, item: u128) -> Result<(), Limit> {
        if self.pivots.last().is_some_and(|&lowest| item > lowest) {
            return self.parts[self.pivots.partition_point(|&pivot| pivot > item)].push(item);
        }
        self.sorted.push(item)?;
        let mut place = self.sorted.len() - 1;
        while place > 0 && self.sorted[place - 1] < item {
            self.sorted[place] = self.sorted[place - 1];
            place -= 1;
        }
        self.sorted[place] = item;
        if self.sorted.len() > 2 * FEW { self.set_aside() } else { Ok(()) }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<u128>, Limit> {
        if self.sorted.is_empty() {
            self.sort_more()?;
        }
        Ok(self.sorted.pop())
    }

    /// The lowest item.
    #[inline]
    pub fn peek(&self) -> Option<u128> {
        self.sorted.last().or(self.pivots.last()).copied()
    }

    /// Takes the lowest part, and splits it until few items are left.
    #[inline(never)]
    fn sort_more(&mut self) -> Result<(), Limit> {
        if self.pivots.pop().is_none() {
            return Ok(());
        }
        let mut top = self.pivots.len();
        while self.parts[top].len() > FEW {
            if self.parts.len() == top + 1 {
                self.parts.push(MeteredVec::new(&self.meter));
            }
            let [part, lower] = self.parts.get_disjoint_mut([top, top + 1]).expect("both are there");
            let [a, b, c] = [1, 3, 5].map(|sixths| part[part.len() * sixths / 6]);
            let median = c.clamp(a.min(b), a.max(b));
            let kept = move_to_front(part, median);
            lower.extend_from_slice(&part[kept..])?;
            part.truncate(kept);
            self.pivots.push(median);
            top += 1;
        }
        let few = &mut self.parts[top];
        self.sorted.extend_from_slice(few)?;
        few.iter().for_each(|&item| self.sorted[few.iter().filter(|&&other| other > item).count()] = item);
        few.truncate(0);
        Ok(())
    }

    /// Makes a part of the highest sorted items.
    #[cold]
    fn set_aside(&mut self) -> Result<(), Limit> {
        let top = self.pivots.len();
        if self.parts.len() == top {
            self.parts.push(MeteredVec::new(&self.meter));
        }
        self.parts[top].extend_from_slice(&self.sorted[..FEW])?;
        self.pivots.push(self.sorted[FEW - 1]);
        self.sorted.copy_within(FEW.., 0);
        self.sorted.truncate(self.sorted.len() - FEW);
        Ok(())
    }
}

/// Puts the items that reach the pivot first, and counts them.
#[inline]
fn move_to_front(items: &mut [u128], pivot: u128) -> usize {
    let mut count = 0;
    for place in 0..items.len() {
        let reaches = items[place] >= pivot;
        items.swap(place, count);
        count += usize::from(reaches);
    }
    count
}
