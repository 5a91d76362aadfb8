//! The states that wait at one cost from the start. Duplicates stay until the layer's turn.

use searchlab::search::{Lease, Limit, Meter, Word, key};

use super::trail::Step;

/// Candidates in numbered piles. A record is a parent's step and then a key.
pub(super) struct Layer {
    piles: Vec<Pile>,
    len: usize,
    bytes: usize,
    lease: Lease,
}

/// Chunks grow with the pile and are never copied, so it holds little more than it uses.
#[derive(Clone, Default)]
struct Pile {
    last: Vec<Word>,
    full: Vec<Vec<Word>>,
}

impl Layer {
    pub fn new(meter: &Meter) -> Self {
        Self { piles: Vec::new(), len: 0, bytes: 0, lease: meter.empty_lease() }
    }

    #[inline(always)]
    pub fn push(&mut self, pile: usize, parent: Step, key: &[Word]) -> Result<(), Limit> {
        if self.piles.get(pile).is_none_or(|pile| pile.last.capacity() - pile.last.len() <= key.len()) {
            self.add_chunk(pile, 1 + key.len())?;
        }
        let chunk = &mut self.piles[pile].last;
        chunk.push(parent.0);
        key::append(chunk, key);
        self.len += 1;
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// No pile has this number or a higher one.
    pub fn piles(&self) -> usize {
        self.piles.len()
    }

    /// One pile's records, in runs.
    pub fn chunks(&self, pile: usize) -> impl Iterator<Item = &[Word]> {
        let chunks = self.piles.get(pile).into_iter().flat_map(|pile| pile.full.iter().chain([&pile.last]));
        chunks.map(Vec::as_slice).filter(|chunk| !chunk.is_empty())
    }

    /// Brings the run's count of stored states up to date.
    pub fn report(&mut self) {
        self.lease.hold_states(self.len);
    }

    #[cold]
    fn add_chunk(&mut self, pile: usize, record_words: usize) -> Result<(), Limit> {
        let piles = self.piles.len().max((pile + 1).next_multiple_of(32));
        let chunks = self.piles.get(pile).map_or(0, |pile| pile.full.len());
        let words = record_words * (32 * (chunks + 1)).min(1024);
        self.bytes += words * size_of::<Word>() + (piles - self.piles.len()) * size_of::<Pile>();
        self.lease.resize(self.bytes)?;
        self.piles.resize(piles, Pile::default());
        let Pile { last, full } = &mut self.piles[pile];
        full.extend(Some(std::mem::replace(last, Vec::with_capacity(words))).filter(|old| !old.is_empty()));
        Ok(())
    }
}
