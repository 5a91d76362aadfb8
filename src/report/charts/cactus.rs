//! A cactus plot: each strategy's answered instances, from its cheapest to its dearest.

use std::cmp::Reverse;

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Chart;
use super::axis::Axis;
use super::frame::{AXIS_HEIGHT, Area, BODY_WIDTH, Frame, Plot, Point};
use super::labels::Labels;
use super::lettering::{INK, MUTED, SIZE, style};
use super::look::Look;
use crate::report::metric::Metric;
use crate::report::section::{Section, Series};
use crate::report::statistics::Sample;
use crate::report::text;

const MARKERS_A_CURVE: usize = 4;
const TOP: i32 = 20;

pub(super) fn draw(section: &Section, name: &str, metric: Metric) -> Result<Option<Chart>> {
    let values = |series: &Series| series.answered(metric).as_ref().map_or(&[][..], Sample::values).to_vec();
    let mut curves: Vec<_> = section.series.iter().map(|series| (series, values(series))).collect();
    curves.sort_by_key(|(_, values)| Reverse(values.len()));
    if curves.iter().all(|(_, values)| values.is_empty()) {
        return Ok(None);
    }

    let limit = section.time_limit.filter(|_| metric == Metric::Time);
    // A run overshoots its limit a little, which must not cost the plot a whole empty decade.
    let shown = |value: f64| limit.filter(|limit| (*limit..limit * 1.05).contains(&value)).unwrap_or(value);
    let all = curves.iter().flat_map(|(_, values)| values).map(|&value| shown(value));
    let y = (Axis::logarithmic(metric, all.chain(limit)), metric.title());
    let x = (Axis::linear(section.instances as f64), "Instances solved or proven unsolvable");

    let spaces = if metric.counts_nodes() { section.spaces.notes() } else { Vec::new() };
    let lettered = !spaces.is_empty();
    let legend = Labels::new(curves.iter().map(|(series, _)| *series), 8);
    let legend_left = BODY_WIDTH - legend.width().max(70) - if lettered { 78 } else { 36 };
    let bottom = TOP + (legend.height() - AXIS_HEIGHT).max(360);
    let frame = Frame {
        section,
        name,
        title: format!("Cactus plot: {}", metric.title().to_lowercase()),
        subtitle: "Each strategy's answered instances, cheapest first; unanswered runs are not drawn. \
                   Lower and further right is better."
            .into(),
        cautions: spaces,
        body_height: bottom + AXIS_HEIGHT,
    };
    let chart = frame.draw(|body| {
        let plot = Plot::draw(body, (78, TOP), (legend_left - 28, bottom), x, Some(y))?;
        if let Some(limit) = limit {
            draw_limit(body, plot.at(0.0, limit), plot.x(section.instances as f64), limit)?;
        }
        let points = |values: &[f64]| -> Vec<Point> {
            (1..).zip(values).map(|(rank, &value)| plot.at(f64::from(rank), value)).collect()
        };
        // Markers go on after all the lines, so that no line hides one.
        for (series, values) in curves.iter().filter(|(_, values)| values.len() > 1) {
            let line = Look::of(series.position).colour.stroke_width(2);
            body.draw(&PathElement::new(thinned(&points(values)), line))?;
        }
        for (number, (series, values)) in curves.iter().enumerate() {
            draw_markers(
                body,
                Look::of(series.position),
                &points(values),
                number as f64 / curves.len() as f64,
            )?;
        }

        let column =
            |text: &str, colour, x, y| body.draw_text(text, &style(SIZE, colour, HPos::Right), (x, y));
        column("answered", MUTED, BODY_WIDTH, TOP - 10)?;
        if lettered {
            column("space", MUTED, BODY_WIDTH - 62, TOP - 10)?;
        }
        for ((series, values), y) in curves.iter().zip(legend.draw(body, (legend_left, TOP))?) {
            column(&values.len().to_string(), INK, BODY_WIDTH, y)?;
            if lettered {
                column(&section.spaces.letter(series.strategy), INK, BODY_WIDTH - 62, y)?;
            }
        }
        Ok(())
    })?;
    Ok(Some(chart))
}

fn draw_limit(body: &Area, (left, y): Point, right: i32, limit: f64) -> Result<()> {
    body.draw(&PathElement::new([(left, y), (right, y)], MUTED.mix(0.7)))?;
    let label = format!("time limit, {}", text::time(limit));
    Ok(body.draw_text(&label, &style(11.0, MUTED, HPos::Left), (left + 6, y - 9))?)
}

/// A few markers, shifted by `phase` so that those of neighbouring curves do not pile up, and the last point.
fn draw_markers(body: &Area, look: Look, points: &[Point], phase: f64) -> Result<()> {
    let stride = points.len().div_ceil(MARKERS_A_CURVE).max(1);
    let first = (phase * stride as f64) as usize;
    let spaced = points.iter().skip(first).step_by(stride);
    for &point in spaced.chain(points.last()) {
        look.draw_marker(body, point)?;
    }
    Ok(())
}

/// Drops points within a few pixels of the last one kept, so the file's size does not grow with the dataset.
fn thinned(points: &[Point]) -> Vec<Point> {
    let mut kept = points.to_vec();
    kept.dedup_by(|next, last| (next.0 - last.0).abs() < 5 && (next.1 - last.1).abs() < 3);
    if kept.last() != points.last() {
        kept.extend(points.last());
    }
    kept
}
