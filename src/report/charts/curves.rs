//! Charts with a curve for each strategy, and a legend beside or below them.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::chart::Chart;
use super::frame::{Area, Frame};
use super::labels::Labels;
use super::lettering::{self, MUTED, style};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, AXIS_WIDTH, LEAST_HEIGHT, Plot};
use super::point::Point;
use super::rows::Figures;
use crate::report::series::Series;

const MARKERS_A_CURVE: usize = 4;
const TOP: i32 = 20;

pub(super) struct Curve {
    pub look: Look,
    pub name: String,
    pub points: Vec<(f64, f64)>,
    pub marks: Marks,
}

/// Which of a curve's points get a marker.
pub(super) enum Marks {
    None,
    Some,
    /// Each with a word beside it, unless that is empty or would cover another.
    All(Vec<String>),
}

impl Curve {
    pub fn of(series: &Series, points: Vec<(f64, f64)>) -> Self {
        Self { look: Look::of_series(series), name: series.name.clone(), points, marks: Marks::Some }
    }
}

pub(super) struct Curves<'a> {
    /// In the legend's order.
    pub curves: Vec<Curve>,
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
        let names = self.curves.iter().enumerate().map(|(row, curve)| {
            let kept = self.figures.iter().skip(1).filter(|column| narrow && !column.cells[row].is_empty());
            let name =
                kept.fold(curve.name.clone(), |name, column| format!("{name} [{}]", column.cells[row]));
            (curve.look, name)
        });
        let legend = if narrow { Labels::spread(names, width) } else { Labels::stacked(names, width, 6) };
        let (under, right) = if narrow {
            (legend.height() + 4, width - 16)
        } else {
            (0, width - Figures::width(&self.figures) - legend.width() - 28)
        };
        let fitting =
            frame.room().map_or(if narrow { 240 } else { 360 }, |room| room - TOP - AXIS_HEIGHT - under);
        let bottom =
            TOP + fitting.max(LEAST_HEIGHT).max(if narrow { 0 } else { legend.height() - AXIS_HEIGHT });

        frame.draw(bottom + AXIS_HEIGHT + under, |body| {
            let plot = Plot::draw(body, (AXIS_WIDTH, TOP), (right, bottom), self.x, Some(self.y))?;
            if let Some((limit, name)) = &self.limit {
                let y = plot.at(1.0, *limit).1;
                body.draw(&PathElement::new([(AXIS_WIDTH, y), (right, y)], MUTED.mix(0.7)))?;
                body.draw_text(name, &style(11.0, MUTED, HPos::Left), (AXIS_WIDTH + 6, y - 9))?;
            }
            draw_curves(body, &plot, &self.curves)?;
            if narrow {
                return legend.draw(body, (0, bottom + AXIS_HEIGHT + 4)).map(drop);
            }
            Figures::draw(&self.figures, body, TOP, &legend.draw(body, (right + 28, TOP))?)
        })
    }
}

/// Markers go on after all the lines, so that no line hides one.
fn draw_curves(body: &Area, plot: &Plot, curves: &[Curve]) -> Result<()> {
    let placed = |curve: &Curve| {
        let points = curve.points.iter().map(|&(x, y)| plot.at(x, y)).collect();
        if matches!(curve.marks, Marks::Some) { thinned(points) } else { points }
    };
    let lines: Vec<(_, Vec<_>)> = curves.iter().map(|curve| (curve, placed(curve))).collect();
    for (curve, points) in lines.iter().filter(|(_, points)| points.len() > 1) {
        body.draw(&PathElement::new(points.clone(), curve.look.line()))?;
    }
    let mut words: Vec<(Point, &str)> = Vec::new();
    for (number, (Curve { look, marks, .. }, points)) in lines.iter().enumerate() {
        match marks {
            Marks::None => {}
            Marks::Some => {
                // Each curve's markers are shifted, so that those of neighbours do not pile up.
                let stride = points.len().div_ceil(MARKERS_A_CURVE).max(1);
                let spaced =
                    points.iter().skip(stride * (2 * number + 1) / (2 * lines.len())).step_by(stride);
                spaced.chain(points.last()).try_for_each(|&point| look.draw_marker(body, point))?;
            }
            Marks::All(own) => {
                points.iter().try_for_each(|&point| look.draw_marker(body, point))?;
                words.extend(points.iter().zip(own).map(|(&(x, y), word)| ((x + 8, y - 10), word.as_str())));
            }
        }
    }
    let mut taken: Vec<Point> = Vec::new();
    for ((x, y), word) in words.into_iter().filter(|(_, word)| !word.is_empty()) {
        let (half, markers) = (lettering::width(word) / 2, lines.iter().flat_map(|(_, points)| points));
        let covers = |room: i32| {
            move |other: &Point| (other.0 - x - half).abs() < half + room && (other.1 - y).abs() < 10
        };
        if !markers.clone().any(covers(5)) && !taken.iter().any(covers(14)) {
            body.draw_text(word, &style(11.0, MUTED, HPos::Left), (x, y))?;
            taken.push((x + half, y));
        }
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
