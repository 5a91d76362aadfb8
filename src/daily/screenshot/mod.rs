//! Boards from screenshots of the game: find the tiles, fit a lattice to them, and judge each cell.

mod cell;
mod colour;
mod decode;
mod grid;
mod lattice;
mod surroundings;
#[cfg(test)]
mod tests;
mod tiles;

use anyhow::{Context, Result, ensure};
use image::RgbImage;

use crate::input::{Source, Transcript, printable};
use grid::Grid;
use lattice::Lattice;

/// The board in a screenshot, as a line of text. `None` if the bytes are no picture.
pub(crate) fn transcribe(name: &str, bytes: &[u8]) -> Option<Result<Transcript>> {
    let grid = decode::decode(bytes)?.and_then(|picture| read(&picture));
    Some(grid.with_context(|| printable(name)).and_then(|Grid { rows, may_be_cut }| {
        let board = rows.join("/");
        ensure!(
            !may_be_cut,
            "{} ends where the tiles do, so a row or column may have been cropped away; if the board is whole, \
             give it as text: '{board}'",
            printable(name)
        );
        Ok(Transcript { source: Source::new(name, &board), seen: Some(board) })
    }))
}

/// The board in a picture, without its outer walls.
fn read(picture: &RgbImage) -> Result<Grid> {
    let lattice = Lattice::fit(picture, &tiles::find(picture))?;
    Grid::read(&lattice)
}
