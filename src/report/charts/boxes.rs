//! A box plot for each strategy: one metric over the common instances.

use anyhow::Result;
use plotters::prelude::*;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::frame::{Area, Frame, Sheet};
use super::look::Look;
use super::plot::Plot;
use super::rows::{Figures, Rows};
use crate::report::section::FEW_INSTANCES;
use crate::report::statistics::Sample;
use crate::results::Metric;

pub(super) fn draw(sheet: &Sheet, name: &str, metric: Metric) -> Result<Option<Chart>> {
    let section = sheet.section;
    let sampled = section.series.iter().filter_map(|series| Some((series, section.sample(series, metric)?)));
    let (series, samples): (Vec<_>, Vec<_>) = sampled.unzip();
    if series.is_empty() {
        return Ok(None);
    }

    let mut figures = Vec::new();
    if metric.counts_nodes() && section.spaces.differ() {
        let letters = series.iter().map(|series| section.spaces.letter(series.strategy));
        figures.push(Figures { heading: "space", cells: letters.collect() });
    }
    let averages = |heading, average: &dyn Fn(&Sample) -> f64| Figures {
        heading,
        cells: samples.iter().map(|sample| metric.show(average(sample))).collect(),
    };
    if !sheet.is_narrow() {
        figures.push(averages("median", &Sample::median));
        figures.push(averages("geo. mean", &|sample| sample.geometric_mean(metric.floor())));
        figures.push(averages("mean", &Sample::mean));
    }

    let few = section.common.len() < FEW_INSTANCES;
    let key = if few {
        "A marker is one instance."
    } else {
        "Marker: median. Box: quartiles. Line: least to most."
    };
    let frame = Frame {
        sheet,
        name,
        topic: Topic::Averages,
        title: metric.title().into(),
        subtitle: key.into(),
        scope: section.scope(),
        cautions: section.cautions().into_iter().chain(section.unlike(metric)).collect(),
    };
    let title = if metric == Metric::Length { "Moves" } else { metric.title() };
    let axis = (axis(metric, samples.iter().flat_map(Sample::values).copied()), title);
    let looks: Vec<_> = series.iter().map(|series| Look::of_series(series)).collect();
    let draw_row = if few { draw_values } else { draw_box };
    let chart = Rows { series, axis, figures, top: 0 }.draw(frame, |body, plot, middles| {
        let mut rows = looks.iter().zip(&samples).zip(middles);
        rows.try_for_each(|((&look, sample), &y)| draw_row(body, plot, look, sample, y))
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
