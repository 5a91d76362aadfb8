//! Charts with a row for each strategy: its name, a mark on a shared axis, and figures.

use anyhow::Result;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::chart::Chart;
use super::frame::{Area, Frame};
use super::labels::Labels;
use super::lettering::{self, INK, MUTED, SIZE, style};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use crate::report::series::Series;

/// A column of figures at the right edge of a chart.
pub(super) struct Figures {
    pub heading: &'static str,
    pub cells: Vec<String>,
}

impl Figures {
    pub fn width(columns: &[Self]) -> i32 {
        columns.iter().map(Self::own_width).sum()
    }

    /// The headings stand above the row `top`, and the cells at `middles`.
    pub fn draw(columns: &[Self], body: &Area, top: i32, middles: &[i32]) -> Result<()> {
        let mut right = body.dim_in_pixel().0 as i32 - Self::width(columns);
        for column in columns {
            right += column.own_width();
            body.draw_text(column.heading, &style(SIZE, MUTED, HPos::Right), (right, top - 8))?;
            for (cell, &y) in column.cells.iter().zip(middles) {
                body.draw_text(cell, &style(SIZE, INK, HPos::Right), (right, y))?;
            }
        }
        Ok(())
    }

    fn own_width(&self) -> i32 {
        let cells = self.cells.iter().map(|cell| lettering::width(cell));
        cells.fold(lettering::width(self.heading), i32::max) + 12
    }
}

pub(super) struct Rows<'a> {
    pub series: Vec<&'a Series<'a>>,
    pub axis: (Axis, &'a str),
    pub figures: Vec<Figures>,
    /// The height kept free above the rows.
    pub top: i32,
}

impl Rows<'_> {
    /// `marks` gets the middle of each row.
    pub fn draw(self, frame: Frame, marks: impl FnOnce(&Area, &Plot, &[i32]) -> Result<()>) -> Result<Chart> {
        let width = frame.sheet.body_width();
        let names = self.series.iter().map(|series| (Look::of_series(series), series.name.clone()));
        let labels = Labels::stacked(names, width, if frame.sheet.is_narrow() { 8 } else { 12 });
        let top = self.top + if self.figures.is_empty() { 6 } else { 20 };
        let bottom = top + labels.height() + 4;
        frame.draw(bottom + AXIS_HEIGHT, |body| {
            let right = width - Figures::width(&self.figures).max(14) - 6;
            let plot = Plot::draw(body, (labels.width() + 14, top), (right, bottom), self.axis, None)?;
            let middles = labels.draw(body, (0, top))?;
            Figures::draw(&self.figures, body, top, &middles)?;
            marks(body, &plot, &middles)
        })
    }
}
