//! Strategies' names with their markers, beside rows or as a legend.

use anyhow::Result;
use plotters::style::text_anchor::HPos;

use super::frame::{Area, Point};
use super::lettering::{self, INK, LINE_HEIGHT, SIZE, style, wrap};
use super::look::Look;
use crate::report::section::Series;
use crate::report::text::printable;

const NAME_WIDTH: i32 = 230;

/// A strategy's marker and name.
struct Label {
    look: Look,
    lines: Vec<String>,
}

impl Label {
    const MARKER_WIDTH: i32 = 20;

    fn of(series: &Series) -> Self {
        Self { look: Look::of(series.position), lines: wrap(&printable(series.strategy), NAME_WIDTH, 3) }
    }

    fn width(&self) -> i32 {
        Self::MARKER_WIDTH + self.lines.iter().map(|line| lettering::width(line)).max().unwrap_or(0)
    }

    fn height(&self) -> i32 {
        LINE_HEIGHT * self.lines.len().max(1) as i32
    }

    /// `y` is the label's middle.
    fn draw(&self, area: &Area, (x, y): Point) -> Result<()> {
        self.look.draw_marker(area, (x + 6, y))?;
        let first = y - (self.height() - LINE_HEIGHT) / 2;
        for (number, line) in (0..).zip(&self.lines) {
            let position = (x + Self::MARKER_WIDTH, first + LINE_HEIGHT * number);
            area.draw_text(line, &style(SIZE, INK, HPos::Left), position)?;
        }
        Ok(())
    }
}

/// Labels stacked from the top down.
pub(super) struct Labels {
    labels: Vec<Label>,
    gap: i32,
}

impl Labels {
    pub fn new<'a>(series: impl IntoIterator<Item = &'a Series<'a>>, gap: i32) -> Self {
        Self { labels: series.into_iter().map(Label::of).collect(), gap }
    }

    pub fn width(&self) -> i32 {
        self.labels.iter().map(Label::width).max().unwrap_or(0)
    }

    pub fn height(&self) -> i32 {
        self.labels.iter().map(|label| label.height() + self.gap).sum()
    }

    /// Returns the middle of each label.
    pub fn draw(&self, area: &Area, (x, mut top): Point) -> Result<Vec<i32>> {
        let mut middles = Vec::new();
        for label in &self.labels {
            let middle = top + (label.height() + self.gap) / 2;
            label.draw(area, (x, middle))?;
            middles.push(middle);
            top += label.height() + self.gap;
        }
        Ok(middles)
    }
}
