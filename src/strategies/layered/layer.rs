//! The states that wait at one cost from the start. Duplicates stay until the layer's turn.

use std::collections::BTreeMap;
use std::ops::Range;

use searchlab::search::{Cost, Lease, Limit, Meter, Word, key};

use super::trail::Step;

/// The layers that wait, by their cost from the start.
pub(super) struct Layers {
    /// A layer's place is its cost modulo their number, which with small costs is always free.
    near: [Option<(Cost, Layer)>; 64],
    far: BTreeMap<Cost, Layer>,
}

impl Layers {
    pub fn new() -> Self {
        Self { near: [const { None }; _], far: BTreeMap::new() }
    }

    #[inline(always)]
    pub fn at(&mut self, g: Cost, meter: &Meter) -> &mut Layer {
        match self.near[g as usize % self.near.len()].get_or_insert_with(|| (g, Layer::new(meter))) {
            (cost, layer) if *cost == g => layer,
            _ => self.far.entry(g).or_insert_with(|| Layer::new(meter)).counted(),
        }
    }

    /// The least cost at which a state waits.
    pub fn first(&self) -> Option<Cost> {
        self.near.iter().flatten().map(|&(g, _)| g).chain(self.far.keys().next().copied()).min()
    }

    /// Removes the states that wait at this cost.
    pub fn take(&mut self, g: Cost) -> impl Iterator<Item = Layer> + use<> {
        let near = self.near[g as usize % self.near.len()].take_if(|(cost, _)| *cost == g);
        self.far.remove(&g).into_iter().chain(near.map(|(_, layer)| layer))
    }

    /// Brings the run's count of stored states up to date.
    pub fn report(&mut self) {
        self.near.iter_mut().flatten().for_each(|(_, layer)| layer.lease.hold_states(layer.len));
    }
}

/// Candidates in numbered piles. A record is a parent's step and then a key.
pub(super) struct Layer {
    piles: Vec<Pile>,
    /// The number of the first.
    lowest: usize,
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
    fn new(meter: &Meter) -> Self {
        Self { piles: Vec::new(), lowest: 0, len: 0, bytes: size_of::<Self>(), lease: meter.empty_lease() }
    }

    #[inline(always)]
    pub fn push(&mut self, pile: usize, parent: Step, key: &[Word]) -> Result<(), Limit> {
        if self.pile(pile).is_none_or(|pile| pile.last.capacity() - pile.last.len() <= key.len()) {
            self.add_chunk(pile, 1 + key.len())?;
        }
        let chunk = &mut self.piles[pile - self.lowest].last;
        chunk.push(parent.0);
        key::append(chunk, key);
        self.len += 1;
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The numbers of its piles.
    pub fn piles(&self) -> Range<usize> {
        self.lowest..self.lowest + self.piles.len()
    }

    /// One pile's records, in runs.
    pub fn chunks(&self, pile: usize) -> impl Iterator<Item = &[Word]> {
        let chunks = self.pile(pile).into_iter().flat_map(|pile| pile.full.iter().chain([&pile.last]));
        chunks.map(Vec::as_slice).filter(|chunk| !chunk.is_empty())
    }

    /// Far layers can be too many to visit for each report, so each counts a state before it is pushed.
    fn counted(&mut self) -> &mut Self {
        self.lease.hold_states(self.len + 1);
        self
    }

    #[inline(always)]
    fn pile(&self, pile: usize) -> Option<&Pile> {
        self.piles.get(pile.wrapping_sub(self.lowest))
    }

    #[cold]
    fn add_chunk(&mut self, pile: usize, record_words: usize) -> Result<(), Limit> {
        let old = if self.piles.is_empty() { pile..pile } else { self.piles() };
        let (before, after) = (old.start.saturating_sub(pile), (pile + 1).saturating_sub(old.end));
        let chunks = self.pile(pile).map_or(0, |pile| pile.full.len());
        let words = record_words * (32 * (chunks + 1)).min(1024);
        self.bytes += words * size_of::<Word>() + (before + after) * size_of::<Pile>();
        self.lease.resize(self.bytes)?;
        self.piles.reserve_exact(before + after);
        self.piles.splice(..0, vec![Pile::default(); before]);
        self.piles.resize(self.piles.len() + after, Pile::default());
        self.lowest = old.start - before;
        let Pile { last, full } = &mut self.piles[pile - self.lowest];
        full.extend(Some(std::mem::replace(last, Vec::with_capacity(words))).filter(|old| !old.is_empty()));
        Ok(())
    }
}
