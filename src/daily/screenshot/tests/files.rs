use std::io::Cursor;

use image::{ImageEncoder, ImageFormat};

use super::super::decode::decode;
use super::look_alike::draw;
use super::*;

const BOARD: &str = "P-O-/-X-W/O--X";

fn saved(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    draw(BOARD, 30).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn png_jpeg_and_webp_give_the_same_board() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        assert_eq!(outcome(&decode(&saved(format)).unwrap().unwrap()).as_deref(), Ok(BOARD));
    }
}

#[test]
fn a_picture_stored_on_its_side_is_turned_upright() {
    let turn_clockwise = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&draw(BOARD, 30))).unwrap();
    assert_eq!(outcome(&decode(&bytes).unwrap().unwrap()).as_deref(), Ok(BOARD));
}

#[test]
fn a_picture_that_is_huge_or_cut_short_or_heic_is_refused_with_the_cause() {
    let mut bytes = saved(ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[10_000u16.to_be_bytes(), 10_001u16.to_be_bytes()].concat());
    for (bytes, cause) in [
        (&bytes[..], "10001 × 10000 pixels, over the limit of 100 megapixels"),
        (&saved(ImageFormat::Png)[..200], "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC pictures cannot be read; convert it to PNG or JPEG"),
    ] {
        assert!(decode(bytes).unwrap().unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn text_is_no_picture_even_if_it_starts_like_one() {
    for text in ["", BOARD, "BMW colours\nred blue", "P1 level"] {
        assert!(decode(text.as_bytes()).is_none(), "{text}");
    }
}
