//! Strategies' names with their markers, beside rows or as a legend.

use anyhow::Result;
use plotters::style::text_anchor::HPos;

use super::frame::Area;
use super::lettering::{self, INK, LINE_HEIGHT, SIZE, style, wrap};
use super::look::Look;
use super::point::Point;

const MARKER_WIDTH: i32 = 20;
const SPACING: i32 = 12;

/// A strategy's marker and name.
struct Label {
    look: Look,
    lines: Vec<String>,
}

impl Label {
    fn width(&self) -> i32 {
        MARKER_WIDTH + self.lines.iter().map(|line| lettering::width(line)).max().unwrap_or(0)
    }

    fn height(&self) -> i32 {
        LINE_HEIGHT * self.lines.len().max(1) as i32
    }

    /// `y` is the label's middle.
    fn draw(&self, area: &Area, (x, y): Point) -> Result<()> {
        self.look.draw_marker(area, (x + 6, y))?;
        let first = y - (self.height() - LINE_HEIGHT) / 2;
        for (number, line) in (0..).zip(&self.lines) {
            area.draw_text(
                line,
                &style(SIZE, INK, HPos::Left),
                (x + MARKER_WIDTH, first + LINE_HEIGHT * number),
            )?;
        }
        Ok(())
    }
}

/// Labels in rows, from the top down.
pub(super) struct Labels {
    rows: Vec<Vec<Label>>,
    gap: i32,
}

impl Labels {
    /// One above the other, beside a plot in a body of `width`.
    pub fn stacked(names: impl IntoIterator<Item = (Look, String)>, width: i32, gap: i32) -> Self {
        let room = (width * 3 / 8).min(240);
        let rows = names.into_iter().map(|(look, name)| vec![Label { look, lines: wrap(&name, room, 3) }]);
        Self { rows: rows.collect(), gap }
    }

    /// Side by side, in as few rows of `width` as keep their order.
    pub fn spread(names: impl IntoIterator<Item = (Look, String)>, width: i32) -> Self {
        let mut rows: Vec<Vec<Label>> = Vec::new();
        for (look, name) in names {
            let label = Label { look, lines: wrap(&name, width - MARKER_WIDTH, 3) };
            match rows.last_mut() {
                Some(row) if row_width(row) + SPACING + label.width() <= width => row.push(label),
                _ => rows.push(vec![label]),
            }
        }
        Self { rows, gap: 4 }
    }

    pub fn width(&self) -> i32 {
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
        row.iter().map(Label::height).max().unwrap_or(0) + self.gap
    }
}

fn row_width(row: &[Label]) -> i32 {
    row.iter().map(|label| label.width() + SPACING).sum::<i32>() - SPACING
}
