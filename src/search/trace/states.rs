//! The states of a log's entries, each with the cheapest way seen to it, for strategies that announce none.

use std::io;

use super::log::Owner;
use super::pages::{PagedArray, Scratch};
use crate::search::{Cost, Path, Word, key};

/// A record is these words and then the key, padded with zeros. The member is 0 in a vacant one, 1 outside
/// the members, and then goes by member.
const MEMBER: usize = 0;
const GRAPH: usize = 1;
const FIRST_ENTRY: usize = 2;
const NUMBER: usize = 3;
const PARENT: usize = 4;
const G: usize = 5;
const H: usize = 6;
const KEY: usize = 7;

/// For a number or a parent that a state lacks, and for its g until it is reached.
const NONE: Word = Word::MAX;

/// A state's place in the table.
#[derive(Clone, Copy)]
pub(super) struct Slot(usize);

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub parent: Option<Slot>,
    pub g: Cost,
    pub h: Cost,
}

/// An open-addressed hash table.
pub(super) struct States {
    records: PagedArray,
    slots: usize,
    numbered: u32,
}

impl States {
    pub fn new(most: usize, longest_key: usize, memory: usize, file: Box<dyn Scratch>) -> io::Result<Self> {
        let slots = most + most / 2 + 1;
        Ok(Self { records: PagedArray::new(slots, KEY + longest_key, memory, file)?, slots, numbered: 0 })
    }

    /// Adds the state of the log's entry with this index, as one that has not been reached, unless it is there.
    pub fn insert(&mut self, owner: Owner, key: &[Word], entry: u32) -> io::Result<()> {
        let (slot, is_there) = self.probe(owner, key)?;
        if !is_there {
            let record = self.records.get_mut(slot.0)?;
            record[..KEY].fill(NONE);
            (record[MEMBER], record[GRAPH], record[FIRST_ENTRY]) =
                (member(owner), owner.graph as Word, entry);
            record[KEY..][..key.len()].copy_from_slice(key);
        }
        Ok(())
    }

    pub fn find(&mut self, owner: Owner, key: &[Word]) -> io::Result<Option<Slot>> {
        self.probe(owner, key).map(|(slot, is_there)| is_there.then_some(slot))
    }

    /// The index of the log's first entry for a state.
    pub fn first_entry(&mut self, slot: Slot) -> io::Result<u32> {
        Ok(self.records.get(slot.0)?[FIRST_ENTRY])
    }

    pub fn key(&mut self, slot: Slot, key_words: usize) -> io::Result<&[Word]> {
        Ok(&self.records.get(slot.0)?[KEY..][..key_words])
    }

    /// States are numbered as they are first asked for.
    pub fn number(&mut self, slot: Slot) -> io::Result<u32> {
        if self.records.get(slot.0)?[NUMBER] == NONE {
            self.records.get_mut(slot.0)?[NUMBER] = self.numbered;
            self.numbered += 1;
        }
        Ok(self.records.get(slot.0)?[NUMBER])
    }

    pub fn way(&mut self, slot: Slot) -> io::Result<Option<Way>> {
        let record = self.records.get(slot.0)?;
        let parent = (record[PARENT] != NONE).then_some(Slot(record[PARENT] as usize));
        Ok((record[G] != NONE).then_some(Way { parent, g: record[G], h: record[H] }))
    }

    /// Takes the way if it is the cheapest so far, and its estimate in any case.
    pub fn reach(&mut self, slot: Slot, Way { parent, g, h }: Way) -> io::Result<()> {
        let record = self.records.get_mut(slot.0)?;
        if g < record[G] {
            (record[PARENT], record[G]) = (parent.map_or(NONE, |parent| parent.0 as Word), g);
        }
        record[H] = h;
        Ok(())
    }

    /// The keys on the cheapest way to a state, which are `key_words` long.
    pub fn path(&mut self, last: Slot, key_words: usize) -> io::Result<Path> {
        let (mut path, mut next) = (Path::new(), Some(last));
        while let Some(slot) = next {
            path.push(self.key(slot, key_words)?.to_vec());
            next = self.way(slot)?.and_then(|way| way.parent);
        }
        path.reverse();
        Ok(path)
    }

    /// Where the state is or belongs, and whether it is there.
    fn probe(&mut self, owner: Owner, key: &[Word]) -> io::Result<(Slot, bool)> {
        let mut at = (key::hash(key) % self.slots as u64) as usize;
        loop {
            let record = self.records.get(at)?;
            let is_owners = record[MEMBER] == member(owner) && record[GRAPH] == owner.graph as Word;
            if record[MEMBER] == 0 || is_owners && record[KEY..].starts_with(key) {
                return Ok((Slot(at), record[MEMBER] != 0));
            }
            at = (at + 1) % self.slots;
        }
    }
}

fn member(owner: Owner) -> Word {
    owner.member.map_or(1, |index| index as Word + 2)
}
