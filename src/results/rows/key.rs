//! What names a run, and the order of runs in the files.

use std::cmp::Ordering;
use std::fmt;

use crate::text::printable;

/// Ordered column by column, text in natural order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key<'a> {
    pub domain: &'a str,
    pub dataset: &'a str,
    pub instance: &'a str,
    pub strategy: &'a str,
    pub repeat: u32,
}

impl Ord for Key<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        natural_order(self.domain, other.domain)
            .then_with(|| natural_order(self.dataset, other.dataset))
            .then_with(|| natural_order(self.instance, other.instance))
            .then_with(|| natural_order(self.strategy, other.strategy))
            .then(self.repeat.cmp(&other.repeat))
    }
}

impl PartialOrd for Key<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Key<'_> {
    /// The run as messages name it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { domain, dataset, instance, strategy, repeat } = *self;
        let repeat = if repeat == 1 { String::new() } else { format!(", repeat {repeat}") };
        f.write_str(&printable(&format!("{strategy} on {instance} ({domain} / {dataset}{repeat})")))
    }
}

/// Compares runs of digits by value, so that `level-2` precedes `level-10`. Only equal texts tie.
pub(crate) fn natural_order(a: &str, b: &str) -> Ordering {
    if a == b {
        return Ordering::Equal;
    }
    pieces(a).cmp(pieces(b)).then_with(|| a.cmp(b))
}

/// Each number or other byte, as a sort key. Numbers rank where `0` does, then by their count of digits.
fn pieces(text: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
    text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| {
        if piece[0].is_ascii_digit() {
            let zeros = piece.iter().take_while(|&&digit| digit == b'0').count();
            (b'0', piece.len() - zeros, &piece[zeros..])
        } else {
            (piece[0], 0, piece)
        }
    })
}
