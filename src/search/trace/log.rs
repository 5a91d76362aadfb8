//! The states whose successors a run has listed, in order, as words in a file.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use super::pages::Scratch;
use crate::search::{Cost, Successor, Word};

/// What a strategy has said of an expansion.
pub(super) struct Announcement {
    pub parent: Option<Vec<Word>>,
    pub g: Cost,
    pub priority: f64,
}

/// Who searches, and in which graph. Equal keys are one state only to one owner.
#[derive(Clone, Copy, Default)]
pub(super) struct Owner {
    pub member: Option<usize>,
    pub graph: usize,
}

/// A state whose successors were listed. They follow it in the log.
pub(super) struct Entry {
    pub owner: Owner,
    pub key: Vec<Word>,
    /// For the case that no other state has listed it, or that it `is_lazy`.
    pub estimate: Cost,
    /// Whether it was estimated only when it was expanded.
    pub is_lazy: bool,
    /// If not, it is a state of a solution, with the next one as its successor.
    pub is_expansion: bool,
    pub announced: Option<Announcement>,
}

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
        let Entry { owner: Owner { member, graph }, key, estimate, is_lazy, is_expansion, announced } = entry;
        let is_announced = announced.is_some();
        let Announcement { parent, g, priority } =
            announced.unwrap_or(Announcement { parent: None, g: 0, priority: 0.0 });
        let parent = parent.unwrap_or_default();
        self.words.clear();
        self.words.extend(key.iter().chain(&parent));
        for next in successors {
            self.words.extend([next.cost, next.h, next.goal.into()].iter().chain(next.key));
        }
        let [low, high]: [Word; 2] = bytemuck::cast(priority);
        let sizes = [self.words.len(), key.len(), parent.len()].map(|size| size as Word);
        let owner = [member.map_or(0, |index| index + 1), graph].map(|number| number as Word);
        let facts = [estimate, is_lazy.into(), is_expansion.into(), is_announced.into(), g, low, high];
        (self.entries, self.longest_key) = (self.entries + 1, self.longest_key.max(key.len()));
        for words in [&sizes[..], &owner, &facts, &self.words] {
            self.file.write_all(bytemuck::cast_slice(words))?;
        }
        Ok(())
    }

    /// Gives `take` each entry with its successors.
    pub fn read(
        &mut self,
        mut take: impl FnMut(Entry, &[Successor<'_>]) -> io::Result<()>,
    ) -> io::Result<()> {
        self.file.rewind()?;
        let mut file = BufReader::with_capacity(1 << 16, self.file.get_mut());
        for _ in 0..self.entries {
            let [words, key_words, parent_words] = read_words(&mut file)?;
            let [member, graph] = read_words(&mut file)?;
            let [estimate, is_lazy, is_expansion, is_announced, g, low, high] = read_words(&mut file)?;
            self.words.resize(words as usize, 0);
            file.read_exact(bytemuck::cast_slice_mut(&mut self.words))?;
            let (key, rest) = self.words.split_at(key_words as usize);
            let (parent, successors) = rest.split_at(parent_words as usize);
            let announced = (is_announced == 1).then(|| Announcement {
                parent: (!parent.is_empty()).then(|| parent.to_vec()),
                g,
                priority: bytemuck::cast([low, high]),
            });
            let owner = Owner { member: (member as usize).checked_sub(1), graph: graph as usize };
            let entry = Entry {
                owner,
                key: key.to_vec(),
                estimate,
                is_lazy: is_lazy == 1,
                is_expansion: is_expansion == 1,
                announced,
            };
            let successor = |edge| {
                let (head, key) = <[Word]>::split_at(edge, 3);
                // The log keeps only what a trace shows.
                Successor { cost: head[0], h: head[1], goal: head[2] == 1, key, action: 0 }
            };
            take(entry, &successors.chunks(3 + key.len()).map(successor).collect::<Vec<_>>())?;
        }
        Ok(())
    }
}

fn read_words<const N: usize>(file: &mut impl Read) -> io::Result<[Word; N]> {
    let mut words = [0; N];
    file.read_exact(bytemuck::cast_slice_mut(&mut words)).map(|()| words)
}
