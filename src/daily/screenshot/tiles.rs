//! Light, square patches that may be tiles. It is enough to find some: the lattice leads to the rest.

use std::collections::VecDeque;

use image::RgbImage;

use super::colour::Colour;

/// In pixels. Below this, the player's eyes are lost.
const MIN_SIDE: f32 = 15.0;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub centre: [f32; 2],
    pub side: f32,
}

pub(super) fn find(picture: &RgbImage) -> Vec<Tile> {
    let mut seen = vec![false; picture.len() / 3];
    let mut claim = |(x, y)| {
        let colour = Colour::from(*picture.get_pixel_checked(x, y)?);
        let seen = &mut seen[y as usize * picture.width() as usize + x as usize];
        (colour.is_light() && !std::mem::replace(seen, true)).then_some((x, y))
    };
    // The light patch around a pixel, if it is new and shaped like a tile.
    let tile_at = |(x, y, _)| {
        let mut queue = VecDeque::from([claim((x, y))?]);
        let (mut low, mut high, mut area, mut golden) = ([x, y], [x, y], 0, 0);
        while let Some((x, y)) = queue.pop_front() {
            (low, high) = ([low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]);
            area += 1;
            golden += u32::from(Colour::from(picture[(x, y)]).is_golden());
            let neighbours = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            queue.extend(neighbours.into_iter().filter_map(&mut claim));
        }
        let [width, height] = [0, 1].map(|axis| (high[axis] - low[axis] + 1) as f32);
        let side = (width + height) / 2.0;
        // An X takes up two fifths of its tile, and an O leaves about a third of it golden.
        let is_tile = side >= MIN_SIDE
            && (width - height).abs() < 1.0 + 0.05 * side
            && area as f32 > 0.45 * side * side
            && 6 * golden > area;
        is_tile.then(|| Tile { centre: [0, 1].map(|axis| (low[axis] + high[axis]) as f32 / 2.0), side })
    };
    let golden = picture.enumerate_pixels().filter(|&(_, _, &pixel)| Colour::from(pixel).is_golden());
    golden.filter_map(tile_at).collect()
}
