//! From a file's bytes to upright pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};

use super::Refusal;

const MAX_PIXELS: u64 = 100_000_000;

/// Goes by the content, since phones and chat programs misname files. `None` if it is no picture.
pub(super) fn decode(bytes: &[u8]) -> Option<Result<RgbImage, Refusal>> {
    let unsupported = |format| Some(Err(Refusal::Format(format)));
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

fn pixels(bytes: &[u8], format: ImageFormat) -> Result<RgbImage, Refusal> {
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(Refusal::Damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Refusal::TooLarge { width, height });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(Refusal::Damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}
