//! The state table: every state that a search has reached, with the way back to the start.

use super::node::Node;
use super::numbered::Numbered;
use crate::search::{
    Arena, Block, Cost, Lease, Limit, MAX_COST, Meter, Path, Successors, Word, key, prefetch,
};

/// A record is these two words and then the key.
const PARENT: usize = 0;
const COST: usize = 1;
const KEY: usize = 2;

/// The top bit of a record's cost.
const CLOSED: Word = 1 << 31;

/// An index of more slots than this is worth prefetching.
const FITS_IN_CACHE: usize = 1 << 16;

/// The states that an index of so many slots may hold. In a large one the wait for the first slot outweighs
/// the few more that a fuller index makes a search look at.
fn capacity(slots: usize) -> usize {
    slots / 16 * if slots >= 1 << 20 { 13 } else { 10 }
}

/// A set of states, each with a parent and a cost from the start, charged to the run's budget. A cost above
/// [`MAX_COST`] is kept as that.
///
/// Records lie in order of arrival and are found through an open-addressed index of 4-byte slots.
/// A slot holds a record's number plus one, and part of its hash in the bits that numbers leave free.
pub struct StateTable {
    records: Arena,
    slots: Block,
    /// The states at which the index grows.
    capacity: usize,
    lease: Lease,
    /// Whether its states are in the `stored` column.
    is_counted: bool,
    /// In place of the records and slots, where a key is a small number.
    numbered: Option<Numbered>,
}

impl StateTable {
    /// The node of the start state.
    pub const ROOT: Node = Node(0);

    pub(crate) fn of_width(key_words: usize, is_numbered: bool, meter: &Meter) -> Result<Self, Limit> {
        let (records, slots) =
            (Arena::new(KEY + key_words, meter), Block::new(if is_numbered { 0 } else { 256 }, meter)?);
        Ok(Self {
            records,
            slots,
            capacity: capacity(256),
            lease: meter.empty_lease(),
            is_counted: true,
            numbered: is_numbered.then(|| Numbered::new(meter)),
        })
    }

    /// For states that are counted elsewhere.
    pub(crate) fn uncounted(mut self) -> Self {
        self.lease.hold_states(0);
        Self { is_counted: false, ..self }
    }

    /// Finds a state, or adds it with this parent and cost. The flag says whether it was added.
    #[inline(always)]
    pub fn insert(&mut self, key: &[Word], parent: Node, cost: Cost) -> Result<(Node, bool), Limit> {
        let Some(numbered) = &mut self.numbered else { return self.probe_and_insert(key, parent, cost) };
        if let Some(node) = numbered.find(key[0]) {
            return Ok((node, false));
        }
        let node = numbered.push([parent.0, cost.min(MAX_COST), key[0]])?;
        if self.is_counted {
            self.lease.hold_states(node.index() + 1);
        }
        Ok((node, true))
    }

    #[inline]
    fn probe_and_insert(&mut self, key: &[Word], parent: Node, cost: Cost) -> Result<(Node, bool), Limit> {
        if self.records.len() >= self.capacity {
            self.grow()?;
        }
        let hash = key::hash(key);
        let vacant = match self.probe(key, hash) {
            Ok(node) => return Ok((node, false)),
            Err(vacant) => vacant,
        };
        let index = self.records.push()?;
        let record = self.records.get_mut(index);
        (record[PARENT], record[COST]) = (parent.0, cost.min(MAX_COST));
        key::copy(&mut record[KEY..], key);
        self.slots[vacant] = self.tag(hash) | (index as Word + 1);
        if self.is_counted {
            self.lease.hold_states(index + 1);
        }
        Ok((Node(index as u32), true))
    }

    /// The node of a state, if it has been added.
    #[inline]
    pub fn find(&self, key: &[Word]) -> Option<Node> {
        match &self.numbered {
            Some(numbered) => numbered.find(key[0]),
            None => self.probe(key, key::hash(key)).ok(),
        }
    }

    /// A node's state.
    #[inline(always)]
    pub fn key(&self, node: Node) -> &[Word] {
        &self.record(node)[KEY..]
    }

    /// A node's cost from the start.
    #[inline(always)]
    pub fn cost(&self, node: Node) -> Cost {
        self.record(node)[COST] & !CLOSED
    }

    /// Gives a node another parent and cost, and opens it again.
    #[inline(always)]
    pub fn reroute(&mut self, node: Node, parent: Node, cost: Cost) {
        let record = self.record_mut(node);
        (record[PARENT], record[COST]) = (parent.0, cost.min(MAX_COST));
    }

    /// The path from the start through `parent` to its successor `last`.
    pub fn path(&self, parent: Node, last: &[Word]) -> Path {
        let back =
            std::iter::successors(Some(parent), |&node| (node != Self::ROOT).then(|| self.parent(node)));
        let mut path: Path = back.map(|node| self.key(node).to_vec()).collect();
        path.reverse();
        path.push(last.to_vec());
        path
    }

