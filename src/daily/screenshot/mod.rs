//! Boards from screenshots of the game: find the tiles, fit a lattice to them, and judge each cell.

mod cell;
mod colour;
mod decode;
mod grid;
mod lattice;
mod refusal;
mod surroundings;
#[cfg(test)]
mod tests;
mod tiles;

use anyhow::{Context, Result};
use image::RgbImage;

use crate::input::{Source, Transcript, printable};
use grid::Grid;
use lattice::Lattice;
use refusal::Refusal;

/// The board in a screenshot, as a line of text. `None` if the bytes are no picture.
pub(crate) fn transcribe(name: &str, bytes: &[u8]) -> Option<Result<Transcript>> {
    let grid = decode::decode(bytes)?.and_then(|picture| read(&picture));
    Some(grid.with_context(|| printable(name)).map(|Grid { rows, may_be_cut }| {
        let board = rows.join("/");
        let warning = format!("{name} ends where the tiles do; check that no row or column was cropped away");
        let warnings = may_be_cut.then_some(warning).into_iter().collect();
        Transcript { source: Source::new(name, &board), seen: Some(board), warnings }
    }))
}

/// The board in a picture, without its outer walls.
fn read(picture: &RgbImage) -> Result<Grid, Refusal> {
    let lattice = Lattice::fit(picture, &tiles::find(picture))?;
    Grid::read(&lattice)
}
