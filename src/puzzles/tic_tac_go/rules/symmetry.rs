//! Boards that are the same puzzle: turned, mirrored, or moved about inside their outer walls.

use super::board::{Board, SIDE};
use super::cells::{Cell, Cells};

impl Board {
    /// The board without the rows and columns of wall around it, as far as it stays 3 cells each way.
    pub(crate) fn trimmed(&self) -> Self {
        self.image(|row, column| (row, column))
    }

    /// One board that stands for this one, its rotations and its mirror images, all trimmed.
    pub(crate) fn canonical(&self) -> Self {
        let flipped = |flip: bool, place: u8| if flip { 7 - place } else { place };
        let images = (1..8).map(|bits: u8| {
            self.image(|row, column| {
                let (row, column) = (flipped(bits & 1 != 0, row), flipped(bits & 2 != 0, column));
                if bits & 4 != 0 { (column, row) } else { (row, column) }
            })
        });
        let order = |board: &Self| (board.floor, board.xs, board.os, board.player);
        images.fold(self.trimmed(), |least, image| std::cmp::min_by_key(least, image, order))
    }

    /// The board with each cell moved to another row and column of the grid, and then trimmed.
    fn image(&self, place: impl Fn(u8, u8) -> (u8, u8)) -> Self {
        let place = |cell: Cell| place(cell / 8, cell % 8);
        let (mut top, mut left, mut bottom, mut right) = (7, 7, 0, 0);
        for (row, column) in Cells(self.floor).iter().map(place) {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(column), right.max(column));
        }
        let moved = |cell: Cell| 8 * (place(cell).0 - top) + place(cell).1 - left;
        let all_moved = |cells: u64| Cells(cells).iter().map(|cell| 1 << moved(cell)).sum();
        let least = *SIDE.start() as u8;
        Self {
            width: least.max(right - left + 1),
            height: least.max(bottom - top + 1),
            floor: all_moved(self.floor),
            xs: all_moved(self.xs),
            os: all_moved(self.os),
            player: moved(self.player),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(grid: &str) -> Board {
        Board::from_grid(grid).canonical()
    }

    #[test]
    fn trimming_takes_outer_walls_only_and_leaves_three_cells_each_way() {
        let trimmed = |grid| Board::from_grid(grid).trimmed();
        assert_eq!(trimmed("WWWWW WPWO- W-WX- W-WOW"), Board::from_grid("PWO- -WX- -WOW"));
        assert_eq!(trimmed("WWWWW WPO-O WWWWW"), Board::from_grid("PO-O WWWW WWWW"));
    }

    #[test]
    fn all_eight_images_have_one_canonical_form_wherever_they_stand() {
        let images = [
            "PX-W -O-- --O-",
            "W-XP --O- -O--",
            "--O- -O-- PX-W",
            "-O-- --O- W-XP",
            "P-- XO- --O W--",
            "--P -OX O-- --W",
            "W-- --O XO- P--",
            "--W O-- -OX --P",
            "WWWWWW WWPX-W WW-O-- WW--O- WWWWWW",
        ];
        for image in images {
            assert_eq!(canonical(image), canonical(images[0]), "{image}");
        }
    }

    #[test]
    fn any_other_change_makes_another_board() {
        for other in ["OX-W -P-- --O-", "PX-- -O-- --O-", "P-XW -O-- --O-", "PX-W -O-- --X-"] {
            assert_ne!(canonical(other), canonical("PX-W -O-- --O-"), "{other}");
        }
    }
}
