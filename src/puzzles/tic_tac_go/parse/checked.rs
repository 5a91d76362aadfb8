//! From rows of cells to a board that can be played.

use crate::input::Record;
use crate::puzzles::tic_tac_go::rules::board::{Board, Cell};
use crate::puzzles::tic_tac_go::rules::replay::Game;

pub(super) fn record(line: usize, rows: &[Vec<Cell>]) -> Result<Record<Board>, String> {
    let mut record = Record::new(line, Board::from_rows(rows)?);
    if Game::new(&record.instance).is_lost() {
        return Err("the board starts with three Xs in a line, so it is already lost; move one".into());
    }
    if record.instance.os.count_ones() < 2 {
        record
            .warnings
            .push("the board has fewer than two Os besides the player, so it cannot be won".into());
    }
    Ok(record)
}
