//! A box plot for each strategy: one metric over the common instances.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Chart;
use super::axis::Axis;
use super::frame::{AXIS_HEIGHT, Area, BODY_WIDTH, Frame, Plot};
use super::labels::Labels;
use super::lettering::{INK, MUTED, SIZE, style};
use super::look::Look;
use crate::report::metric::Metric;
use crate::report::section::{FEW_INSTANCES, Section};
use crate::report::statistics::Sample;

const TOP: i32 = 20;
const COLUMN_WIDTH: i32 = 68;

pub(super) fn draw(section: &Section, name: &str, metric: Metric) -> Result<Option<Chart>> {
    let sampled = section.series.iter().filter_map(|series| Some((series, section.sample(series, metric)?)));
    let rows: Vec<_> = sampled.collect();
    if rows.is_empty() {
        return Ok(None);
    }

    let spaces = if metric.counts_nodes() { section.spaces.notes() } else { Vec::new() };
    let headings = ["mean", "geo. mean", "median", "space"];
    let headings = &headings[..if spaces.is_empty() { 3 } else { 4 }];
    let few = section.common.len() < FEW_INSTANCES;
    let key = if few {
        "A marker is one instance."
    } else {
        "Marker: median. Box: quartiles. Line: least to most."
    };
    let labels = Labels::new(rows.iter().map(|(series, _)| *series), 12);
    let bottom = TOP + labels.height() + 4;
    let frame = Frame {
        section,
        name,
        title: metric.title().into(),
        subtitle: format!("{} {key}", section.scope()),
        cautions: section.cautions().into_iter().chain(spaces).collect(),
        body_height: bottom + AXIS_HEIGHT,
    };
    let chart = frame.draw(|body| {
        let title = if metric == Metric::Length { "Moves" } else { metric.title() };
        let right = BODY_WIDTH - COLUMN_WIDTH * headings.len() as i32 - 8;
        let axis = axis(metric, rows.iter().flat_map(|(_, sample)| sample.values()).copied());
        let plot = Plot::draw(body, (labels.width() + 16, TOP), (right, bottom), (axis, title), None)?;

        // Columns count from the right edge.
        let cell = |column: i32, text: &str, colour, y| {
            body.draw_text(text, &style(SIZE, colour, HPos::Right), (BODY_WIDTH - COLUMN_WIDTH * column, y))
        };
        for (column, heading) in (0..).zip(headings) {
            cell(column, heading, MUTED, TOP - 8)?;
        }
        for ((series, sample), y) in rows.iter().zip(labels.draw(body, (0, TOP))?) {
            let draw_row = if few { draw_values } else { draw_box };
            draw_row(body, &plot, Look::of(series.position), sample, y)?;
            let averages = [sample.mean(), sample.geometric_mean(metric.floor()), sample.median()];
            let texts = averages.map(|value| metric.show(value));
            let texts = texts.into_iter().chain([section.spaces.letter(series.strategy)]);
            for (column, text) in (0..).zip(texts.take(headings.len())) {
                cell(column, &text, INK, y)?;
            }
        }
        Ok(())
    })?;
    Ok(Some(chart))
}

/// Lengths read best on a linear axis, unless a few wandering solutions would squash all the others.
fn axis(metric: Metric, values: impl Iterator<Item = f64> + Clone) -> Axis {
    match Sample::new(values.clone()) {
        Some(all) if metric == Metric::Length && all.quantile(1.0) <= 10.0 * all.median() => {
            Axis::linear(all.quantile(1.0) * 1.02)
        }
        _ => Axis::logarithmic(metric, values),
    }
}

fn draw_box(body: &Area, plot: &Plot, look: Look, sample: &Sample, y: i32) -> Result<()> {
    let [least, lower, median, upper, most] = [0.0, 0.25, 0.5, 0.75, 1.0].map(|q| plot.x(sample.quantile(q)));
    for (end, edge) in [(least, lower), (most, upper)] {
        body.draw(&PathElement::new([(end, y - 4), (end, y + 4), (end, y), (edge, y)], look.colour))?;
    }
    let corners = [(lower, y - 8), (upper, y + 8)];
    body.draw(&Rectangle::new(corners, look.colour.mix(0.2).filled()))?;
    body.draw(&Rectangle::new(corners, look.colour))?;
    look.draw_marker(body, (median, y))
}

fn draw_values(body: &Area, plot: &Plot, look: Look, sample: &Sample, y: i32) -> Result<()> {
    let ends = [0.0, 1.0].map(|q| (plot.x(sample.quantile(q)), y));
    body.draw(&PathElement::new(ends, look.colour.mix(0.4)))?;
    sample.values().iter().try_for_each(|&value| look.draw_marker(body, (plot.x(value), y)))
}
