//! Pictures in the game's style, drawn from nothing.

use image::{Rgb, RgbImage};

/// Cells between the frame and the 8 × 8 field.
const BORDER: f32 = 1.0;

/// Draws rows, with `/` between them, from the top left of the field.
pub fn draw(board: &str, pitch: u32) -> RgbImage {
    let rows: Vec<_> = board.split('/').map(str::as_bytes).collect();
    RgbImage::from_fn(10 * pitch, 10 * pitch, |x, y| {
        let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(dx, dy)| {
            colour(&rows, (x as f32 + dx) / pitch as f32 - BORDER, (y as f32 + dy) / pitch as f32 - BORDER)
        });
        Rgb([0, 1, 2].map(|channel| (quarters.iter().map(|colour| colour[channel]).sum::<f32>() / 4.0) as u8))
    })
}

fn colour(rows: &[&[u8]], x: f32, y: f32) -> [f32; 3] {
    let field = |margin: f32| [x, y].iter().all(|at| (-margin..8.0 + margin).contains(at));
    if !field(0.17) {
        let is_petal = (x.rem_euclid(1.3) - 0.6).hypot(y.rem_euclid(0.9) - 0.4) < 0.2;
        return if is_petal { [250.0, 170.0, 150.0] } else { [140.0, 140.0, 115.0] };
    }
    let symbol = rows.get(y as usize).and_then(|row| row.get(x as usize)).filter(|_| field(0.0));
    let (u, v) = (x.fract() - 0.5, y.fract() - 0.5);
    let (across, along) = ((u - 0.02).abs() - (v + 0.02).abs(), (u - 0.02).hypot(v + 0.02));
    match symbol.filter(|_| u.abs().max(v.abs()) < 0.46) {
        None | Some(b'W') => [165.0, 94.0, 46.0].map(|channel| channel * (0.92 + 0.012 * (x + y))),
        Some(b'X') if across.abs() < 0.165 && along < 0.48 => [135.0, 60.0, 8.0],
        Some(b'O' | b'P') if (0.24..0.385).contains(&u.hypot(v)) => [255.0; 3],
        Some(b'P') if (u.abs() - 0.095).hypot(v) < 0.055 => [255.0; 3],
        Some(_) if u > 0.4 || v < -0.39 => [233.0, 140.0, 72.0],
        Some(_) => [234.0, 178.0, 88.0],
    }
}
