//! The states whose successors a run has listed, in order, as words in a file.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use super::pages::Scratch;
use crate::search::key::Word;
use crate::search::successors::{Cost, Successor};

/// What a strategy has said of an expansion.
pub(super) struct Announcement {
    pub parent: Option<Vec<Word>>,
    pub g: Cost,
    pub priority: f64,
}

/// A state whose successors were listed. They follow it in the log.
pub(super) struct Entry {
    pub member: Option<usize>,
    pub key: Vec<Word>,
    /// For the case that no other state has listed it.
    pub estimate: Cost,
    /// If not, it is a state of a solution, with the next one as its successor.
    pub is_expansion: bool,
    pub announced: Option<Announcement>,
}

/// The words of an entry before its keys.
const HEAD: usize = 10;

pub(super) struct Log {
    file: BufWriter<Box<dyn Scratch>>,
    pub entries: usize,
    pub longest_key: usize,
    /// The buffer for one entry.
    words: Vec<Word>,
}

impl Log {
    pub fn new(file: Box<dyn Scratch>) -> Self {
        Self { file: BufWriter::with_capacity(1 << 16, file), entries: 0, longest_key: 0, words: Vec::new() }
    }

    pub fn append<'a>(
        &mut self,
        entry: Entry,
        successors: impl Iterator<Item = Successor<'a>>,
    ) -> io::Result<()> {
        let Entry { member, key, estimate, is_expansion, announced } = entry;
        let is_announced = announced.is_some();
        let Announcement { parent, g, priority } =
            announced.unwrap_or(Announcement { parent: None, g: 0, priority: 0.0 });
        let parent = parent.unwrap_or_default();
        self.words.clear();
        self.words.extend(key.iter().chain(&parent));
        for next in successors {
            self.words.extend([next.cost, next.h].iter().chain(next.key));
        }
        let [low, high]: [Word; 2] = bytemuck::cast(priority);
        let [words, key_words, parent_words, member] =
            [self.words.len(), key.len(), parent.len(), member.map_or(0, |index| index + 1)]
                .map(|n| n as Word);
        let [is_expansion, is_announced] = [is_expansion, is_announced].map(Word::from);
        let head: [Word; HEAD] =
            [words, key_words, parent_words, member, estimate, is_expansion, is_announced, g, low, high];
        (self.entries, self.longest_key) = (self.entries + 1, self.longest_key.max(key.len()));
        self.file.write_all(bytemuck::cast_slice(&head))?;
        self.file.write_all(bytemuck::cast_slice(&self.words))
    }

    /// Gives `take` each entry with its successors, which are not marked as goals.
    pub fn read(
        &mut self,
        mut take: impl FnMut(Entry, &mut dyn Iterator<Item = Successor<'_>>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.file.rewind()?;
        let mut file = BufReader::with_capacity(1 << 16, self.file.get_mut());
        for _ in 0..self.entries {
            let mut head = [0; HEAD];
            file.read_exact(bytemuck::cast_slice_mut(&mut head))?;
            let [words, key_words, parent_words, member, estimate, is_expansion, is_announced, g, low, high] =
                head;
            self.words.resize(words as usize, 0);
            file.read_exact(bytemuck::cast_slice_mut(&mut self.words))?;
            let (key, rest) = self.words.split_at(key_words as usize);
            let (parent, successors) = rest.split_at(parent_words as usize);
            let announced = (is_announced == 1).then(|| Announcement {
                parent: (!parent.is_empty()).then(|| parent.to_vec()),
                g,
                priority: bytemuck::cast([low, high]),
            });
            let member = (member as usize).checked_sub(1);
            let entry =
                Entry { member, key: key.to_vec(), estimate, is_expansion: is_expansion == 1, announced };
            let edges = successors.chunks(2 + key.len());
            take(
                entry,
                &mut edges.map(|edge| Successor { cost: edge[0], h: edge[1], key: &edge[2..], goal: false }),
            )?;
        }
        Ok(())
    }
}
