//! The boxes and the player of a level under search.

use super::cells::{Cell, Cells};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State<const W: usize> {
    pub boxes: Cells<W>,
    pub player: Cell,
}

impl<const W: usize> State<W> {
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
    /// The boxes, in no particular order, less any that are walled off from the player.
    pub fn boxes(&self) -> &[usize] {
        &self.boxes
    }

    /// The player. Where pushes count, it may be any square that the player can walk to.
    pub fn player(&self) -> usize {
        self.player
    }
}
