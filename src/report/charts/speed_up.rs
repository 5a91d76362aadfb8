//! Each strategy's speed-up on the baseline, with its interval.

use anyhow::Result;

use super::kit::{Axis, Chart, Figures, Frame, Rows, Sheet, Subject, Topic, draw_whisker};
use super::legend;
use crate::report::bootstrap::Ratio;
use crate::report::section::Section;

pub(super) fn draw(section: &Section, subject: &Subject) -> Result<Option<Chart>> {
    let measured = section.rivals().filter_map(|series| {
        Some((series, Ratio::of(series.speed_ups(section.baseline(), section.measure))?))
    });
    let (series, ratios): (Vec<_>, Vec<_>) = measured.unzip();
    if series.is_empty() {
        return Ok(None);
    }
    let frame = Frame {
        subject,
        name: "speed-up",
        topic: Topic::SpeedUp,
        title: format!("Speed-up in {}", section.measure.title().to_lowercase()),
        notes: vec![
            "Marker: geometric mean. Line: 95% paired bootstrap interval. Right of 1× is faster.".into(),
            format!("Against {}, over the n instances that both answered.", section.baseline().name),
        ],
        cautions: Vec::new(),
    };
    let ends = |ratio: &Ratio| ratio.interval.unwrap_or([ratio.mean; 2]);
    let rows = Rows {
        names: series.iter().map(|series| legend::entry(series)).collect(),
        brief: legend::brief(section, &series),
        axis: (Axis::ratios(ratios.iter().flat_map(ends)), "Speed-up"),
        figures: Figures {
            heading: "n",
            cells: ratios.iter().map(|ratio| ratio.pairs.to_string()).collect(),
        },
        key: Vec::new(),
        rule: Some(1.0),
    };
    let chart = frame.draw(Sheet::FULL, |sheet| {
        rows.draw(sheet, |body, plot, row| {
            let (look, ratio) = (rows.names[row.number].0, &ratios[row.number]);
            draw_whisker(body, ends(ratio).map(|end| plot.x(end)), row.middle, look.colour)?;
            look.draw_marker(body, (plot.x(ratio.mean), row.middle))
        })
    })?;
    Ok(Some(chart))
}
