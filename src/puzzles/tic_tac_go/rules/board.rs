//! A board as it starts.

use std::ops::RangeInclusive;

/// How many cells a board may have each way.
pub(crate) const SIDE: RangeInclusive<usize> = 3..=8;

/// What stands in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Wall,
    Floor,
    X,
    O,
    Player,
}

impl Cell {
    /// Reads any of a cell's spellings.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'W' | '#' | 'B' => Some(Self::Wall),
            '-' | '.' => Some(Self::Floor),
            'X' => Some(Self::X),
            'O' => Some(Self::O),
            'P' | 'U' | '@' => Some(Self::Player),
            _ => None,
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Wall => 'W',
            Self::Floor => '-',
            Self::X => 'X',
            Self::O => 'O',
            Self::Player => 'P',
        }
    }
}

/// A Tic Tac Go board in its starting position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) width: u8,
    pub(crate) height: u8,
    /// Every cell that is not wall. Here and below, a cell is bit `8 * row + column`.
    pub(crate) floor: u64,
    pub(crate) xs: u64,
    /// The Os other than the player.
    pub(crate) os: u64,
    pub(crate) player: u8,
}

impl Board {
    /// Builds a board from rows of one length, or says why they are none.
    pub(crate) fn from_rows(rows: &[Vec<Cell>]) -> Result<Self, String> {
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        if !SIDE.contains(&width) || !SIDE.contains(&height) {
            return Err(format!(
                "the board is {width} wide and {height} high; it must be 3 to 8 cells each way"
            ));
        }
        let cells = |wanted: Cell| {
            let places = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
            places
                .filter(|&(row, column)| rows[row][column] == wanted)
                .map(|(row, column)| 1 << (8 * row + column))
                .sum::<u64>()
        };
        let (xs, os, players) = (cells(Cell::X), cells(Cell::O), cells(Cell::Player));
        if players.count_ones() != 1 {
            return Err(format!("found {} players; a board has exactly one P", players.count_ones()));
        }
        let floor = cells(Cell::Floor) | xs | os | players;
        Ok(Self {
            width: width as u8,
            height: height as u8,
            floor,
            xs,
            os,
            player: players.trailing_zeros() as u8,
        })
    }

    /// The cells, row by row.
    pub(crate) fn rows(&self) -> Vec<Vec<Cell>> {
        let cell = |index: u8| match 1u64 << index {
            _ if index == self.player => Cell::Player,
            bit if self.xs & bit != 0 => Cell::X,
            bit if self.os & bit != 0 => Cell::O,
            bit if self.floor & bit != 0 => Cell::Floor,
            _ => Cell::Wall,
        };
        (0..self.height).map(|row| (0..self.width).map(|column| cell(8 * row + column)).collect()).collect()
    }

    /// Its width and height.
    pub(crate) fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    /// The cells in one run, row by row, as `W`, `-`, `X`, `O` and `P`.
    pub(crate) fn symbols(&self) -> String {
        self.rows().into_iter().flatten().map(Cell::symbol).collect()
    }

    /// One record of a JSON Lines dataset, without its line end.
    pub(crate) fn to_json(&self, id: &str) -> String {
        let (Self { width, height, .. }, id) = (self, serde_json::json!(id));
        format!(r#"{{"id":{id},"width":{width},"height":{height},"puzzle":"{}"}}"#, self.symbols())
    }

    /// Reads rows separated by white space or `/`.
    #[cfg(test)]
    pub(crate) fn from_grid(grid: &str) -> Self {
        let rows: Vec<Vec<Cell>> = (grid.replace('/', " ").split_whitespace())
            .map(|row| row.chars().map(|symbol| Cell::from_symbol(symbol).unwrap()).collect())
            .collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged grid: {grid}");
        Self::from_rows(&rows).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_bit_eight_times_row_plus_column() {
        let board = Board::from_grid("W-XO P--O WWWW");
        let expected = Board { width: 4, height: 3, floor: 0x0f0e, xs: 0x0004, os: 0x0808, player: 8 };
        assert_eq!(board, expected);
        assert_eq!(board.to_json("a\""), r#"{"id":"a\"","width":4,"height":3,"puzzle":"W-XOP--OWWWW"}"#);
    }
}
