//! The eight directions of a step.

use crate::puzzles::grid::map::Cell;

/// Numbered clockwise from the east, so the straight ones are even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction(u8);

/// A set of directions, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Directions(pub u8);

impl Direction {
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(2);
    pub const WEST: Self = Self(4);
    pub const NORTH: Self = Self(6);
    pub const STRAIGHT: [Self; 4] = [Self::EAST, Self::SOUTH, Self::WEST, Self::NORTH];

    /// That of the first step from one cell to another, with the diagonal steps first.
    #[inline(always)]
    pub fn leaving(from: Cell, to: Cell) -> Self {
        const BY_SIGNS: [u8; 9] = [5, 6, 7, 4, 0, 0, 3, 2, 1];
        Self(BY_SIGNS[(4 + 3 * (to.y - from.y).signum() + (to.x - from.x).signum()) as usize])
    }

    /// That of the straight steps that follow those, if there are any.
    #[inline(always)]
    pub fn arriving(from: Cell, to: Cell) -> Self {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let (is_vertical, is_back) = (down.abs() > across.abs(), across + down < 0);
        Self(2 * u8::from(is_vertical) + 4 * u8::from(is_back))
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 % 8)
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// Clockwise, by so many eighths of a turn.
    #[inline(always)]
    pub fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    /// The cell that lies so many steps this way.
    #[inline(always)]
    pub fn advance(self, from: Cell, steps: i32) -> Cell {
        const STEPS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        let (across, down) = STEPS[self.number()];
        Cell { x: from.x + steps * across, y: from.y + steps * down }
    }
}

impl Directions {
    pub const ALL: Self = Self(u8::MAX);

    #[inline(always)]
    pub fn has(self, direction: Direction) -> bool {
        self.0 >> direction.number() & 1 == 1
    }

    /// With one more, if it `is_in`.
    #[inline(always)]
    pub fn with(self, direction: Direction, is_in: bool) -> Self {
        Self(self.0 | u8::from(is_in) << direction.number())
    }

    #[inline(always)]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let first = (self.0 != 0).then_some(Direction(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}
