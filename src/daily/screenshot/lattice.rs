//! Where the cells lie in the picture.

use std::f32::consts::TAU;

use anyhow::{Context, Result, ensure};
use image::RgbImage;
use image::imageops::interpolate_bilinear;

use super::colour::Colour;
use super::tiles::Tile;

/// A tile's side, in cells. The rest is the wooden gutter between tiles.
const TILE_SIDE: f32 = 0.916;

/// Bounds the time that a picture full of golden squares can take.
const MAX_TILES: usize = 2000;

pub(super) const NO_BOARD: &str = "found no board in the picture; take a screenshot that shows the whole grid, undimmed and \
    with cells at least 20 pixels wide";
pub(super) const SEVERAL_BOARDS: &str =
    "the picture has more tiles than fit one board of 8 × 8; crop it to one board";

/// A cell's column and row, counted from one of the tiles.
pub(super) type Place = [i32; 2];

pub(super) struct Lattice<'a> {
    picture: &'a RgbImage,
    axes: [Axis; 2],
}

#[derive(Clone, Copy)]
struct Axis {
    /// The centre of cell 0, in pixels.
    origin: f32,
    pitch: f32,
}

impl<'a> Lattice<'a> {
    /// Fits the largest group of like tiles that could share a board.
    pub fn fit(picture: &'a RgbImage, tiles: &[Tile]) -> Result<Self> {
        ensure!(tiles.len() <= MAX_TILES, SEVERAL_BOARDS);
        let alike = |anchor: Tile| {
            tiles.iter().filter(move |tile| (tile.side - anchor.side).abs() < 1.0 + 0.06 * anchor.side)
        };
        let group = |anchor: Tile| {
            let reach = 8.0 * anchor.side / TILE_SIDE;
            alike(anchor)
                .filter(move |tile| (0..2).all(|i| (tile.centre[i] - anchor.centre[i]).abs() < reach))
        };
        let anchor = *tiles.iter().max_by_key(|&&tile| group(tile).count()).context(NO_BOARD)?;
        let group: Vec<_> = group(anchor).collect();
        ensure!(alike(anchor).count() < group.len() + 3, SEVERAL_BOARDS);
        let pitch = group.iter().map(|tile| tile.side).sum::<f32>() / group.len() as f32 / TILE_SIDE;
        let axes = [0, 1].map(|axis| {
            let offsets: Vec<_> = group.iter().map(|tile| tile.centre[axis] - anchor.centre[axis]).collect();
            Axis::fit(anchor.centre[axis], &offsets, pitch)
        });
        Ok(Self { picture, axes })
    }

    /// The colour at an offset, in cells, from a cell's centre. `None` outside the frame.
    pub fn colour(&self, place: Place, offset: [f32; 2]) -> Option<Colour> {
        let size = [self.picture.width(), self.picture.height()];
        let [x, y] = [0, 1].map(|axis| {
            let Axis { origin, pitch } = self.axes[axis];
            let (pixel, last) =
                (origin + (place[axis] as f32 + offset[axis]) * pitch, size[axis] as f32 - 1.0);
            (-0.5..=last + 0.5).contains(&pixel).then(|| pixel.clamp(0.0, last))
        });
        interpolate_bilinear(self.picture, x?, y?).map(Colour::from)
    }

    /// The colours along one side of a cell, `distance` cells from its centre in the direction `step`.
    pub fn along(&self, place: Place, step: Place, distance: f32) -> impl Iterator<Item = Option<Colour>> {
        let [x, y] = step.map(|step| step as f32);
        (-6..=6).map(move |i| {
            let aside = 0.05 * i as f32;
            self.colour(place, [x * distance + y * aside, y * distance + x * aside])
        })
    }
}

impl Axis {
    /// Winds the offsets round a circle of each pitch near the guess: at the right one they pile up.
    fn fit(anchor: f32, offsets: &[f32], guess: f32) -> Self {
        let candidates = (-200..=200).map(|step| {
            let stretch = step as f32 / 2000.0;
            let pitch = guess * (1.0 + stretch);
            let angles = offsets.iter().map(|offset| (TAU * offset / pitch).sin_cos());
            let (sin, cos) = angles.fold((0.0, 0.0), |sum, angle| (sum.0 + angle.0, sum.1 + angle.1));
            // Tiles in a single line fit every pitch, and then the guess should win.
            let score = sin.hypot(cos) / offsets.len() as f32 - 0.1 * stretch * stretch;
            (score, Self { origin: anchor + sin.atan2(cos) / TAU * pitch, pitch })
        });
        candidates.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are candidates").1
    }
}
