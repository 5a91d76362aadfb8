//! The boxes and the player of a level under search.

use super::cells::{Cell, Cells};
use crate::search::{Action, Word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State<const W: usize> {
    pub boxes: Cells<W>,
    pub player: Cell,
}

impl<const W: usize> State<W> {
    /// A key has the player's cell in so many bits, and then a bit for each live cell.
    pub const PLAYER_BITS: usize = if W <= 64 { 12 } else { 14 };

    #[inline(always)]
    pub fn unpack(key: &[Word]) -> Self {
        let word = |index: usize| key.get(index).map_or(0, |&word| u128::from(word));
        let bits = |at: usize| {
            ((word(2 * at) | word(2 * at + 1) << 32 | word(2 * at + 2) << 64) >> Self::PLAYER_BITS) as u64
        };
        Self { boxes: Cells(std::array::from_fn(bits)), player: (key[0] % (1 << Self::PLAYER_BITS)) as Cell }
    }

    /// The cell that a box left on the way to `next`, and the one that it entered.
    pub fn push_to(&self, next: &Self) -> (Cell, Cell) {
        ((self.boxes - next.boxes).first(), (next.boxes - self.boxes).first())
    }
}

/// A position of a level, as [another crate's heuristic](crate::Heuristic) sees it, in the squares of its
/// [`Level`](crate::puzzles::sokoban::Level).
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) boxes: Vec<usize>,
    pub(crate) player: usize,
}

impl Position {
    /// The action of pushing the box on one square to the next.
    #[inline]
    pub fn push_action(from: usize, to: usize) -> Action {
        (from << 16 | to) as Action
    }

    /// The boxes, in no particular order, less any that are walled off from the player.
    pub fn boxes(&self) -> &[usize] {
        &self.boxes
    }

    /// The player. Where pushes count, it may be any square that the player can walk to.
    pub fn player(&self) -> usize {
        self.player
    }
}
