//! Values over the steps of a search, as SVG that stands inline in a page. Its size does not grow with the steps.

use std::collections::BTreeSet;

use anyhow::Result;
use plotters::prelude::*;
use serde::Serialize;

use super::axis::Axis;
use super::labels::Labels;
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use super::sheet::{Area, Sheet};
use crate::results::Metric;

/// A larger value is no position on an axis, but a strategy's way to say "last".
const LARGEST: f64 = 1e100;
/// In pixels. The values in one column become their mean, with a band from the least to the greatest.
const COLUMN: i32 = 2;
/// The same for all charts unless one needs more, so that their steps line up.
const LEFT: i32 = 56;

pub(crate) struct Line {
    pub name: String,
    /// A place in the palette: blue, orange, green, vermilion, pink, sky blue and black.
    pub colour: usize,
    /// Steps, in rising order, with their values. The line breaks off at a value that is not a number.
    pub points: Vec<(f64, f64)>,
    /// If not, its points are marks.
    pub is_joined: bool,
}

pub(crate) enum Scale {
    /// Just round the values.
    Linear,
    FromZero,
    Logarithmic,
}

/// The page shows one of the two.
#[derive(Serialize)]
pub(crate) struct StepChart {
    wide: Inline,
    phone: Inline,
}

#[derive(Serialize)]
struct Inline {
    /// Users' text in it is escaped. It may be scaled.
    svg: String,
    /// In percent of its width: where step 0 is, and the last step.
    left: f64,
    right: f64,
    /// In percent of its height, from above: the ends of the y-axis.
    top: f64,
    bottom: f64,
}

/// There is no chart without a value.
pub(crate) fn draw(lines: &[Line], steps: usize, y_title: &str, scale: &Scale) -> Result<Option<StepChart>> {
    let values =
        lines.iter().flat_map(|line| &line.points).map(|point| point.1).filter(|&value| is_drawn(value));
    let Some(largest) = values.clone().map(f64::abs).reduce(f64::max) else { return Ok(None) };
    let finest = if values.clone().all(|value| value.fract() == 0.0) { 1.0 } else { 0.001 };
    let y = match scale {
        Scale::Linear => Axis::spanning(values, f64::max(finest, largest * 1e-9)),
        Scale::FromZero => Axis::spanning(values.chain([0.0]), finest),
        Scale::Logarithmic => Axis::logarithmic(Metric::Expanded, values),
    };
    let axes = [(&Axis::linear(steps as f64), "Step"), (&y, y_title)];
    let [wide, phone] =
        [(Sheet::FULL, 200), (Sheet::PHONE, 160)].map(|(sheet, height)| inline(sheet, height, lines, axes));
    Ok(Some(StepChart { wide: wide?, phone: phone? }))
}

fn is_drawn(value: f64) -> bool {
    value.abs() < LARGEST
}

fn look(line: &Line) -> Look {
    let look = Look::of_member(line.colour, 0);
    if line.is_joined { look.line_only() } else { look }
}

fn inline(sheet: Sheet, height: i32, lines: &[Line], [x, y]: [(&Axis, &str); 2]) -> Result<Inline> {
    let names = lines.iter().map(|line| (look(line), line.name.clone()));
    let legend = Labels::spread(&[names.collect()], sheet.width());
    let top = legend.height() + 14;
    let (bottom, mut ends) = (top + height, [0; 2]);
    let drawing = sheet.draw(bottom + AXIS_HEIGHT, |body| {
        legend.draw(body, (0, 4))?;
        let plot = Plot::draw(body, (LEFT, top), (sheet.width() - 8, bottom), x, Some(y))?;
        ends = [plot.left, plot.right - 1].map(|end| end + body.get_base_pixel().0);
        lines.iter().filter(|line| line.is_joined).try_for_each(|line| draw_line(body, &plot, line))?;
        lines.iter().filter(|line| !line.is_joined).try_for_each(|line| draw_marks(body, &plot, line))
    })?;
    let percent = |part: i32, whole: i32| f64::from(10_000 * part / whole) / 100.0;
    let [left, right] = ends.map(|end| percent(end, drawing.width));
    let [top, bottom] = [top, bottom].map(|end| percent(end, drawing.height));
    Ok(Inline { svg: drawing.svg(), left, right, top, bottom })
}

