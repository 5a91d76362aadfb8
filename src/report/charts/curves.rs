//! Charts with a curve for each strategy, and a legend beside or below them.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Chart;
use super::axis::Axis;
use super::frame::{Area, Frame, Point};
use super::labels::Labels;
use super::lettering::{MUTED, style};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, AXIS_WIDTH, LEAST_HEIGHT, Plot};
use super::rows::Figures;
use crate::report::series::Series;

const MARKERS_A_CURVE: usize = 4;
const TOP: i32 = 20;

pub(super) struct Curves<'a> {
    /// In the legend's order.
    pub curves: Vec<(&'a Series<'a>, Vec<(f64, f64)>)>,
    /// Beside the legend. In a narrow chart, all but the first follow the names.
    pub figures: Vec<Figures>,
    pub x: (Axis, &'a str),
    pub y: (Axis, &'a str),
    /// A height that no curve can pass, and its name.
    pub limit: Option<(f64, String)>,
}

impl Curves<'_> {
    pub fn draw(self, frame: Frame) -> Result<Chart> {
        let (width, narrow) = (frame.sheet.body_width(), frame.sheet.is_narrow());
        // The first column can be read off the curves, but the others cannot.
        let names = self.curves.iter().enumerate().map(|(row, (series, _))| {
            let kept = self.figures.iter().skip(1).filter(|column| narrow && !column.cells[row].is_empty());
            let name =
                kept.fold(series.name.clone(), |name, column| format!("{name} [{}]", column.cells[row]));
            (Look::of(series.position), name)
        });
        let legend = if narrow { Labels::spread(names, width) } else { Labels::stacked(names, width, 6) };
        let (under, right) = if narrow {
            (legend.height() + 4, width - 16)
        } else {
            (0, width - Figures::width(&self.figures) - legend.width() - 28)
        };
        let fitting = frame.room().map_or(360, |room| room - TOP - AXIS_HEIGHT - under);
        let bottom =
            TOP + fitting.max(LEAST_HEIGHT).max(if narrow { 0 } else { legend.height() - AXIS_HEIGHT });

        frame.draw(bottom + AXIS_HEIGHT + under, |body| {
            let plot = Plot::draw(body, (AXIS_WIDTH, TOP), (right, bottom), self.x, Some(self.y))?;
            if let Some((limit, name)) = &self.limit {
                let y = plot.at(1.0, *limit).1;
                body.draw(&PathElement::new([(AXIS_WIDTH, y), (right, y)], MUTED.mix(0.7)))?;
                body.draw_text(name, &style(11.0, MUTED, HPos::Left), (AXIS_WIDTH + 6, y - 9))?;
            }
            let lines = self.curves.iter().map(|(series, values)| {
                (Look::of(series.position), thinned(values.iter().map(|&(x, y)| plot.at(x, y)).collect()))
            });
            draw_lines(body, &lines.collect::<Vec<_>>())?;
            if narrow {
                return legend.draw(body, (0, bottom + AXIS_HEIGHT + 4)).map(drop);
            }
            Figures::draw(&self.figures, body, TOP, &legend.draw(body, (right + 28, TOP))?)
        })
    }
}

/// Markers go on after all the lines, so that no line hides one.
fn draw_lines(body: &Area, lines: &[(Look, Vec<Point>)]) -> Result<()> {
    for (look, points) in lines.iter().filter(|(_, points)| points.len() > 1) {
        body.draw(&PathElement::new(points.clone(), look.line()))?;
    }
    for (number, (look, points)) in lines.iter().enumerate() {
        // Each curve's markers are shifted, so that those of neighbours do not pile up.
        let stride = points.len().div_ceil(MARKERS_A_CURVE).max(1);
        let spaced = points.iter().skip(stride * (2 * number + 1) / (2 * lines.len())).step_by(stride);
        spaced.chain(points.last()).try_for_each(|&point| look.draw_marker(body, point))?;
    }
    Ok(())
}

/// Drops points within a few pixels of the last one kept, so the file's size does not grow with the dataset.
fn thinned(mut points: Vec<Point>) -> Vec<Point> {
    let last = points.last().copied();
    points.dedup_by(|next, kept| (next.0 - kept.0).abs() < 5 && (next.1 - kept.1).abs() < 3);
    if points.last().copied() != last {
        points.extend(last);
    }
    points
}
