//! A decision as a network is shown it.

use crate::models::{Camera, Scene};
use crate::search::{Cost, Successor, Word};

pub(super) struct Example {
    pub scene: Scene,
    /// By move. At least one is.
    pub right: Vec<bool>,
    /// The cost from here to the goal.
    pub left: Cost,
}

impl Example {
    /// Each move comes with whether it is right.
    pub fn new(camera: &Camera, from: &[Word], moves: &[(Successor<'_>, bool)], left: Cost) -> Self {
        let mut scene = Scene::default();
        camera.draw(from, &mut scene);
        camera.describe(from, moves.iter().map(|&(next, _)| next), &mut scene);
        scene.values.shrink_to_fit();
        Self { scene, right: moves.iter().map(|&(_, right)| right).collect(), left }
    }
}
