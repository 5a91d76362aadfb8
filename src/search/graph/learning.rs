//! What a model is shown: a move as numbers, or a state as a picture. Nothing here may search, since nothing is counted.

use crate::search::{Cost, Word};

/// Describes the move from one key to another at a cost, by writing one finite number for each feature.
pub type Features = Box<dyn Fn(&[Word], &[Word], Cost, &mut [f32]) + Send + Sync>;

/// Draws the states of one instance on its grid, for a convolutional network.
///
/// Training turns and mirrors the grid, so no plane and no value may depend on a direction.
pub trait Planes: Send + Sync {
    /// The row and column of each cell that is not wall, at most 65,535 of them. The other methods
    /// know a cell by its place in this list.
    fn cells(&self) -> Vec<[u16; 2]>;

    /// Writes a byte for each cell and plane, with a cell's planes together. The picture comes as all
    /// zeros, and the network reads 255 as 1.
    fn draw(&self, key: &[Word], picture: &mut [u8]);

    /// Writes a move's values, which should be near 1 in size, and returns the three cells that tell
    /// most about it. For a push they are where the player stands, the piece, and where that goes.
    fn describe(&self, from: &[Word], to: &[Word], cost: Cost, values: &mut [f32]) -> [u16; 3];
}

/// The names of what a puzzle's [`Planes`] write, in their order.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// Of a cell.
    pub planes: &'static [&'static str],
    /// Of a move.
    pub values: &'static [&'static str],
}
