//! From written symbols to a board that can be played.

use crate::input::Record;
use crate::puzzles::tic_tac_go::rules::board::{Board, Cell, SIDE};
use crate::puzzles::tic_tac_go::rules::replay::Game;

pub(super) type Rows = Vec<Vec<Cell>>;

/// The characters of a text that stand for cells: all but spacing, separators, quotes and guards.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '|' | '/' | '"' | '\''))
}

pub(super) fn cell(symbol: char) -> Result<Cell, String> {
    Cell::from_symbol(symbol).ok_or_else(|| {
        format!(
            "{symbol:?} is not a cell; use W for wall, - for floor, the letters X and O, and P for the player"
        )
    })
}

pub(super) fn row(text: &str) -> Result<Vec<Cell>, String> {
    symbols(text).map(cell).collect()
}

/// Adds a row that must be as long as those before it.
pub(super) fn push_row(rows: &mut Rows, text: &str) -> Result<(), String> {
    let row = row(text)?;
    if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
        return Err(format!(
            "row {} has {} cells, but row 1 has {}; write every cell, with W for wall and - for floor",
            rows.len() + 1,
            row.len(),
            first.len(),
        ));
    }
    rows.push(row);
    Ok(())
}

/// Reads a whole board: rows with `/` or line ends between them, or else cells in one run.
pub(super) fn board(text: &str, width: Option<usize>, height: Option<usize>) -> Result<Rows, String> {
    if text.trim().contains(['/', '\n']) {
        let mut rows = Vec::new();
        for row in text.split(['/', '\n']).filter(|row| symbols(row).next().is_some()) {
            push_row(&mut rows, row)?;
        }
        return Ok(rows);
    }
    let cells = row(text)?;
    let count = cells.len();
    let (width, height) = match (width, height) {
        (Some(width), Some(height)) => (width, height),
        (Some(width), None) => (width, count.div_ceil(width)),
        (None, Some(height)) => (count.div_ceil(height), height),
        (None, None) if count > 0 && count.isqrt().pow(2) == count => (count.isqrt(), count.isqrt()),
        (None, None) => {
            return Err(format!(
                "{count} cells make no square; put / between the rows, or give `width` and `height`"
            ));
        }
    };
    if count == 0 || width * height != count {
        return Err(format!(
            "the board has {count} cells, but {width} wide and {height} high needs {}; correct the cells or the size",
            width * height,
        ));
    }
    Ok(cells.chunks(width).map(<[Cell]>::to_vec).collect())
}

pub(super) fn record(line: usize, rows: &[Vec<Cell>]) -> Result<Record<Board>, String> {
    let mut record = Record::new(line, Board::from_rows(rows)?);
    if Game::new(&record.instance).is_lost() {
        return Err("the board starts with three Xs in a line, so it is already lost; move one".into());
    }
    let warning = "the board has fewer than two Os besides the player, so it cannot be won";
    record.warnings.extend((record.instance.os.count_ones() < 2).then(|| warning.into()));
    Ok(record)
}

/// Whether a text has more cells than one row can.
pub(super) fn is_longer_than_a_row(text: &str) -> bool {
    symbols(text).nth(*SIDE.end()).is_some()
}

/// Whether so many players could be one a board, give or take a slip, and so are not balls of a colour `p`.
pub(super) fn are_few_players(players: usize, cells: usize) -> bool {
    players <= 1 + cells / SIDE.start().pow(2)
}
