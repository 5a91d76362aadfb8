//! The game's four materials, and how far a picture may stray from them.
//!
//! JPEG and WebP keep brightness at full resolution but smear hue. So one sample is held to its
//! brightness and only loosely to its hue, and the strict tests are for the mean of many.

use image::Rgb;

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy, Debug)]
pub(super) struct Colour([f32; 3]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Material {
    Wood,
    Tile,
    /// What an X is made of.
    Ink,
    /// What an O is made of.
    Chalk,
}

impl From<Rgb<u8>> for Colour {
    fn from(pixel: Rgb<u8>) -> Self {
        Self(pixel.0.map(f32::from))
    }
}

impl Colour {
    pub fn mean(colours: impl IntoIterator<Item = Self>) -> Option<Self> {
        let add = |(sum, count): ([f32; 3], f32), Self(colour)| {
            (std::array::from_fn(|channel| sum[channel] + colour[channel]), count + 1.0)
        };
        let (sum, count) = colours.into_iter().fold(([0.0; 3], 0.0), add);
        (count > 0.0).then(|| Self(sum.map(|channel| channel / count)))
    }

    pub fn brightness(self) -> f32 {
        let [red, green, blue] = self.0;
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    /// Brighter than wood in any light: a tile, its bevel or an O.
    pub fn is_light(self) -> bool {
        self.brightness() > 145.0
    }

    /// The yellow of a tile, or the orange of its bevel.
    pub fn is_golden(self) -> bool {
        let [red, green, blue] = self.0;
        self.is_light() && red > 195.0 && red - green > 25.0 && green - blue > 45.0 && blue > 35.0
    }

    /// Whether one sample could be of this material.
    pub fn resembles(self, material: Material) -> bool {
        let (typical, brightness, hue) = match material {
            Material::Wood => (Self([165.0, 94.0, 46.0]), 26.0, 26.0),
            Material::Tile => (Self([234.0, 176.0, 88.0]), 36.0, 42.0),
            Material::Ink => (Self([134.0, 60.0, 7.0]), 34.0, 34.0),
            Material::Chalk => (Self([255.0; 3]), 36.0, 48.0),
        };
        let ([blue, red], [typical_blue, typical_red]) = (self.hue(), typical.hue());
        (self.brightness() - typical.brightness()).abs() < brightness
            && (blue - typical_blue).powi(2) + (red - typical_red).powi(2) < hue * hue
    }

    /// Whether a mean is of this material, under the board's uneven light, in sRGB or a phone's Display P3.
    pub fn is(self, material: Material) -> bool {
        let [red, green, blue] = self.0;
        let (green, blue) = (green / red, blue / red);
        match material {
            // A wider gamut raises green and blue together.
            Material::Wood => (0.19..0.40).contains(&blue) && (0.35..0.47).contains(&(green - 0.6 * blue)),
            Material::Tile => red > 200.0 && (0.69..0.88).contains(&green) && (0.25..0.60).contains(&blue),
            Material::Ink => self.brightness() < 96.0,
            Material::Chalk => self.brightness() > 230.0,
        }
    }

    /// The two colour differences of YCbCr.
    fn hue(self) -> [f32; 2] {
        [0.564 * (self.0[2] - self.brightness()), 0.713 * (self.0[0] - self.brightness())]
    }
}
