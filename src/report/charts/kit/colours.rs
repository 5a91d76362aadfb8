//! The colours of charts, and those that replace them where the reader prefers dark ones. Print and PDF keep
//! the light ones.

use plotters::style::RGBColor;

pub(crate) const INK: RGBColor = RGBColor(0x1f, 0x29, 0x33);
pub(crate) const MUTED: RGBColor = RGBColor(0x5b, 0x66, 0x73);
pub(super) const GRID: RGBColor = RGBColor(0xe6, 0xe9, 0xed);
pub(super) const CAUTION: RGBColor = RGBColor(0x9c, 0x4a, 0x00);
/// Behind the runs that gave no answer.
pub(crate) const BAND: RGBColor = RGBColor(0xf1, 0xec, 0xe0);
pub(crate) const PROVEN: RGBColor = RGBColor(0x1b, 0x3a, 0x6b);
/// For what is no strategy, such as the virtual best.
pub(super) const NEUTRAL: RGBColor = RGBColor(0x9a, 0xa3, 0xae);

/// Okabe and Ito's palette for colour-blind readers, less its yellow, which is too faint on white.
pub(super) const PALETTE: [RGBColor; 7] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x33, 0x33, 0x33),
];

const DARK: [(RGBColor, u32); 14] = [
    (INK, 0xe4e8ec),
    (MUTED, 0xa3adb8),
    (GRID, 0x2b323b),
    (CAUTION, 0xf0b26b),
    (BAND, 0x2d2a20),
    (PROVEN, 0x3563ad),
    (NEUTRAL, 0x747b84),
    (PALETTE[0], 0x4a7dff),
    (PALETTE[1], 0xf5b800),
    (PALETTE[2], 0x00b060),
    (PALETTE[3], 0xf0541e),
    (PALETTE[4], 0xe673c0),
    (PALETTE[5], 0x3fd8f0),
    (PALETTE[6], 0xffffff),
];
const DARK_PAPER: u32 = 0x14181d;

/// A drawing's root has this class. Within a page, its rules would otherwise hold for all of the page.
pub(super) const CLASS: &str = "drawing";

/// The rules for the colours that these elements use.
pub(super) fn dark_style(elements: &str) -> String {
    let rules = DARK.iter().flat_map(|(RGBColor(red, green, blue), dark)| {
        let light = |paint| (format!(r##"{paint}="#{red:02X}{green:02X}{blue:02X}""##), paint);
        let used = ["fill", "stroke"].map(light).into_iter().filter(|(light, _)| elements.contains(light));
        used.map(move |(light, paint)| format!(".{CLASS} [{light}]{{{paint}:#{dark:06x}}}"))
    });
    // White lettering stands on a dark bar, and stays white.
    let paper = format!(r##".{CLASS} :not(text)[fill="#FFFFFF"]{{fill:#{DARK_PAPER:06x}}}"##);
    format!(
        "<style>@media screen and (prefers-color-scheme:dark){{{paper}{}}}</style>",
        String::from_iter(rules)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// CIELAB, from sRGB.
    fn lab(colour: u32) -> [f64; 3] {
        let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        let [r, g, b] = [16, 8, 0].map(|shift| linear(f64::from(colour >> shift & 0xff) / 255.0));
        let [x, y, z] = [
            (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
            0.2126 * r + 0.7152 * g + 0.0722 * b,
            (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
        ]
        .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// The least ΔE of any two. About 2 can just be seen between large patches; thin lines need far more.
    fn closest(colours: &[u32]) -> f64 {
        let distance = |a, b| lab(a).iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
        let pairs = (0..colours.len()).flat_map(|a| (0..a).map(move |b| distance(colours[a], colours[b])));
        pairs.fold(f64::INFINITY, f64::min)
    }

    #[test]
    fn strategies_the_virtual_best_and_the_paper_are_far_apart_in_light_and_dark() {
        let colours = || PALETTE.into_iter().chain([NEUTRAL]);
        let light = colours().map(|RGBColor(r, g, b)| u32::from_be_bytes([0, r, g, b])).chain([0xffffff]);
        let dark = colours().map(|light| DARK.iter().find(|pair| pair.0 == light).unwrap().1);
        assert!(closest(&Vec::from_iter(light)) > 25.0);
        assert!(closest(&Vec::from_iter(dark.chain([DARK_PAPER]))) > 40.0);
    }
}
