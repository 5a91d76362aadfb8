mod drawn;
mod files;
mod look_alike;
mod real;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::lattice::{NO_BOARD, SEVERAL_BOARDS};
use super::read;

/// Colours of dialogs, fingers and stickers, with near misses of wood, tile and ink among them.
const PATCHES: [[u8; 3]; 12] = [
    [255, 255, 255],
    [0, 0, 0],
    [110, 110, 110],
    [40, 90, 220],
    [200, 40, 40],
    [224, 172, 140],
    [141, 85, 60],
    [139, 69, 19],
    [160, 82, 45],
    [255, 165, 0],
    [240, 220, 90],
    [130, 58, 7],
];

/// The rows with `/` between them, or the refusal.
fn outcome(picture: &RgbImage) -> Result<String, String> {
    read(picture).map(|grid| grid.rows.join("/")).map_err(|refusal| refusal.to_string())
}

/// The grid that a refusal offers for correction.
fn doubts(picture: &RgbImage) -> String {
    outcome(picture).unwrap_err().split('\'').nth(1).expect("it has doubts").into()
}

fn scaled(picture: &RgbImage, factor: f32) -> RgbImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side as f32 * factor).round() as u32);
    imageops::resize(picture, width, height, FilterType::Triangle)
}

fn cropped(picture: &RgbImage, [left, top, right, bottom]: [u32; 4]) -> RgbImage {
    imageops::crop_imm(picture, left, top, right - left, bottom - top).to_image()
}

fn patched(picture: &RgbImage, [left, top, right, bottom]: [u32; 4], colour: [u8; 3]) -> RgbImage {
    let mut picture = picture.clone();
    let patch = RgbImage::from_pixel(right - left, bottom - top, Rgb(colour));
    imageops::replace(&mut picture, &patch, left.into(), top.into());
    picture
}

fn compressed(picture: &RgbImage, quality: u8) -> RgbImage {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(picture).unwrap();
    super::decode::decode(&bytes).unwrap().unwrap()
}
