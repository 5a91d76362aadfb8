//! The colour and marker that a strategy has in every chart.

use anyhow::Result;
use plotters::prelude::*;

use super::frame::Area;
use super::point::Point;
use crate::report::series::Series;

/// Okabe and Ito's palette for colour-blind readers, less its yellow, which is too faint on white.
pub(super) const COLOURS: [RGBColor; 7] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x33, 0x33, 0x33),
];

/// The corners of a circle (none), a square, a triangle, a diamond and an upturned triangle. Five shapes
/// and seven colours give 35 strategies different pairs. Every other round of colours is also hollow.
const SHAPES: [&[Point]; 5] = [
    &[],
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -6), (6, 4), (-6, 4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(0, 6), (6, -4), (-6, -4)],
];

/// The virtual best's.
const ORACLE: Look = Look {
    colour: RGBColor(0x9a, 0xa3, 0xae),
    shape: &[(0, -7), (2, -2), (7, -2), (3, 1), (4, 6), (0, 3), (-4, 6), (-3, 1), (-7, -2), (-2, -2)],
    hollow: false,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Look {
    pub colour: RGBColor,
    shape: &'static [Point],
    hollow: bool,
}

impl Look {
    /// A Pareto front's, whose marker is a piece of its line.
    pub const FRONT: Self = Self { shape: &[(-6, -2), (6, -2), (6, 2), (-6, 2)], ..ORACLE };

    pub fn of(position: Option<usize>) -> Self {
        let Some(position) = position else { return ORACLE };
        Self {
            colour: COLOURS[position % COLOURS.len()],
            shape: SHAPES[position % SHAPES.len()],
            hollow: position / COLOURS.len() % 2 == 1,
        }
    }

    /// The members of a family have its colour, and a marker each.
    pub fn of_series(series: &Series) -> Self {
        let look = Self::of(series.colour);
        let member = |rank: usize| Self {
            shape: SHAPES[rank % SHAPES.len()],
            hollow: rank / SHAPES.len() % 2 == 1,
            ..look
        };
        series.rank.map_or(look, member)
    }

    /// The virtual best's is broad and pale, since it runs along under the others.
    pub fn line(self) -> ShapeStyle {
        if self.colour == ORACLE.colour {
            self.colour.mix(0.45).stroke_width(6)
        } else {
            self.colour.stroke_width(2)
        }
    }

    /// A small marker, for where there are many.
    pub fn draw_dot(self, area: &Area, (x, y): Point, opacity: f64) -> Result<()> {
        let colour = self.colour.mix(opacity);
        let corners: Vec<_> = self.shape.iter().map(|&(dx, dy)| (x + dx * 3 / 4, y + dy * 3 / 4)).collect();
        match (corners.is_empty(), self.hollow) {
            (true, false) => area.draw(&Circle::new((x, y), 3, colour.filled()))?,
            (true, true) => area.draw(&Circle::new((x, y), 3, colour))?,
            (false, false) => area.draw(&Polygon::new(corners, colour.filled()))?,
            (false, true) => area.draw(&PathElement::new([&corners, &corners[..1]].concat(), colour))?,
        }
        Ok(())
    }

    pub fn draw_marker(self, area: &Area, (x, y): Point) -> Result<()> {
        let fill = if self.hollow { WHITE } else { self.colour }.filled();
        let outline = self.colour.stroke_width(2);
        // An outline adds to the size, so a hollow shape is drawn a pixel smaller.
        let inset = |offset: i32| offset - if self.hollow { offset.signum() } else { 0 };
        if self.shape.is_empty() {
            area.draw(&Circle::new((x, y), inset(5), fill))?;
            if self.hollow {
                area.draw(&Circle::new((x, y), inset(5), outline))?;
            }
            return Ok(());
        }
        let corners: Vec<_> = self.shape.iter().map(|&(dx, dy)| (x + inset(dx), y + inset(dy))).collect();
        area.draw(&Polygon::new(corners.clone(), fill))?;
        if self.hollow {
            // Going one edge past a full turn closes the last joint.
            area.draw(&PathElement::new([&corners, &corners[..2]].concat(), outline))?;
        }
        Ok(())
    }
}

/// A strategy's marker alone, for tables.
pub(in crate::report) fn marker(series: &Series) -> Result<String> {
    let mut svg = String::new();
    Look::of_series(series)
        .draw_marker(&SVGBackend::with_string(&mut svg, (16, 16)).into_drawing_area(), (8, 8))?;
    Ok(svg.replace('\n', ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_strategies_all_look_different() {
        for a in 0..20 {
            assert!((0..a).all(|b| Look::of(Some(a)) != Look::of(Some(b))));
        }
    }
}
