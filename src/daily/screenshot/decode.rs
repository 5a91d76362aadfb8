//! From a file's bytes to upright pixels.

use std::io::Cursor;

use anyhow::{Result, anyhow, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

const MAX_PIXELS: u64 = 100_000_000;

/// Goes by the content, since phones and chat programs misname files. `None` if it is no picture.
pub(super) fn decode(bytes: &[u8]) -> Option<Result<RgbImage>> {
    let unsupported =
        |format| Some(Err(anyhow!("{format} pictures cannot be read; convert it to PNG or JPEG")));
    match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => {
            Some(pixels(bytes, format))
        }
        Ok(ImageFormat::Avif) => unsupported("AVIF"),
        Ok(ImageFormat::Gif) => unsupported("GIF"),
        Ok(ImageFormat::Tiff) => unsupported("TIFF"),
        // Two letters are all of this format's signature, and a text may start with them too.
        Ok(ImageFormat::Bmp) if bytes.get(6..10) == Some(&[0; 4]) => unsupported("BMP"),
        _ if is_heic(bytes) => unsupported("HEIC"),
        _ => None,
    }
}

fn is_heic(bytes: &[u8]) -> bool {
    let brands = [b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf"];
    brands.iter().any(|&brand| bytes.get(4..11) == Some(brand))
}

fn pixels(bytes: &[u8], format: ImageFormat) -> Result<RgbImage> {
    let damaged =
        |error: ImageError| anyhow!("the picture is damaged ({}); save it again", error.to_string().trim());
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_PIXELS,
        "it has {width} × {height} pixels, over the limit of 100 megapixels; crop it or scale it down"
    );
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}
