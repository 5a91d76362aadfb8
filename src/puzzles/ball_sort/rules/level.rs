//! A level as it starts, and the two rules that it can be played by.

use serde_json::json;

use crate::search::Cost;

pub(crate) const MAX_TUBES: usize = 64;
pub(crate) const MAX_CAPACITY: usize = 16;
pub(crate) const MAX_COLOURS: usize = 255;

/// How many balls a move carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
    /// The top run of one colour, as much of it as fits.
    Pour,
    /// One ball.
    Single,
}

impl Rule {
    /// The fewest moves that carry a run of so many balls.
    pub(crate) fn moves_for(self, balls: u8) -> Cost {
        match self {
            Self::Pour => balls.min(1).into(),
            Self::Single => balls.into(),
        }
    }

    /// Whether a run of so many balls takes more moves to carry than one of `others`.
    pub(crate) fn costs_more(self, balls: u8, others: u8) -> bool {
        self.moves_for(balls) > self.moves_for(others)
    }
}

/// A Ball Sort level in its starting position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub(crate) capacity: usize,
    /// Indices into `colours`, bottom first.
    pub(crate) tubes: Vec<Vec<u8>>,
    pub(crate) colours: Vec<String>,
}

impl Level {
    /// The balls that a tube holds when it is full.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The balls of each tube, bottom first, each as an index into [`colours`](Self::colours).
    pub fn tubes(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.tubes.iter().map(Vec::as_slice)
    }

    /// The names of the colours.
    pub fn colours(&self) -> &[String] {
        &self.colours
    }

    /// Each colour whose balls fill no whole tubes, with their number.
    pub(crate) fn part_filled(&self) -> impl Iterator<Item = (&str, usize)> {
        let mut counts = vec![0usize; self.colours.len()];
        self.tubes.iter().flatten().for_each(|&ball| counts[usize::from(ball)] += 1);
        let counted = self.colours.iter().map(String::as_str).zip(counts);
        counted.filter(|(_, count)| !count.is_multiple_of(self.capacity))
    }

    /// One record of a JSON Lines dataset, without its line end. It reads back with no flag.
    pub(crate) fn to_json(&self, id: &str) -> String {
        self.record(id, self.part_filled().next().is_some())
    }

    pub(crate) fn record(&self, id: &str, partial_colours: bool) -> String {
        let tubes: Vec<Vec<_>> =
            self.tubes.iter().map(|tube| tube.iter().map(|&ball| self.colour(ball)).collect()).collect();
        let flag = if partial_colours { r#""partial_colours":true,"# } else { "" };
        format!(r#"{{"id":{},"capacity":{},{flag}"tubes":{}}}"#, json!(id), self.capacity, json!(tubes))
    }

    /// The name of a ball's colour.
    pub(crate) fn colour(&self, ball: u8) -> &str {
        &self.colours[usize::from(ball)]
    }

    /// Reads tubes such as `"abab baba - -"`: a letter a ball, bottom first, with `a` as colour 0.
    #[cfg(test)]
    pub(crate) fn from_letters(capacity: usize, tubes: &str) -> Self {
        let balls = |tube: &str| tube.bytes().filter(|&ball| ball != b'-').map(|ball| ball - b'a').collect();
        let tubes: Vec<Vec<u8>> = tubes.split_whitespace().map(balls).collect();
        let colours = tubes.iter().flatten().max().map_or(0, |last| last + 1);
        Self { capacity, tubes, colours: (0..colours).map(|ball| char::from(b'a' + ball).into()).collect() }
    }
}
