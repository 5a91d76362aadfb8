//! Sets of tubes or of colours, a bit each.

use crate::puzzles::sets::set_operator;

/// A set of numbers below 64. Iterating takes them out, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Set(pub(crate) u64);

impl Set {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);

    pub(crate) fn of(member: usize) -> Self {
        Self(1 << member)
    }

    /// The numbers greater than `member`.
    pub(crate) fn above(member: usize) -> Self {
        Self(!1 << member)
    }

    pub(crate) fn has(self, member: usize) -> bool {
        self.0 >> member & 1 != 0
    }

    pub(crate) fn insert(&mut self, member: usize) {
        self.insert_if(member, true);
    }

    pub(crate) fn insert_if(&mut self, member: usize, condition: bool) {
        self.0 |= u64::from(condition) << member;
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The set of just the lowest member, if there is one.
    pub(crate) fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

impl Iterator for Set {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let member = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(member)
    }
}

set_operator!(Set, BitAnd::bitand, |a, b| a & b);
set_operator!(Set, BitOr::bitor, |a, b| a | b);
set_operator!(Set, Sub::sub, |a, b| a & !b);
