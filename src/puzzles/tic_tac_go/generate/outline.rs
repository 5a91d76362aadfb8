//! The floor of a new board: a rectangle less a few bars, bends and blocks of wall, often symmetric.

use crate::puzzles::dice::Dice;
use crate::puzzles::tic_tac_go::rules::{Cells, Direction};

/// A board's width and height.
pub(super) type Size = (usize, usize);

#[derive(Clone, Copy)]
enum Symmetry {
    None,
    LeftRight,
    UpDown,
    FourWay,
    HalfTurn,
    Diagonal,
}

/// A floor that is all in one piece and reaches each of the four sides.
pub(super) fn floor(size @ (width, height): Size, dice: &mut Dice) -> Cells {
    use Symmetry::*;
    let symmetry = dice.pick(&[None, None, None, None, None, LeftRight, UpDown, FourWay, HalfTurn, Diagonal]);
    let percent = dice.pick(&[0, 6, 8, 9, 10, 12, 14, 16, 19, 25]);
    let least = width * height * (100 - percent) / 100;
    let mut floor = rectangle(0, 0, size);
    for _ in 0..8 {
        let less = floor - symmetry.complete(wall(size, dice) & floor, size);
        if less.len() >= least && is_whole(less, size) {
            floor = less;
        }
    }
    floor
}

/// The cells that are on none of a floor's four sides.
pub(super) fn interior(floor: Cells) -> Cells {
    let columns = floor.0.to_le_bytes().into_iter().fold(0, |columns, row| columns | row);
    rectangle(1, 1, (columns.ilog2() as usize - 1, floor.0.ilog2() as usize / 8 - 1))
}

fn wall((width, height): Size, dice: &mut Dice) -> Cells {
    if dice.one_in(7) {
        let cut = (dice.between(1, width / 3), dice.between(1, height / 3));
        return rectangle(dice.pick(&[0, height - cut.1]), dice.pick(&[0, width - cut.0]), cut);
    }
    // Most walls stand clear of the edge, where they make the Os go round.
    let margin = usize::from(!dice.one_in(5)) + usize::from(width.min(height) > 5 && dice.one_in(2));
    let (row, column) = (dice.between(margin, height - 1 - margin), dice.between(margin, width - 1 - margin));
    if dice.one_in(8) {
        return rectangle(row.min(height - 2), column.min(width - 2), (2, 2));
    }
    let (mut end, mut direction) = (rectangle(row, column, (1, 1)), dice.pick(&Direction::ALL));
    let mut wall = end;
    for _ in 0..dice.between(0, 3) {
        end = end.step(direction);
        wall |= end;
        if dice.one_in(4) {
            direction = dice.pick(&[direction.across(), direction.across().opposite()]);
        }
    }
    wall
}

impl Symmetry {
    /// These cells and their images.
    fn complete(self, cells: Cells, (width, height): Size) -> Cells {
        cells.iter().map(usize::from).fold(cells, |all, cell| {
            let (row, column) = (cell / 8, cell % 8);
            let (far_row, far_column) = (height - 1 - row, width - 1 - column);
            let at = |row, column| rectangle(row, column, (1, 1));
            all | match self {
                Self::None => Cells::NONE,
                Self::LeftRight => at(row, far_column),
                Self::UpDown => at(far_row, column),
                Self::FourWay => at(row, far_column) | at(far_row, column) | at(far_row, far_column),
                Self::Diagonal if width == height => at(column, row),
                Self::Diagonal | Self::HalfTurn => at(far_row, far_column),
            }
        })
    }
}

fn is_whole(floor: Cells, (width, height): Size) -> bool {
    let (across, down) = ((width, 1), (1, height));
    let sides = [(0, 0, across), (height - 1, 0, across), (0, 0, down), (0, width - 1, down)];
    sides.into_iter().all(|(row, column, size)| (floor & rectangle(row, column, size)).any())
        && Cells::only(floor.first()).flood(floor) == floor
}

fn rectangle(top: usize, left: usize, (width, height): Size) -> Cells {
    Cells((top..top + height).map(|row| ((1 << width) - 1) << (8 * row + left)).sum())
}
