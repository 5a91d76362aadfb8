//! A state as a picture, for a convolutional network.

use crate::search::cost::Cost;

/// Draws the states of one instance on its grid. It must not search: nothing here is counted.
///
/// Training turns and mirrors the grid, so no plane and no value may depend on a direction.
pub trait Planes<S: ?Sized>: Send + Sync {
    /// The row and column of each cell that is not wall, at most 65,535 of them. The other methods
    /// know a cell by its place in this list.
    fn cells(&self) -> Vec<[u16; 2]>;

    /// Writes a byte for each cell and plane, with a cell's planes together. The picture comes as all
    /// zeros, and the network reads 255 as 1.
    fn draw(&self, state: &S, picture: &mut [u8]);

    /// Writes a move's values, which should be near 1 in size, and returns the three cells that tell
    /// most about it. For a push they are where the player stands, the piece, and where that goes.
    fn describe(&self, from: &S, to: &S, cost: Cost, values: &mut [f32]) -> [u16; 3];
}

/// The names of what a puzzle's [`Planes`] write, in their order.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// Of a cell.
    pub planes: &'static [&'static str],
    /// Of a move.
    pub values: &'static [&'static str],
}
