//! Where the pieces and the player stand, and the rules of a push.

use super::board::Board;
use super::cells::{Cell, Cells, Direction};
use crate::search::{Action, Word};

/// A moment of play. A cell's number is `8 × row + column`, and a set of cells has that bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) xs: Cells,
    pub(crate) os: Cells,
    pub(crate) player: Cell,
}

/// A walk and the push that ends it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(crate) struct Push {
    /// The cells of the piece.
    from: Cell,
    to: Cell,
    pub keys: u8,
    /// A lower bound on the keys after it.
    pub left: u8,
}

impl Push {
    #[inline(always)]
    pub fn new(stand: Cell, direction: Direction, keys: u8) -> Self {
        let from = direction.of(stand);
        Self { from, to: direction.of(from), keys, left: 0 }
    }

    #[inline(always)]
    pub fn action(self) -> Action {
        Position::push_action(self.from, self.to)
    }
}

impl Position {
    /// The action of every walk that pushes nothing.
    pub const WALK: Action = 0;

    /// The cells of the Xs.
    pub fn xs(&self) -> u64 {
        self.xs.0
    }

    /// The cells of the Os, without the player.
    pub fn os(&self) -> u64 {
        self.os.0
    }

    /// The player's cell.
    pub fn player(&self) -> u8 {
        self.player
    }

    /// The action of pushing the piece on one cell to another. A macro goes further than the next cell.
    #[inline(always)]
    pub fn push_action(from: u8, to: u8) -> Action {
        u16::from_le_bytes([from, to]).into()
    }

    #[inline(always)]
    pub(crate) fn action_to(&self, next: &Self) -> Action {
        let (left, entered) = (self.pieces() - next.pieces(), next.pieces() - self.pieces());
        if left.any() { Self::push_action(left.first(), entered.first()) } else { Self::WALK }
    }

    #[inline(always)]
    pub(crate) const fn key_words(has_two_os: bool) -> usize {
        if has_two_os { 3 } else { 5 }
    }

    /// The Xs take two words. Two Os fit in the player's word, and any other number takes two more.
    #[inline(always)]
    pub(crate) fn pack(&self, key: &mut [Word]) {
        let &Self { xs, os, player } = self;
        let (low, high) = (xs.0 as Word, (xs.0 >> 32) as Word);
        match key {
            [a, b, c] => {
                (*a, *b, *c) =
                    (low, high, Word::from_le_bytes([player, os.first(), os.without_first().first(), 0]))
            }
            _ => key.copy_from_slice(&[low, high, player.into(), os.0 as Word, (os.0 >> 32) as Word]),
        }
    }

    #[inline(always)]
    pub(crate) fn unpack(key: &[Word]) -> Self {
        let cells = |at: usize| Cells(u64::from(key[at]) | u64::from(key[at + 1]) << 32);
        let [player, first, second, _] = key[2].to_le_bytes();
        let os = if key.len() == 3 { Cells::only(first) | Cells::only(second) } else { cells(3) };
        Self { xs: cells(0), os, player }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self) -> Cells {
        self.xs | self.os
    }

    #[inline(always)]
    pub(crate) fn is_won(&self) -> bool {
        (self.os | Cells::only(self.player)).has_line()
    }

    /// The cells that the player can walk to.
    #[inline(always)]
    pub(crate) fn region(&self, floor: Cells) -> Cells {
        Cells::only(self.player).flood(floor - self.pieces())
    }

    /// The position that stands for all those with the player in the same region: on a winning
    /// cell if the region has one, and otherwise on its lowest.
    #[inline(always)]
    pub(crate) fn representative(&self, floor: Cells) -> Self {
        let region = self.region(floor);
        let winning = region & self.os.completions();
        self.walked_to(if winning.any() { winning } else { region }.first())
    }

    /// The cells from which a push in `direction` is legal and does not lose.
    #[inline(always)]
    pub(crate) fn stands(&self, floor: Cells, direction: Direction) -> Cells {
        let (free, back) = (floor - self.pieces(), direction.opposite());
        // A pushed X leaves the cell behind it empty, so it can only line up across or ahead.
        let losing = self.xs.completions_along(direction.across()) | self.xs.after_two(back);
        let movable = (self.os & free.step(back)) | (self.xs & (free - losing).step(back));
        movable.step(back) & free
    }

    /// The position after a push from one of the [`stands`](Self::stands).
    #[inline(always)]
    pub(crate) fn pushed(&self, stand: Cell, direction: Direction) -> Self {
        self.after(Push::new(stand, direction, 1))
    }

    #[inline(always)]
    pub(crate) fn after(&self, Push { from, to, .. }: Push) -> Self {
        let moved = Cells::only(from) | Cells::only(to);
        let moved_x = std::hint::select_unpredictable(self.xs.has(from), moved, Cells::NONE);
        Self { xs: self.xs ^ moved_x, os: self.os ^ moved ^ moved_x, player: from }
    }

    #[inline(always)]
    pub(crate) fn walked_to(&self, player: Cell) -> Self {
        Self { player, ..*self }
    }
}

impl Board {
    /// The cells that are not wall, as a set like those of a [`Position`].
    pub fn floor(&self) -> u64 {
        self.floor
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        Position { xs: Cells(self.xs), os: Cells(self.os), player: self.player }
    }
}
