//! States as bits. Each variable has a field of as few as its values need, within one word.

use std::cmp::Reverse;

use crate::puzzles::planning::task::{Fact, Task};
use crate::search::Word;

#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    word: u32,
    shift: u32,
    mask: Word,
}

impl Field {
    #[inline(always)]
    pub fn read(self, words: &[Word]) -> u32 {
        words[self.word as usize] >> self.shift & self.mask
    }
}

pub(super) struct Layout {
    /// By variable.
    pub fields: Vec<Field>,
    pub words: usize,
}

impl Layout {
    /// The widest go first, each into the fullest word that has room.
    pub fn of(task: &Task) -> Self {
        let width =
            |variable: usize| task.variables[variable].values.len().next_power_of_two().ilog2().max(1);
        let mut variables: Vec<_> = (0..task.variables.len()).collect();
        variables.sort_by_key(|&variable| Reverse(width(variable)));
        let mut layout = Self { fields: vec![Field::default(); variables.len()], words: 0 };
        let mut by_room = vec![Vec::new(); Word::BITS as usize];
        for variable in variables {
            let width = width(variable);
            let fitting = (width..Word::BITS).find_map(|room| Some((by_room[room as usize].pop()?, room)));
            let (word, room) = fitting.unwrap_or((layout.words as u32, Word::BITS));
            layout.words = layout.words.max(word as usize + 1);
            layout.fields[variable] =
                Field { word, shift: Word::BITS - room, mask: Word::MAX >> (Word::BITS - width) };
            by_room[(room - width) as usize].push(word);
        }
        layout
    }

    pub fn values(&self, words: &[Word]) -> Vec<u32> {
        self.fields.iter().map(|field| field.read(words)).collect()
    }

    /// Of two facts about one variable, the later counts.
    pub fn facts<S: Packed>(&self, facts: impl IntoIterator<Item = Fact>) -> S::Facts {
        let mut parts: Vec<Part> = Vec::new();
        let mut placed: Vec<_> =
            facts.into_iter().map(|fact| (self.fields[fact.variable as usize], fact.value)).collect();
        placed.sort_by_key(|(field, _)| field.word);
        for (Field { word, shift, mask }, value) in placed {
            let Part { mask: known, bits, .. } = parts.pop_if(|part| part.word == word).unwrap_or_default();
            parts.push(Part {
                word,
                mask: known | mask << shift,
                bits: bits & !(mask << shift) | value << shift,
            });
        }
        S::facts(parts)
    }
}

/// What some facts say of one word.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    word: u32,
    mask: Word,
    bits: Word,
}

/// A state. One of few words is an array, on which a test or a change takes no loop.
pub(super) trait Packed: AsRef<[Word]> + Clone + Send + Sync + 'static {
    /// Values for some of the variables.
    type Facts: Send + Sync;

    /// The length of a state, if the type tells it.
    const WORDS: Option<usize>;

    fn facts(parts: Vec<Part>) -> Self::Facts;
    fn read(key: &[Word]) -> Self;
    fn has(&self, facts: &Self::Facts) -> bool;
    fn set(&mut self, facts: &Self::Facts);
}

impl<const N: usize> Packed for [Word; N] {
    /// A mask and the bits under it, for each word.
    type Facts = [(Word, Word); N];

    const WORDS: Option<usize> = Some(N);

    fn facts(parts: Vec<Part>) -> Self::Facts {
        let mut facts = [(0, 0); N];
        parts.into_iter().for_each(|part| facts[part.word as usize] = (part.mask, part.bits));
        facts
    }

    #[inline(always)]
    fn read(key: &[Word]) -> Self {
        std::array::from_fn(|word| key[word])
    }

    #[inline(always)]
    fn has(&self, facts: &Self::Facts) -> bool {
        self.iter().zip(facts).fold(0, |wrong, (word, (mask, bits))| wrong | word & mask ^ bits) == 0
    }

    #[inline(always)]
    fn set(&mut self, facts: &Self::Facts) {
        self.iter_mut().zip(facts).for_each(|(word, (mask, bits))| *word = *word & !mask | bits);
    }
}

impl Packed for Vec<Word> {
    type Facts = Vec<Part>;

    const WORDS: Option<usize> = None;

    fn facts(parts: Vec<Part>) -> Vec<Part> {
        parts
    }

    fn read(key: &[Word]) -> Self {
        key.into()
    }

    #[inline]
    fn has(&self, facts: &Vec<Part>) -> bool {
        facts.iter().all(|part| self[part.word as usize] & part.mask == part.bits)
    }

    #[inline]
    fn set(&mut self, facts: &Vec<Part>) {
        for &Part { word, mask, bits } in facts {
            self[word as usize] = self[word as usize] & !mask | bits;
        }
    }
}
