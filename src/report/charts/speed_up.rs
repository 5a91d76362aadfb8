//! Each strategy's speed-up on the baseline, with its interval.

use anyhow::Result;
use plotters::prelude::*;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::frame::{Frame, Sheet};
use super::lettering::MUTED;
use super::look::Look;
use super::rows::{Figures, Rows};
use crate::report::bootstrap::Ratio;

pub(super) fn draw(sheet: &Sheet) -> Result<Option<Chart>> {
    let measured = sheet.section.series.iter().filter_map(|series| Some((series, series.contest?.speed_up)));
    let (series, ratios): (Vec<_>, Vec<_>) = measured.unzip();
    if series.is_empty() {
        return Ok(None);
    }
    let frame = Frame {
        sheet,
        name: "speed-up",
        topic: Topic::SpeedUp,
        title: format!("Speed-up in {}", sheet.section.measure.title().to_lowercase()),
        subtitle: "Marker: geometric mean. Line: 95% paired bootstrap interval. Right of 1× is faster."
            .into(),
        scope: format!("Against {}, over the n instances that both answered.", sheet.section.baseline().name),
        cautions: Vec::new(),
    };
    let ends = |ratio: &Ratio| ratio.interval.unwrap_or([ratio.mean; 2]);
    let axis = (Axis::ratios(ratios.iter().flat_map(ends)), "Speed-up");
    let figures =
        vec![Figures { heading: "n", cells: ratios.iter().map(|ratio| ratio.pairs.to_string()).collect() }];
    let looks: Vec<_> = series.iter().map(|series| Look::of_series(series)).collect();
    let chart = Rows { series, axis, figures, top: 0 }.draw(frame, |body, plot, middles| {
        body.draw(&PathElement::new([plot.at(1.0, 0.0), plot.at(1.0, 1.0)], MUTED))?;
        for ((look, ratio), &y) in looks.iter().zip(&ratios).zip(middles) {
            let [low, high] = ends(ratio).map(|end| plot.x(end));
            let whisker = [(low, y - 4), (low, y + 4), (low, y), (high, y), (high, y - 4), (high, y + 4)];
            body.draw(&PathElement::new(whisker, look.colour))?;
            look.draw_marker(body, (plot.x(ratio.mean), y))?;
        }
        Ok(())
    })?;
    Ok(Some(chart))
}
