//! Names with their markers, beside rows or as a legend, and the figures that go with them.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::colours::{INK, MUTED};
use super::lettering::{self, LINE_HEIGHT, SIZE, style, wrap};
use super::look::Look;
use super::sheet::{Area, Point};

const MARKER_WIDTH: i32 = 17;
const LINE_WIDTH: i32 = 33;
const SPACING: i32 = 10;

struct Label {
    look: Look,
    /// The room for its marker, and for a piece of its line where that tells it from others.
    indent: i32,
    lines: Vec<String>,
}

impl Label {
    fn width(&self) -> i32 {
        self.indent + self.lines.iter().map(|line| lettering::width(line)).max().unwrap_or(0)
    }

    fn height(&self) -> i32 {
        LINE_HEIGHT * self.lines.len().max(1) as i32
    }

    /// `y` is the label's middle.
    fn draw(&self, area: &Area, (x, y): Point) -> Result<()> {
        let end = x + self.indent - 3;
        if indent(self.look) > MARKER_WIDTH && self.indent > MARKER_WIDTH {
            area.draw(&PathElement::new([(x, y), (end, y)], self.look.line(2)))?;
        }
        self.look.draw_marker(area, ((x + end) / 2, y))?;
        let first = y - (self.height() - LINE_HEIGHT) / 2;
        for (number, line) in (0..).zip(&self.lines) {
            area.draw_text(line, &style(SIZE, INK, HPos::Left), (end + 3, first + LINE_HEIGHT * number))?;
        }
        Ok(())
    }
}

/// Labels in rows, from the top down.
pub(crate) struct Labels {
    rows: Vec<Vec<Label>>,
    /// Between two rows.
    pub(super) gap: i32,
}

impl Labels {
    /// One above the other, with names of at most `room` pixels across.
    pub(super) fn stacked(names: &[(Look, String)], room: i32, are_curves: bool, gap: i32) -> Self {
        let indent =
            names.iter().filter(|_| are_curves).map(|name| indent(name.0)).fold(MARKER_WIDTH, i32::max);
        let label = |(look, name): &(Look, String)| Label { look: *look, indent, lines: wrap(name, room, 3) };
        Self { rows: names.iter().map(|name| vec![label(name)]).collect(), gap }
    }

    /// Side by side, in as few rows of `width` as keep their order. Each group starts a row.
    pub fn spread(groups: &[Vec<(Look, String)>], width: i32) -> Self {
        let mut rows: Vec<Vec<Label>> = Vec::new();
        for (at, (look, name)) in groups.iter().flat_map(|group| group.iter().enumerate()) {
            let lines = wrap(name, width - LINE_WIDTH, 3);
            let label = Label { look: *look, indent: indent(*look), lines };
            match rows.last_mut() {
                Some(row) if at > 0 && row_width(row) + SPACING + label.width() <= width => row.push(label),
                _ => rows.push(vec![label]),
            }
        }
        Self { rows, gap: 3 }
    }

    pub(super) fn width(&self) -> i32 {
        self.rows.iter().map(|row| row_width(row)).max().unwrap_or(0)
    }

    pub fn height(&self) -> i32 {
        self.rows.iter().map(|row| self.row_height(row)).sum()
    }

    /// Returns the middle of each row.
    pub fn draw(&self, area: &Area, (left, mut top): Point) -> Result<Vec<i32>> {
        let mut middles = Vec::new();
        for row in &self.rows {
            let (mut x, middle) = (left, top + self.row_height(row) / 2);
            for label in row {
                label.draw(area, (x, middle))?;
                x += label.width() + SPACING;
            }
            middles.push(middle);
            top += self.row_height(row);
        }
        Ok(middles)
    }

    fn row_height(&self, row: &[Label]) -> i32 {
        let height = row.iter().map(Label::height).max().unwrap_or(0);
        // The lines of one name must stand closer together than two names do.
        height + if height > LINE_HEIGHT { self.gap.max(5) } else { self.gap }
    }
}

fn indent(look: Look) -> i32 {
    match (look.is_dashed(), look == look.line_only()) {
        (true, _) => LINE_WIDTH,
        (false, true) => MARKER_WIDTH + 4,
        (false, false) => MARKER_WIDTH,
    }
}

fn row_width(row: &[Label]) -> i32 {
    row.iter().map(|label| label.width() + SPACING).sum::<i32>() - SPACING
}

/// A column at the right edge of a chart, with a cell for each of some stacked labels.
pub(crate) struct Figures {
    pub heading: &'static str,
    pub cells: Vec<String>,
}

impl Figures {
    pub(super) fn width(&self) -> i32 {
        self.cells.iter().map(|cell| lettering::width(cell)).fold(lettering::width(self.heading), i32::max)
            + 10
    }

    /// The heading stands above the row `top`, and the cells at `middles`.
    pub(super) fn draw(&self, area: &Area, top: i32, middles: &[i32]) -> Result<()> {
        let right = area.dim_in_pixel().0 as i32;
        area.draw_text(self.heading, &style(SIZE, MUTED, HPos::Right), (right, top - 8))?;
        for (cell, &y) in self.cells.iter().zip(middles) {
            area.draw_text(cell, &style(SIZE, INK, HPos::Right), (right, y))?;
        }
        Ok(())
    }
}
