//! The plane on which a trace shows where a search went.

/// A cell of a [`Terrain`]: its column and its row, both from 0 at the top left.
pub type Place = [u32; 2];

/// The ground of an instance whose states have [places](crate::search::SpaceBuilder::place). Real coordinates, such as
/// those of a road network, can be rounded to a few thousand cells each way.
#[must_use]
pub struct Terrain {
    pub(crate) size: [u32; 2],
    pub(crate) is_blocked: Box<dyn Fn(Place) -> bool>,
    pub(crate) ends: Option<[Place; 2]>,
    pub(crate) path: Vec<Place>,
}

impl Terrain {
    /// So many columns and rows. A page takes a byte and a call of `is_blocked` for each.
    pub fn new(size: [u32; 2], is_blocked: impl Fn(Place) -> bool + 'static) -> Self {
        Self { size, is_blocked: Box::new(is_blocked), ends: None, path: Vec::new() }
    }

    /// Marks the start and the goal.
    pub fn between(self, start: Place, goal: Place) -> Self {
        Self { ends: Some([start, goal]), ..self }
    }

    /// Draws a solution, as straight lines from each of these places to the next.
    pub fn with_path(self, corners: impl IntoIterator<Item = Place>) -> Self {
        Self { path: corners.into_iter().collect(), ..self }
    }
}
