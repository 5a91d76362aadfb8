//! The state table: every state that a search has reached, with the way back to the start.

use super::index::Index;
use super::node::Node;
use super::numbered::Numbered;
use crate::search::{Arena, Cost, Lease, Limit, MAX_COST, Meter, Path, Successors, Word, key, prefetch};

/// A record is these two words and then the key.
const PARENT: usize = 0;
const COST: usize = 1;
const KEY: usize = 2;

/// The top bit of a record's cost.
const CLOSED: Word = 1 << 31;

/// When a table's states reach the `stored` column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counting {
    AtOnce,
    /// When its owner says so, and when it is dropped. Counting waits for every write to memory that is under way.
    Later,
    Never,
}

/// A set of states, each with a parent and a cost from the start, charged to the run's budget. A cost above
/// [`MAX_COST`] is kept as that.
///
/// Records lie in order of arrival, and are found through an index of 4-byte slots.
pub struct StateTable {
    records: Arena,
    index: Index,
    /// The states at which the index grows.
    capacity: usize,
    lease: Lease,
    counting: Counting,
    /// In place of the records and the index, where a key is a small number.
    numbered: Option<Numbered>,
}

impl StateTable {
    /// The node of the start state.
    pub const ROOT: Node = Node(0);

    pub(crate) fn of_width(key_words: usize, is_numbered: bool, meter: &Meter) -> Self {
        Self {
            records: Arena::new(KEY + key_words, meter),
            index: Index::empty(meter),
            capacity: 0,
            lease: meter.empty_lease(),
            counting: Counting::AtOnce,
            numbered: is_numbered.then(|| Numbered::new(meter)),
        }
    }

    /// To stand where a table has been lent out.
    pub(crate) fn placeholder(meter: &Meter) -> Self {
        Self::of_width(0, false, meter)
    }

    pub(crate) fn counted(mut self, counting: Counting) -> Self {
        self.counting = counting;
        self.count_states();
        self
    }

    pub(crate) fn count_states(&mut self) {
        self.lease.hold_states(if self.counting == Counting::Never { 0 } else { self.len() });
    }

    /// Finds a state, or adds it with this parent and cost. The flag says whether it was added.
    #[inline(always)]
    pub fn insert(&mut self, key: &[Word], parent: Node, cost: Cost) -> Result<(Node, bool), Limit> {
        self.insert_hashed(key, self.hash(key), parent, cost)
    }

    /// What [`insert_hashed`](Self::insert_hashed) needs.
    #[inline(always)]
    pub(crate) fn hash(&self, key: &[Word]) -> u64 {
        if self.numbered.is_some() { 0 } else { key::hash(key) }
    }

    #[inline(always)]
    pub(crate) fn insert_hashed(
        &mut self,
        key: &[Word],
        hash: u64,
        parent: Node,
        cost: Cost,
    ) -> Result<(Node, bool), Limit> {
        let Some(numbered) = &mut self.numbered else {
            return self.probe_and_insert(key, hash, parent, cost);
        };
        if let Some(node) = numbered.find(key[0]) {
            return Ok((node, false));
        }
        let node = numbered.push([parent.0, cost.min(MAX_COST), key[0]])?;
        if self.counting == Counting::AtOnce {
            self.lease.hold_states(node.index() + 1);
        }
        Ok((node, true))
    }

    #[inline]
    fn probe_and_insert(
        &mut self,
        key: &[Word],
        hash: u64,
        parent: Node,
        cost: Cost,
    ) -> Result<(Node, bool), Limit> {
        if self.records.len() >= self.capacity {
            self.grow()?;
        }
        let slot = match self.probe(key, hash) {
            Ok(number) => return Ok((Node(number as u32), false)),
            Err(slot) => slot,
        };
        let number = self.records.push()?;
        let record = self.records.get_mut(number);
        (record[PARENT], record[COST]) = (parent.0, cost.min(MAX_COST));
        key::copy(&mut record[KEY..], key);
        self.index.enter(slot, hash, number);
        if self.counting == Counting::AtOnce {
            self.lease.hold_states(number + 1);
        }
        Ok((Node(number as u32), true))
    }

    /// The node of a state, if it has been added.
    #[inline]
    pub fn find(&self, key: &[Word]) -> Option<Node> {
        match &self.numbered {
            Some(numbered) => numbered.find(key[0]),
            None if self.is_empty() => None,
            None => self.probe(key, key::hash(key)).ok().map(|number| Node(number as u32)),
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
        let mut path = self.path_to(parent);
        path.push(last.to_vec());
        path
    }

    /// The path from the start to a stored state.
    pub(crate) fn path_to(&self, node: Node) -> Path {
        let back = std::iter::successors(Some(node), |&node| (node != Self::ROOT).then(|| self.parent(node)));
        let mut path: Path = back.map(|node| self.key(node).to_vec()).collect();
        path.reverse();
        path
    }

    /// Starts loading the places of these states, which are about to be looked up.
    #[inline(always)]
    pub fn prefetch(&self, successors: &Successors) {
        if self.is_large() {
            successors.iter().for_each(|next| self.index.prefetch(key::hash(next.key)));
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch_hash(&self, hash: u64) {
        if self.is_large() {
            self.index.prefetch(hash);
        }
    }

    /// Some time after its place is loaded: starts loading the node that a state probably has, and returns that or the root.
    #[inline(always)]
    pub(crate) fn prefetch_twin(&self, hash: u64) -> Node {
        if !self.is_large() {
            return Self::ROOT;
        }
        let number = self.index.guess(hash);
        let number = if number < self.records.len() { number } else { 0 };
        prefetch(&self.records.get(number)[KEY]);
        Node(number as u32)
    }

    /// Starts loading a node that is about to be read.
    #[inline]
    pub fn prefetch_node(&self, node: Node) {
        prefetch(&self.record(node)[KEY]);
    }

    /// Whether the table has outgrown the processor's cache, and is read at random, so that prefetching pays.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.index.is_large()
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
        self.index.clear();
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

    /// The state's number, or else the slot where it belongs.
    #[inline(always)]
    fn probe(&self, key: &[Word], hash: u64) -> Result<usize, usize> {
        self.index.find(hash, |number| {
            number < self.records.len() && key::same(&self.records.get(number)[KEY..], key)
        })
    }

    /// Rebuilds the index from the records.
    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        const STRETCH: usize = 32;
        let (records, index, meter) = (&self.records, &mut self.index, self.lease.meter());
        index.renew(meter)?;
        self.capacity = index.capacity();
        // The hashes of the records whose buckets are on their way.
        let mut hashes = [0; STRETCH];
        for number in 0..records.len() + STRETCH {
            let hash = &mut hashes[number % STRETCH];
            if let Some(earlier) = number.checked_sub(STRETCH) {
                index.enter(index.vacancy(*hash), *hash, earlier);
            }
            if number < records.len() {
                *hash = key::hash(&records.get(number)[KEY..]);
                index.prefetch(*hash);
            }
            if number % 0x1_0000 == 0xffff {
                meter.check_time()?;
            }
        }
        Ok(())
    }
}

impl Drop for StateTable {
    fn drop(&mut self) {
        self.count_states();
    }
}
