//! Values over the steps of a search, as SVG that stands inline in a page. Neither its size nor the memory
//! that it takes grows with the steps.

use anyhow::Result;
use plotters::prelude::*;
use serde::Serialize;

use super::axis::Axis;
use super::labels::Labels;
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use super::sheet::{Area, Sheet};

/// A larger value is no position on an axis, but a strategy's way to say "last".
const LARGEST: f64 = 1e100;
/// The values in one column become their mean, with a band from the least to the greatest.
const MOST_COLUMNS: usize = 400;
/// The same for all charts unless one needs more, so that their steps line up.
const LEFT: i32 = 56;

pub(crate) struct Line {
    name: String,
    look: Look,
    is_joined: bool,
    steps: usize,
    /// The line breaks off at a column without a value.
    columns: Vec<Option<Pool>>,
    is_whole: bool,
}

#[derive(Clone, Copy)]
struct Pool {
    least: f64,
    most: f64,
    sum: f64,
    count: f64,
}

impl Line {
    /// `colour` is a place in the palette: blue, orange, green, vermilion, pink, sky blue and black.
    pub fn new(name: &str, colour: usize, steps: usize) -> Self {
        let (look, columns) = (Look::of_member(colour, 0), vec![None; steps.min(MOST_COLUMNS)]);
        Self { name: name.into(), look, is_joined: true, steps, columns, is_whole: true }
    }

    pub fn of_marks(self) -> Self {
        Self { is_joined: false, ..self }
    }

    /// `step` counts from 0.
    pub fn add(&mut self, step: usize, value: f64) {
        if value.abs() < LARGEST {
            let column = step * self.columns.len() / self.steps;
            let empty = Pool { least: value, most: value, sum: 0.0, count: 0.0 };
            let Pool { least, most, sum, count } = self.columns[column].get_or_insert(empty);
            (*least, *most, *sum, *count) = (least.min(value), most.max(value), *sum + value, *count + 1.0);
            self.is_whole &= value.fract() == 0.0;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.iter().all(Option::is_none)
    }

    fn draw(&self, body: &Area, plot: &Plot) -> Result<()> {
        let x = |column: f64| plot.x(column * self.steps as f64 / self.columns.len() as f64);
        let place = |(column, pool): (usize, &Option<Pool>)| {
            pool.map(|pool| {
                (column as f64, [pool.least, pool.sum / pool.count, pool.most].map(|value| plot.y(value)))
            })
        };
        let placed: Vec<_> = self.columns.iter().enumerate().map(place).collect();
        if !self.is_joined {
            let mut marks = placed.iter().flatten().map(|&(column, [_, mean, _])| (x(column + 0.5), mean));
            return marks.try_for_each(|mark| self.look.draw_dot(body, mark, 1.0));
        }
        for piece in placed.split(Option::is_none).filter(|piece| !piece.is_empty()) {
            // Stairs, with a tread for each stretch of columns at one height.
            let [least, mean, most] = [0, 1, 2].map(|edge| {
                let heights: Vec<_> =
                    piece.iter().flatten().map(|(column, heights)| (*column, heights[edge])).collect();
                let tread = |level: &[(f64, i32)]| {
                    [0, level.len()].map(|along| (x(level[0].0 + along as f64), level[0].1))
                };
                heights.chunk_by(|a, b| a.1 == b.1).flat_map(tread).collect::<Vec<_>>()
            });
            if least != most {
                let outline: Vec<_> = most.into_iter().chain(least.into_iter().rev()).collect();
                body.draw(&Polygon::new(outline, self.look.colour.mix(0.25).filled()))?;
            }
            body.draw(&PathElement::new(mean, self.look.line(2)))?;
        }
        Ok(())
    }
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

/// A line without a value is left out, and there is no chart without a line.
pub(crate) fn draw(lines: &[Line], y_title: &str) -> Result<Option<StepChart>> {
    let lines: Vec<_> = lines.iter().filter(|line| !line.is_empty()).collect();
    let values =
        lines.iter().flat_map(|line| line.columns.iter().flatten()).flat_map(|pool| [pool.least, pool.most]);
    let Some(largest) = values.clone().map(f64::abs).reduce(f64::max) else { return Ok(None) };
    let finest = if lines.iter().all(|line| line.is_whole) { 1.0 } else { 0.001 };
    let y = Axis::spanning(values, f64::max(finest, largest * 1e-9));
    let axes = [(&Axis::linear(lines[0].steps as f64), "Step"), (&y, y_title)];
    let [wide, phone] =
        [(Sheet::FULL, 200), (Sheet::PHONE, 160)].map(|(sheet, height)| inline(sheet, height, &lines, axes));
    Ok(Some(StepChart { wide: wide?, phone: phone? }))
}

fn inline(sheet: Sheet, height: i32, lines: &[&Line], [x, y]: [(&Axis, &str); 2]) -> Result<Inline> {
    let look = |line: &Line| if line.is_joined { line.look.line_only() } else { line.look };
    let names = lines.iter().map(|line| (look(line), line.name.clone()));
    let legend = Labels::spread(&[names.collect()], sheet.width());
    let top = legend.height() + 14;
    let (bottom, mut ends) = (top + height, [0; 2]);
    let drawing = sheet.draw(bottom + AXIS_HEIGHT, |body| {
        legend.draw(body, (0, 4))?;
        let plot = Plot::draw(body, (LEFT, top), (sheet.width() - 8, bottom), x, Some(y))?;
        ends = [plot.left, plot.right - 1].map(|end| end + body.get_base_pixel().0);
        lines.iter().try_for_each(|line| line.draw(body, &plot))
    })?;
    let percent = |part: i32, whole: i32| f64::from(10_000 * part / whole) / 100.0;
    let [left, right] = ends.map(|end| percent(end, drawing.width));
    let [top, bottom] = [top, bottom].map(|end| percent(end, drawing.height));
    Ok(Inline { svg: drawing.svg(), left, right, top, bottom })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(values: impl Iterator<Item = f64>, is_joined: bool) -> Option<StepChart> {
        let values: Vec<_> = values.collect();
        let mut line = Line { is_joined, ..Line::new("<h>", 0, values.len()) };
        values.into_iter().enumerate().for_each(|(step, value)| line.add(step, value));
        draw(&[line], "Cost").unwrap()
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
        let phone = chart([3e30, 3e30].into_iter(), true).unwrap().phone;
        assert!(phone.svg.contains(&format!(" {},", (phone.right * 3.4).round())), "{}", phone.svg);
        assert!(phone.svg.contains("\n3e30\n"));
    }
}