    /// Starts loading the places of these states, which are about to be looked up.
    #[inline(always)]
    pub fn prefetch(&self, successors: &Successors) {
        if self.is_large() {
            successors.iter().for_each(|next| prefetch(&self.slots[self.home(key::hash(next.key))]));
        }
    }

    /// Some time after [`prefetch`](Self::prefetch): the nodes that these states probably have, or the root, to load those too.
    #[inline]
    pub(crate) fn likely_twins(&self, successors: &Successors) -> impl Iterator<Item = Node> {
        successors.iter().filter(|_| self.is_large()).map(|next| {
            let hash = key::hash(next.key);
            let number = (self.slots[self.home(hash)] ^ self.tag(hash)).wrapping_sub(1);
            Node(if (number as usize) < self.len() { number } else { 0 })
        })
    }

    /// Starts loading a node that is about to be read.
    #[inline]
    pub fn prefetch_node(&self, node: Node) {
        prefetch(&self.record(node)[KEY]);
    }

    /// Whether the table has outgrown the processor's cache, and is read at random, so that prefetching pays.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.slots.len() > FITS_IN_CACHE
    }

    /// The node that a node was reached from. The root is its own.
    #[inline(always)]
    pub fn parent(&self, node: Node) -> Node {
        Node(self.record(node)[PARENT])
    }

    /// Marks a node as expanded, until it is rerouted. Returns false if it already was.
    #[inline(always)]
    pub fn close(&mut self, node: Node) -> bool {
        let cost = &mut self.record_mut(node)[COST];
        std::mem::replace(cost, *cost | CLOSED) & CLOSED == 0
    }

    /// Whether a node has been [closed](Self::close).
    #[inline(always)]
    pub fn is_closed(&self, node: Node) -> bool {
        self.record(node)[COST] & CLOSED != 0
    }

    /// Marks every node as not yet expanded.
    pub fn reopen_all(&mut self) {
        (0..self.len()).for_each(|index| self.record_mut(Node(index as u32))[COST] &= !CLOSED);
    }

    /// The number of states.
    #[inline]
    pub fn len(&self) -> usize {
        self.numbered.as_ref().map_or(self.records.len(), |numbered| numbered.records().len())
    }

    /// Whether it holds no state.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The node that was added at this place, counting from 0.
    #[inline]
    pub fn node(&self, index: usize) -> Option<Node> {
        (index < self.len()).then_some(Node(index as u32))
    }

    /// Forgets every state, and keeps the memory.
    pub fn clear(&mut self) {
        self.numbered.iter_mut().for_each(Numbered::clear);
        self.slots.fill(0);
        self.records.truncate(0);
        self.lease.hold_states(0);
    }

    #[inline(always)]
    fn record(&self, node: Node) -> &[Word] {
        match &self.numbered {
            Some(numbered) => &numbered.records()[node.index()],
            None => self.records.get(node.index()),
        }
    }

    #[inline(always)]
    fn record_mut(&mut self, node: Node) -> &mut [Word] {
        match &mut self.numbered {
            Some(numbered) => numbered.record_mut(node),
            None => self.records.get_mut(node.index()),
        }
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    #[inline]
    fn tag(&self, hash: u64) -> Word {
        (hash >> 32) as Word & !((self.slots.len() - 1) as Word)
    }

    /// The state's node, or else the slot where it belongs.
    #[inline(always)]
    fn probe(&self, key: &[Word], hash: u64) -> Result<Node, usize> {
        let (slots, tag, mut at) = (&*self.slots, self.tag(hash), self.home(hash));
        while slots[at] != 0 {
            let number = slots[at] ^ tag;
            if (number as usize) < slots.len()
                && key::same(&self.records.get(number as usize - 1)[KEY..], key)
            {
                return Ok(Node(number - 1));
            }
            at = (at + 1) & (slots.len() - 1);
        }
        Err(at)
    }

    /// Rebuilds the index from the records, so the old and the new one are never held together.
    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        const AHEAD: usize = 16;
        let (meter, size) = (
            self.lease.meter().clone(),
            self.slots.len() * if self.slots.len() < FITS_IN_CACHE { 4 } else { 2 },
        );
        if size as u64 > 1 << Word::BITS {
            return Err(Limit::Memory);
        }
        self.slots = Block::empty(&meter);
        (self.slots, self.capacity) = (Block::new(size, &meter)?, capacity(size));
        for index in 0..self.len() {
            let ahead = Node((index + AHEAD).min(self.len() - 1) as u32);
            prefetch(&self.slots[self.home(key::hash(self.key(ahead)))]);
            let hash = key::hash(self.key(Node(index as u32)));
            let mut at = self.home(hash);
            while self.slots[at] != 0 {
                at = (at + 1) & (size - 1);
            }
            self.slots[at] = self.tag(hash) | (index as Word + 1);
            if index % 0x1_0000 == 0xffff {
                meter.check_time()?;
            }
        }
        Ok(())
    }
}
