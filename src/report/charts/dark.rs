//! The colours that a chart takes where its reader prefers dark ones. Print and PDF keep the light ones.

use plotters::style::RGBColor;

use super::coverage::PROVEN;
use super::frame::CAUTION;
use super::lettering::{INK, MUTED};
use super::look::COLOURS;
use super::plot::GRID;
use super::scatter::BAND;

const DARK: [(RGBColor, &str); 8] = [
    (INK, "#e4e8ec"),
    (MUTED, "#a3adb8"),
    (GRID, "#2b323b"),
    (BAND, "#2d2a20"),
    (CAUTION, "#f0b26b"),
    (PROVEN, "#3563ad"),
    (COLOURS[0], "#2b8fdb"),
    (COLOURS[6], "#d5d9de"),
];

/// White lettering stands on a dark bar, and stays white.
const PAPER: &str = r##":not(text)[fill="#FFFFFF"]{fill:#14181d}"##;

pub(super) fn with_dark_colours(svg: &str) -> String {
    let rules = DARK.iter().flat_map(|(RGBColor(red, green, blue), dark)| {
        let light = |paint| (format!(r##"{paint}="#{red:02X}{green:02X}{blue:02X}""##), paint);
        let used = ["fill", "stroke"].map(light).into_iter().filter(|(attribute, _)| svg.contains(attribute));
        used.map(move |(attribute, paint)| format!("[{attribute}]{{{paint}:{dark}}}"))
    });
    let style = format!(
        "<style>@media screen and (prefers-color-scheme:dark){{{PAPER}{}}}</style>",
        rules.collect::<String>()
    );
    svg.replacen('>', &format!(">{style}"), 1)
}
