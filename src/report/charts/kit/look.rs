//! The colour, marker and line that tell one strategy from another.

use anyhow::Result;
use plotters::prelude::*;

use super::colours::{MUTED, NEUTRAL, PALETTE};
use super::sheet::{Area, DASHES, Drawing, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    None,
    Circle,
    Corners(&'static [Point]),
}

const SHAPES: [Shape; 8] = [
    Shape::Circle,
    Shape::Corners(&[(-4, -4), (4, -4), (4, 4), (-4, 4)]),
    Shape::Corners(&[(0, -6), (6, 4), (-6, 4)]),
    Shape::Corners(&[(0, -6), (6, 0), (0, 6), (-6, 0)]),
    Shape::Corners(&[(0, 6), (6, -4), (-6, -4)]),
    Shape::Corners(&[(-5, -5), (5, -5), (-5, 5), (5, 5)]),
    Shape::Corners(&[(6, 0), (-4, 6), (-4, -6)]),
    Shape::Corners(&[(-5, -5), (-5, 5), (5, -5), (5, 5)]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fill {
    Solid,
    Hollow,
    /// Hollow, with a dot in the middle.
    Dotted,
}

const FILLS: [Fill; 3] = [Fill::Solid, Fill::Hollow, Fill::Dotted];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub colour: RGBColor,
    shape: Shape,
    fill: Fill,
    /// Which of the [`DASHES`] its line has.
    dashes: Option<usize>,
}

impl Look {
    pub const VIRTUAL_BEST: Self = Self::solid(
        NEUTRAL,
        &[(0, -7), (2, -2), (7, -2), (3, 1), (4, 6), (0, 3), (-4, 6), (-3, 1), (-7, -2), (-2, -2)],
    );
    /// A Pareto front's.
    pub const FRONT: Self = Self { shape: Shape::None, ..Self::VIRTUAL_BEST };
    /// Arrows, which say where the true value lies.
    pub const UP: Self =
        Self::solid(MUTED, &[(0, -5), (3, -1), (1, -1), (1, 5), (-1, 5), (-1, -1), (-3, -1)]);
    pub const LEFT: Self =
        Self::solid(MUTED, &[(-5, 0), (-1, 3), (-1, 1), (5, 1), (5, -1), (-1, -1), (-1, -3)]);
    pub const RIGHT: Self =
        Self::solid(MUTED, &[(5, 0), (1, 3), (1, 1), (-5, 1), (-5, -1), (1, -1), (1, -3)]);

    const fn solid(colour: RGBColor, corners: &'static [Point]) -> Self {
        Self { colour, shape: Shape::Corners(corners), fill: Fill::Solid, dashes: None }
    }

    /// Neighbours differ in both colour and shape.
    pub fn of(position: usize) -> Self {
        Self::of_member(position, position % SHAPES.len())
    }

    /// The members of a family share a colour and a line, and have a marker each. When the colours come round
    /// again, they do so with another line and another fill.
    pub fn of_member(family: usize, rank: usize) -> Self {
        let round = family / PALETTE.len();
        Self {
            colour: PALETTE[family % PALETTE.len()],
            shape: SHAPES[rank % SHAPES.len()],
            fill: FILLS[(round + rank / SHAPES.len()) % FILLS.len()],
            dashes: (round % DASHES.len()).checked_sub(1),
        }
    }

    /// Stands for a filled area.
    pub fn patch(colour: RGBColor) -> Self {
        let patch = Self::solid(colour, &[(-6, -6), (6, -6), (6, 6), (-6, 6)]);
        if colour == WHITE { Self { colour: NEUTRAL, fill: Fill::Hollow, ..patch } } else { patch }
    }

    pub fn line_only(self) -> Self {
        Self { shape: Shape::None, ..self }
    }

    pub fn marker_only(self) -> Self {
        Self { dashes: None, ..self }
    }

    /// Its marker in another colour.
    pub fn marker_in(self, colour: RGBColor) -> Self {
        Self { colour, ..self.marker_only() }
    }

    /// For a line to hold others against, with dashes that no other has.
    pub fn level(self) -> Self {
        Self { dashes: Some(DASHES.len() - 1), ..self.line_only() }
    }

    pub(super) fn is_dashed(self) -> bool {
        self.dashes.is_some()
    }

    /// A neutral one is broad and pale, since it runs along under the others.
    pub fn line(self, width: u32) -> ShapeStyle {
        match self.colour {
            NEUTRAL => self.colour.mix(0.5).stroke_width(6),
            colour => colour.mix(self.dashes.map_or(1.0, |dashes| DASHES[dashes].0)).stroke_width(width),
        }
    }

    pub fn draw_marker(self, area: &Area, at: Point) -> Result<()> {
        self.draw(area, at, false, 1.0)
    }

    /// A small marker, for where there are many.
    pub fn draw_dot(self, area: &Area, at: Point, opacity: f64) -> Result<()> {
        self.draw(area, at, true, opacity)
    }

    fn draw(self, area: &Area, (x, y): Point, is_small: bool, opacity: f64) -> Result<()> {
        let colour = self.colour.mix(opacity);
        let styles = match self.fill {
            Fill::Solid => vec![colour.filled()],
            _ => vec![WHITE.mix(opacity).filled(), colour.stroke_width(1)],
        };
        let sized = |offset: i32| if is_small { offset * 3 / 4 } else { offset };
        for style in styles {
            match self.shape {
                Shape::None => return Ok(()),
                Shape::Circle => area.draw(&Circle::new((x, y), sized(5), style))?,
                Shape::Corners(corners) => {
                    let corners: Vec<_> =
                        corners.iter().map(|it| (x + sized(it.0), y + sized(it.1))).collect();
                    if style.filled {
                        area.draw(&Polygon::new(corners, style))?;
                    } else {
                        // Going one edge past a full turn closes the last joint.
                        area.draw(&PathElement::new([&corners, &corners[..2]].concat(), style))?;
                    }
                }
            }
        }
        if self.fill == Fill::Dotted {
            area.draw(&Circle::new((x, y), sized(2), colour.filled()))?;
        }
        Ok(())
    }

    /// Its marker alone, for tables.
    pub fn marker_svg(self) -> Result<String> {
        Ok(Drawing::new(16, 16, |area| self.draw_marker(area, (8, 8)))?.svg().replace('\n', ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_differ<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
        let items: Vec<_> = items.collect();
        (0..items.len()).all(|at| !items[..at].contains(&items[at]))
    }

    #[test]
    fn no_two_strategies_have_the_same_marker() {
        let marker = |look: Look| look.marker_svg().unwrap();
        assert!(all_differ((0..168).map(Look::of).chain([Look::VIRTUAL_BEST]).map(marker)));
        for (families, members) in [(21, 8), (7, 24)] {
            let looks = (0..families * members).map(|at| Look::of_member(at / members, at % members));
            assert!(all_differ(looks.map(marker)), "{families} families of {members}");
        }
    }

    #[test]
    fn a_colour_that_comes_again_has_another_line() {
        let line = |look: Look| {
            Drawing::new(9, 9, |area| Ok(area.draw(&PathElement::new([(0, 0), (8, 8)], look.line(2)))?))
        };
        let lines =
            (0..35).map(Look::of).chain([Look::of(0).level()]).map(|look| line(look).unwrap().elements);
        assert!(all_differ(lines.inspect(|line| assert!(!line.contains("opacity"), "{line}"))));
    }
}
