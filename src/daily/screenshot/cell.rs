//! What one cell shows. A cell is held against the game's drawing of each kind, and is of a kind only
//! if nearly all of it agrees; there is no nearest guess.

use super::colour::{Colour, Material};
use super::lattice::{Lattice, Place};

pub(super) const STEPS: [Place; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// Samples lie this far apart, in cells, and reach to just inside a tile's bevel.
const SPACING: f32 = 0.04;
const REACH: i32 = 9;

/// Samples this near to a piece's outline, in cells, may be of either side.
const BLUR: f32 = 0.05;

/// The share of samples that compression may spoil.
const SPOILT: f32 = 0.04;

/// Each with its symbol in the notation of boards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Kind {
    Wall = b'W',
    Floor = b'-',
    X = b'X',
    O = b'O',
    Player = b'P',
}

pub(super) struct Cell<'a> {
    lattice: &'a Lattice<'a>,
    place: Place,
    /// Those inside the frame.
    samples: Vec<([f32; 2], Colour)>,
}

impl<'a> Cell<'a> {
    pub fn at(lattice: &'a Lattice<'a>, place: Place) -> Self {
        let line = || (-REACH..=REACH).map(|i| i as f32 * SPACING);
        let offsets = line().flat_map(|y| line().map(move |x| [x, y]));
        let samples = offsets.filter_map(|offset| Some((offset, lattice.colour(place, offset)?))).collect();
        Self { lattice, place, samples }
    }

    /// `None` where there is any doubt.
    pub fn kind(&self) -> Option<Kind> {
        if !self.is_in_frame() {
            None
        } else if self.matches(|_| Some(Material::Wood)) {
            Some(Kind::Wall)
        } else if !self.has_gutters() {
            None
        } else if self.matches(|_| Some(Material::Tile)) {
            self.has_a_bare_middle().then_some(Kind::Floor)
        } else if self.matches(cross) {
            Some(Kind::X)
        } else if self.matches(ring) {
            self.ring_kind()
        } else {
            None
        }
    }

    pub fn is_in_frame(&self) -> bool {
        self.samples.len() == (2 * REACH as usize + 1).pow(2)
    }

    /// The share of the visible samples that pass a test.
    pub fn share(&self, test: impl Fn(Colour) -> bool) -> f32 {
        self.samples.iter().filter(|&&(_, colour)| test(colour)).count() as f32
            / self.samples.len().max(1) as f32
    }

    /// `drawing` gives the material at an offset from the centre, or `None` for any.
    fn matches(&self, drawing: fn([f32; 2]) -> Option<Material>) -> bool {
        let judged: Vec<_> =
            self.samples.iter().filter_map(|&(at, colour)| Some((drawing(at)?, colour))).collect();
        let spoilt = judged.iter().filter(|(material, colour)| !colour.resembles(*material)).count();
        let is_right_on_average = |wanted: Material| {
            let colours =
                judged.iter().filter(|(material, _)| *material == wanted).map(|&(_, colour)| colour);
            Colour::mean(colours).is_none_or(|mean| mean.is(wanted))
        };
        spoilt as f32 <= SPOILT * judged.len() as f32
            && [Material::Wood, Material::Tile, Material::Ink, Material::Chalk]
                .into_iter()
                .all(is_right_on_average)
    }

    /// A fingertip is as bright as a tile, and too small to move the mean of the whole.
    fn has_a_bare_middle(&self) -> bool {
        let middle = self.samples.iter().filter(|([x, y], _)| x.hypot(*y) < 0.18);
        Colour::mean(middle.map(|&(_, colour)| colour)).is_some_and(|mean| mean.is(Material::Tile))
    }

    /// A patch of a tile's own colour shows only by covering the wood around the tile.
    fn has_gutters(&self) -> bool {
        let is_covered = |step, distance| {
            let mean = Colour::mean(self.lattice.along(self.place, step, distance).flatten());
            mean.is_some_and(|mean| mean.is_golden() && mean.brightness() > 160.0)
        };
        !STEPS.iter().any(|&step| [0.48, 0.5, 0.52].iter().all(|&distance| is_covered(step, distance)))
    }

    /// The player has two eyes, brighter than the tile above and below them.
    fn ring_kind(&self) -> Option<Kind> {
        let brightness = |[x, y]: [f32; 2]| {
            let spot = [[0.0, 0.0], [-0.02, 0.0], [0.02, 0.0], [0.0, -0.02], [0.0, 0.02]];
            let colours =
                spot.iter().filter_map(|[dx, dy]| self.lattice.colour(self.place, [x + dx, y + dy]));
            Colour::mean(colours).map(Colour::brightness)
        };
        let face = (brightness([0.0, -0.12])? + brightness([0.0, 0.12])?) / 2.0;
        let eyes = [brightness([-0.09, 0.005])? - face, brightness([0.1, 0.005])? - face];
        if eyes.iter().all(|&eye| eye > 26.0) {
            Some(Kind::Player)
        } else {
            eyes.iter().all(|eye| eye.abs() < 20.0).then_some(Kind::O)
        }
    }
}

/// Two diagonal strokes with round ends, a little above and right of the centre.
fn cross([x, y]: [f32; 2]) -> Option<Material> {
    let (x, y) = ((x - 0.018).abs(), (y + 0.022).abs());
    let along = ((x + y) / 2.0).min(0.26);
    piece_or_tile((x - along).hypot(y - along) - 0.117, Material::Ink)
}

/// A ring, with the place of the eyes left open.
fn ring([x, y]: [f32; 2]) -> Option<Material> {
    let (x, y) = (x - 0.005, y - 0.005);
    let is_near_an_eye = (x.abs() - 0.095).hypot(y) < 0.055 + BLUR;
    piece_or_tile((x.hypot(y) - 0.311).abs() - 0.076, Material::Chalk).filter(|_| !is_near_an_eye)
}

/// `distance` is from the piece's outline, and negative inside it.
fn piece_or_tile(distance: f32, piece: Material) -> Option<Material> {
    (distance.abs() > BLUR).then_some(if distance < 0.0 { piece } else { Material::Tile })
}
