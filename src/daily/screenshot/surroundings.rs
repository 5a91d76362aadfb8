//! Whether the board could go on beyond the tiles that were read: under something, or out of the frame.

use super::cell::{Cell, Kind, STEPS};
use super::colour::{Colour, Material};
use super::lattice::{Lattice, Place};

/// The most cells that a board has each way.
pub(super) const MAX_SIDE: i32 = 8;

// Distances from the centre of an outermost cell. A further tile would start at 0.54, and the slab of
// wood ends at 0.67 on a board of full size.
const SLIVER: f32 = 0.565;
const PAST_THE_GUTTER: f32 = 0.6;
const MARGIN: f32 = 0.63;
const PAST_THE_MARGIN: f32 = 0.8;

/// A rectangle of cells, with both corners inside it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub low: Place,
    pub high: Place,
}

impl Extent {
    pub fn around(places: impl IntoIterator<Item = Place>) -> Option<Self> {
        let mut places = places.into_iter();
        let first = places.next()?;
        Some(places.fold(Self { low: first, high: first }, Self::with))
    }

    pub fn with(self, place: Place) -> Self {
        Self {
            low: [0, 1].map(|i| self.low[i].min(place[i])),
            high: [0, 1].map(|i| self.high[i].max(place[i])),
        }
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        (self.low[1]..=self.high[1]).flat_map(move |y| (self.low[0]..=self.high[0]).map(move |x| [x, y]))
    }

    pub fn fits_a_board(self) -> bool {
        (0..2).all(|i| self.high[i] - self.low[i] < MAX_SIDE)
    }

    fn contains(self, place: Place) -> bool {
        (0..2).all(|i| (self.low[i]..=self.high[i]).contains(&place[i]))
    }

    /// Every cell that could share a board with these.
    pub fn reach(self) -> Self {
        Self { low: self.high.map(|i| i - MAX_SIDE + 1), high: self.low.map(|i| i + MAX_SIDE - 1) }
    }
}

/// The cells outside the tiles' extent that may hold more of the board, and whether the picture ends with the
/// tiles on all four sides, so that it cannot show whether there were more.
pub(super) fn survey(lattice: &Lattice, tiles: Extent) -> (Vec<Place>, bool) {
    let mostly = |(place, step): (Place, Place), distance, test: fn(Colour) -> bool| {
        let votes = lattice.along(place, step, distance).map(|colour| colour.is_some_and(test));
        votes.map(|vote| if vote { 1 } else { -1 }).sum::<i32>() > 0
    };
    let beyond = |(place, step): (Place, Place)| [place[0] + step[0], place[1] + step[1]];
    let mut rim: Vec<_> = tiles.places().flat_map(|place| STEPS.map(|step| (place, step))).collect();
    rim.retain(|&edge| !tiles.contains(beyond(edge)));

    // No margin on any side is a crop to the grid. On only some sides, it is a cut through the grid.
    let is_tight = !rim.iter().any(|&edge| mostly(edge, MARGIN, is_woody));
    let meets_frame = |edge| !mostly(edge, PAST_THE_MARGIN, |_| true);
    let is_framed = rim.iter().any(|&edge| meets_frame(edge));
    rim.retain(|&edge| tiles.reach().contains(beyond(edge)) && !mostly(edge, PAST_THE_GUTTER, is_woody));
    let is_unseen = is_tight && !rim.is_empty();
    // Where a crop leaves room on one side alone, something lies over that side.
    let is_covered = |edge| is_framed && !meets_frame(edge);
    rim.retain(|&edge| !is_tight || is_covered(edge) || mostly(edge, SLIVER, Colour::is_golden));

    let mut doubts: Vec<_> = rim.into_iter().map(beyond).collect();
    doubts.extend(possible_islands(lattice, tiles));
    (doubts, is_unseen)
}

/// Cells on the slab that are covered or show part of a tile, and tiles that the frame cuts through.
fn possible_islands(lattice: &Lattice, tiles: Extent) -> Vec<Place> {
    let outside = tiles.reach().places().filter(|&place| !tiles.contains(place));
    let cells: Vec<_> = outside.map(|place| (place, Cell::at(lattice, place))).collect();
    let is_all_woody = |cell: &Cell| cell.is_in_frame() && cell.share(is_woody) > 0.96;
    let slab =
        cells.iter().filter(|(_, cell)| is_all_woody(cell)).fold(tiles, |slab, (place, _)| slab.with(*place));
    let is_doubtful = |place, cell: &Cell| {
        let shows_tile = cell.share(Colour::is_golden) > 0.05;
        if !cell.is_in_frame() {
            return shows_tile;
        }
        let is_other_brown = is_all_woody(cell) && cell.kind() != Some(Kind::Wall);
        slab.contains(place) && (shows_tile || is_other_brown || cell.share(is_woody) < 0.1)
    };
    cells.iter().filter(|(place, cell)| is_doubtful(*place, cell)).map(|&(place, _)| place).collect()
}

fn is_woody(colour: Colour) -> bool {
    colour.resembles(Material::Wood)
}
