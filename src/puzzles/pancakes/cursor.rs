//! A stack that is flipped in place.

use super::gaps::Gaps;
use super::packing::Packing;
use super::stack::Position;
use crate::search::{Cost, Cursor, Word};

/// The flips of a stack, in the order that searches try them. With the largest first, IDA* expands under half as many
/// states on Valenzano and Yang's hard stacks as with the smallest first.
#[inline(always)]
pub(super) fn flips(height: usize) -> impl Iterator<Item = usize> {
    (2..height + 1).rev()
}

pub(super) struct Flipping {
    pub position: Position,
    pub gaps: Gaps,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The flip that led here, and would lead straight back.
    last: u32,
    gaps: Cost,
}

impl Cursor for Flipping {
    type Frame = Frame;
    /// How many pancakes are turned over.
    type Move = usize;

    fn start(&self) -> Frame {
        Frame { last: 0, gaps: self.gaps.of(&self.position) }
    }

    #[inline(always)]
    fn moves(&self, here: &Frame) -> impl Iterator<Item = usize> + use<> {
        let last = here.last as usize;
        flips(self.position.height).filter(move |&count| count != last)
    }

    #[inline(always)]
    fn look(&self, here: &Frame, count: usize) -> Option<(Frame, Cost, Cost)> {
        let gaps = self.gaps.after(here.gaps, &self.position, count);
        Some((Frame { last: count as u32, gaps }, 1, gaps))
    }

    #[inline(always)]
    fn make(&mut self, _: &Frame, count: usize) {
        self.position.places[..count].reverse();
    }

    #[inline(always)]
    fn unmake(&mut self, from: &Frame, count: usize) {
        self.make(from, count);
    }

    fn is_goal(&self, _: &Frame) -> bool {
        self.position.sizes().is_sorted()
    }

    fn pack(&self, _: &Frame, key: &mut [Word]) {
        let packing = Packing::new(self.position.height);
        packing.write(&packing.pack(self.position.sizes()), key);
    }
}
