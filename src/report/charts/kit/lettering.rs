//! Text on charts: its styles, and fitting it into a width.

use std::sync::Once;

use plotters::prelude::*;
use plotters::style::register_font;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(crate) const SIZE: f64 = 12.0;
pub(crate) const LINE_HEIGHT: i32 = 14;

/// plotters sizes a font by its line, which it takes to be this high.
const LINE_IN_EMS: f64 = 1.24;

pub(super) const FAMILY: &str = "Arial,sans-serif";

/// The viewer picks the font. Text is measured in the built-in DejaVu Sans, which is about the widest that
/// it could pick, and which makes the layout the same on every machine.
pub(super) fn register_fonts() {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        for family in [FAMILY, "sans-serif"] {
            let registered = register_font(family, FontStyle::Normal, dejavu::sans::regular());
            assert!(registered.is_ok(), "the built-in font is valid");
        }
    });
}

/// Text of `size` pixels, centred vertically on its position.
pub(crate) fn style(size: f64, colour: RGBColor, anchor: HPos) -> TextStyle<'static> {
    font(size).color(&colour).pos(Pos::new(anchor, VPos::Center))
}

fn font(size: f64) -> FontDesc<'static> {
    FontDesc::new(FontFamily::Name(FAMILY), size * LINE_IN_EMS, FontStyle::Normal)
}

/// DejaVu's line is only 1.164 em, so it is measured at that size to get the width at `SIZE`.
pub(crate) fn width(text: &str) -> i32 {
    register_fonts();
    let measured = font(SIZE * 1.164 / LINE_IN_EMS).box_size(text).map_or(0, |(width, _)| width as i32);
    // The font lacks the double-width scripts.
    measured.max(console::measure_text_width(text) as i32 * 6)
}

/// Breaks at a space, or else after a bracket. Text too long for `most` lines loses its middle, since the
/// names of related strategies differ at their ends.
pub(crate) fn wrap(text: &str, room: i32, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let fitting = fitting(rest.chars(), room);
        if fitting == rest.len() {
            lines.push(rest.to_owned());
            break;
        }
        if lines.len() + 1 == most {
            let head = &rest[..if most == 1 { self::fitting(rest.chars(), room / 3) } else { 0 }];
            let tail = self::fitting(rest.chars().rev(), room - width(head) - width("…"));
            lines.push(format!("{head}…{}", &rest[rest.len() - tail..]));
            break;
        }
        let after_bracket = rest[..fitting].rfind(['(', '[']).map(|bracket| bracket + 1);
        let (line, after) = rest.split_at(rest[..fitting].rfind(' ').or(after_bracket).unwrap_or(fitting));
        lines.push(line.to_owned());
        rest = after.trim_start();
    }
    lines
}

/// How many bytes of `chars` fit into `room`; at least one character's.
fn fitting(chars: impl Iterator<Item = char>, room: i32) -> usize {
    let mut line = String::new();
    for c in chars {
        line.push(c);
        if width(&line) > room && line.len() > c.len_utf8() {
            return line.len() - c.len_utf8();
        }
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_breaks_at_a_space_and_keeps_its_end() {
        let name = "astar(h=blind, prune=false, space=keys)";
        assert_eq!(wrap(name, 400, 2), [name]);
        assert_eq!(wrap(name, 200, 2), ["astar(h=blind, prune=false,", "space=keys)"]);
        let lines = wrap(&format!("{}weight=5)", "é".repeat(500)), 200, 2);
        assert!(lines[1].starts_with('…') && lines[1].ends_with("weight=5)"));
        assert!(lines.len() == 2 && lines.iter().all(|line| width(line) <= 202));
    }
}
