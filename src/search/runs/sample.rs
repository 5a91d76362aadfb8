//! An even sample of the states that a search has expanded, by which a domain judges a stronger heuristic.

use crate::search::Word;

/// Once it has twice as many states, it drops every other one, and takes new ones half as often.
const FEWEST: usize = 512;

pub(crate) struct Sample {
    pub keys: Vec<Vec<Word>>,
    /// The expansions between two states of the sample, and those until the next.
    stride: u64,
    left: u64,
}

impl Sample {
    pub fn new(is_wanted: bool) -> Self {
        let stride = if is_wanted { 16 } else { u64::MAX };
        Self { keys: Vec::new(), stride, left: stride }
    }

    #[inline(always)]
    pub fn offer(&mut self, key: &[Word]) {
        self.left -= 1;
        if self.left == 0 {
            self.take(key);
        }
    }

    #[cold]
    fn take(&mut self, key: &[Word]) {
        self.keys.push(key.to_vec());
        if self.keys.len() == 2 * FEWEST {
            self.keys = self.keys.drain(..).skip(1).step_by(2).collect();
            self.stride *= 2;
        }
        self.left = self.stride;
    }
}
