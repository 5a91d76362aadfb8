//! What a convolutional network is shown of a state and its moves.

use std::sync::Arc;

use super::network::Grid;
use crate::search::{Legend, Planes, Successor, Word};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub grid: Arc<Grid>,
    pub picture: Vec<u8>,
    /// By move.
    pub cells: Vec<[u16; 3]>,
    /// Those of each move in turn.
    pub values: Vec<f32>,
}

/// Makes the scenes of one instance.
pub(crate) struct Camera {
    planes: Box<dyn Planes>,
    legend: Legend,
    grid: Arc<Grid>,
}

impl Camera {
    pub fn new(planes: Box<dyn Planes>, legend: Legend) -> Self {
        Self { grid: Arc::new(Grid::new(planes.cells())), planes, legend }
    }

    pub fn cells(&self) -> usize {
        self.grid.cells.len()
    }

    pub fn draw(&self, key: &[Word], scene: &mut Scene) {
        scene.grid.clone_from(&self.grid);
        scene.picture.clear();
        scene.picture.resize(self.cells() * self.legend.planes.len(), 0);
        self.planes.draw(key, &mut scene.picture);
    }

    /// Replaces the scene's moves.
    pub fn describe<'a>(&self, from: &[Word], moves: impl Iterator<Item = Successor<'a>>, scene: &mut Scene) {
        scene.cells.clear();
        scene.values.clear();
        for next in moves {
            let start = scene.values.len();
            scene.values.resize(start + self.legend.values.len(), 0.0);
            scene.cells.push(self.planes.describe(from, next.key, next.cost, &mut scene.values[start..]));
        }
    }
}
