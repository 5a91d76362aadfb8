//! The picture of where a search went: a terrain with each expanded cell coloured by when.

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::search::{Place, Terrain};

/// A larger part of a terrain is drawn with several cells to a pixel.
const MOST_PIXELS: u32 = 1024;
/// Up to so many expanded cells are also drawn as dots, since a lone pixel is easily missed.
const MOST_DOTS: usize = 2000;

/// The picture's palette starts with these two. The others run from the first step to the last.
const FREE: u8 = 0;
const BLOCKED: u8 = 1;
const FIRST: u8 = 2;
/// Each stands apart from the path's red, and from the walls' grey in both themes.
const RAMP: [[u8; 3]; 4] = [[59, 100, 214], [32, 164, 190], [94, 201, 98], [245, 220, 50]];

pub(super) struct Map<'a> {
    terrain: &'a Terrain,
    steps: usize,
    /// Row by row: the colour of a cell's first expansion, or else `FREE`.
    colours: Vec<u8>,
    /// The first cells that were expanded.
    dots: Vec<(Place, u8)>,
    cells: usize,
    /// The corners of all that there is to see.
    bounds: [Place; 2],
}

impl<'a> Map<'a> {
    pub fn new(terrain: &'a Terrain, steps: usize) -> Self {
        let colours = vec![FREE; terrain.size[0] as usize * terrain.size[1] as usize];
        let mut map =
            Self { terrain, steps, colours, dots: Vec::new(), cells: 0, bounds: [terrain.size, [0; 2]] };
        terrain.ends.iter().flatten().chain(&terrain.path).for_each(|&place| _ = map.include(place));
        map
    }

    /// `step` counts from 0.
    pub fn add(&mut self, step: usize, place: Place) {
        let Some(index) = self.include(place).filter(|&index| self.colours[index] == FREE) else { return };
        let colour = FIRST + (step * usize::from(u8::MAX - FIRST) / (self.steps - 1).max(1)) as u8;
        self.colours[index] = colour;
        self.cells += 1;
        if self.cells <= MOST_DOTS {
            self.dots.push((place, colour));
        }
    }

    /// Widens the picture to a place, and gives its index. One off the terrain is passed over.
    fn include(&mut self, place @ [x, y]: Place) -> Option<usize> {
        let ([width, height], [[left, top], [right, bottom]]) = (self.terrain.size, self.bounds);
        (x < width && y < height).then(|| {
            self.bounds = [[left.min(x), top.min(y)], [right.max(x), bottom.max(y)]];
            self.index(place)
        })
    }

    fn index(&self, [x, y]: Place) -> usize {
        y as usize * self.terrain.size[0] as usize + x as usize
    }

    /// What the template needs, unless there is nothing to see. Its measures are in cells.
    pub fn draw(&self) -> Result<Option<Value>> {
        let ([least, most], Terrain { size, ends, path, .. }) = (self.bounds, self.terrain);
        if least == *size {
            return Ok(None);
        }
        let extent = (most[0] - least[0]).max(most[1] - least[1]);
        let margin = (extent / 8).max(8);
        let first = least.map(|at| at.saturating_sub(margin));
        let last = [0, 1].map(|axis| (most[axis] + margin).min(size[axis] - 1));
        let shown = [0, 1].map(|axis| last[axis] + 1 - first[axis]);
        let longest = shown[0].max(shown[1]);
        let zoom = longest.div_ceil(MOST_PIXELS);
        let [columns, rows] = shown.map(|cells| cells.div_ceil(zoom));
        let pixel = |column, row| self.pixel([first[0] + column * zoom, first[1] + row * zoom], zoom, last);
        let pixels = (0..rows).flat_map(|row| (0..columns).map(move |column| pixel(column, row)));

        // On a small part, the cells themselves are large enough.
        let dots = self.dots.iter().filter(|_| self.cells <= MOST_DOTS && longest > 128);
        let css = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        Ok(Some(json!({
            "size": size,
            "first": first,
            "last": last,
            "shown": shown,
            "is_whole": shown == *size,
            "image": STANDARD.encode(png(columns, rows, &pixels.collect::<Vec<_>>())?),
            "image_size": [columns * zoom, rows * zoom],
            "mark": f64::from(longest.max(32)) / 64.0,
            "dots": Vec::from_iter(dots.map(|&(place, colour)| (place, css(rgb(colour))))),
            "ramp": RAMP.map(css),
            "cells": self.cells,
            "ends": ends,
            "path": path,
        })))
    }

    /// Of the square of cells from a corner: its earliest expansion, or else what most of it is.
    fn pixel(&self, [left, top]: Place, side: u32, [right, bottom]: Place) -> u8 {
        let cells = (top..=bottom.min(top + side - 1))
            .flat_map(|y| (left..=right.min(left + side - 1)).map(move |x| [x, y]));
        let expanded = cells.clone().map(|place| self.colours[self.index(place)]).filter(|&it| it != FREE);
        expanded.min().unwrap_or_else(|| {
            let lead: i32 = cells.map(|place| if (self.terrain.is_blocked)(place) { 1 } else { -1 }).sum();
            if lead >= 0 { BLOCKED } else { FREE }
        })
    }
}

fn rgb(colour: u8) -> [u8; 3] {
    let Some(shade) = colour.checked_sub(FIRST) else { return [110, 117, 128] };
    let along = f64::from(shade) / f64::from(u8::MAX - FIRST) * (RAMP.len() - 1) as f64;
    let (from, to) = (RAMP[along as usize], RAMP[along.ceil() as usize]);
    [0, 1, 2].map(|part| {
        (f64::from(from[part]) * (1.0 - along.fract()) + f64::from(to[part]) * along.fract()) as u8
    })
}

fn png(width: u32, height: u32, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter((0..=u8::MAX).flat_map(rgb)));
    // A free cell shows the page, whatever its theme.
    encoder.set_trns(vec![0]);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}
