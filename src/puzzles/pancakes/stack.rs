//! A stack, as a file gives it and as a search holds it.

use serde_json::json;

/// The most pancakes in a stack.
pub(super) const TALLEST: usize = 100;

/// Room for any stack and its plate. It is a power of two, so an index that is taken modulo it needs no check.
pub(super) const PLACES: usize = 128;

/// A stack of pancakes that all differ in size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    sizes: Vec<u8>,
    /// What its file calls the smallest size: 0 or 1.
    smallest: u8,
}

impl Stack {
    /// `written` must hold each size once, from 0 or from 1.
    pub(super) fn new(written: &[u8]) -> Self {
        let smallest = u8::from(!written.contains(&0));
        Self { sizes: written.iter().map(|size| size - smallest).collect(), smallest }
    }

    /// The sizes from the top. The smallest is 0, however the file counts.
    pub fn sizes(&self) -> &[u8] {
        &self.sizes
    }

    pub(super) fn as_written(&self) -> Vec<u8> {
        self.spell(&self.sizes)
    }

    /// Sizes as this stack's file counts them.
    pub(super) fn spell(&self, sizes: &[u8]) -> Vec<u8> {
        sizes.iter().map(|size| size + self.smallest).collect()
    }

    pub(super) fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.sizes.len() as u8);
        bytes.extend(self.as_written());
    }

    pub(super) fn unpack(bytes: &[u8]) -> Self {
        Self::new(&bytes[1..][..bytes[0].into()])
    }

    pub(super) fn to_json(&self, id: &str) -> String {
        let sizes: Vec<_> = self.as_written().iter().map(u8::to_string).collect();
        json!({"id": id, "stack": sizes.join(" ")}).to_string()
    }
}

/// A position of a stack, as [another crate's heuristic](crate::Heuristic) sees it. An action is the number of
/// pancakes that are turned over.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// The sizes from the top, and then the plate, whose size is `height`.
    pub(super) places: [u8; PLACES],
    pub(super) height: usize,
}

impl Position {
    #[inline(always)]
    pub(super) fn new(sizes: impl ExactSizeIterator<Item = u8>) -> Self {
        let (height, mut places) = (sizes.len(), [sizes.len() as u8; PLACES]);
        places.iter_mut().zip(sizes).for_each(|(place, size)| *place = size);
        Self { places, height }
    }

    /// The sizes from the top. The smallest is 0.
    pub fn sizes(&self) -> &[u8] {
        &self.places[..self.height]
    }
}