fn draw_line(body: &Area, plot: &Plot, line: &Line) -> Result<()> {
    let placed: Vec<_> = line.points.iter().map(|&(step, value)| (plot.x(step), value)).collect();
    let pool = |column: &[(i32, f64)]| {
        let values = || column.iter().map(|point| point.1).filter(|&value| is_drawn(value));
        let (least, most) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
        let mean = values().sum::<f64>() / values().count() as f64;
        Some([least, mean, most].map(|value| (column[0].0, plot.y(value))))
    };
    let pools: Vec<_> = placed.chunk_by(|a, b| a.0 / COLUMN == b.0 / COLUMN).map(pool).collect();
    for piece in pools.split(Option::is_none).filter(|piece| !piece.is_empty()) {
        let [least, mean, most] = [0, 1, 2].map(|at| {
            let mut edge: Vec<_> = piece.iter().flatten().map(|pool| pool[at]).collect();
            // A piece of one column has no length otherwise.
            edge.extend(edge.last().map(|&(x, y)| (x + COLUMN, y)).filter(|_| piece.len() == 1));
            edge
        });
        if least != most {
            let outline: Vec<_> = most.into_iter().chain(least.into_iter().rev()).collect();
            body.draw(&Polygon::new(outline, look(line).colour.mix(0.25).filled()))?;
        }
        body.draw(&PathElement::new(mean, look(line).line(2)))?;
    }
    Ok(())
}

fn draw_marks(body: &Area, plot: &Plot, line: &Line) -> Result<()> {
    let mut taken = BTreeSet::new();
    let points =
        line.points.iter().filter(|point| is_drawn(point.1)).map(|&(step, value)| plot.at(step, value));
    points
        .filter(|(x, y)| taken.insert((x / 4, y / 4)))
        .try_for_each(|point| look(line).draw_dot(body, point, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(values: impl Iterator<Item = f64>, is_joined: bool) -> Option<StepChart> {
        let points: Vec<_> = (1..).map(f64::from).zip(values).collect();
        let steps = points.len();
        draw(&[Line { name: "<h>".into(), colour: 0, points, is_joined }], steps, "Cost", &Scale::Linear)
            .unwrap()
    }

    #[test]
    fn a_line_breaks_off_where_there_is_no_value() {
        let svg = chart([0.0, 2.0, f64::NAN, 1.0, f64::MAX].into_iter(), true).unwrap().wide.svg;
        // The legend has a piece of the line too.
        assert_eq!(svg.matches(r##"<polyline fill="none" stroke="#0072B2""##).count(), 3);
        assert!(svg.contains("&lt;h&gt;"));
        assert!(chart([f64::INFINITY].into_iter(), true).is_none());
    }

    #[test]
    fn pooling_keeps_a_single_spike_and_the_chart_small() {
        let values = (0..100_000).map(|step| if step == 1234 { 10.0 } else { 0.0 });
        let StepChart { wide, phone } = chart(values, true).unwrap();
        let band = wide.svg.lines().find(|line| line.starts_with("<polygon")).unwrap();
        assert!(band.contains(",31 ") && band.contains(",230 "), "{band}");
        assert!(wide.svg.len() + phone.svg.len() < 30_000);
    }

    #[test]
    fn the_last_step_is_where_the_axis_is_said_to_end() {
        let phone = chart([3e30, 3e30].into_iter(), false).unwrap().phone;
        assert!(
            phone.svg.contains(&format!(r#"<circle cx="{}""#, (phone.right * 3.4).round())),
            "{}",
            phone.svg
        );
        assert!(phone.svg.contains("\n3e30\n"));
    }
}
