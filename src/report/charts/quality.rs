//! Solution quality over effort, where a strategy improves on its first solution.

use anyhow::Result;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::curves::{Curve, Curves};
use super::frame::{Frame, Sheet};
use super::rows::Figures;
use crate::report::anytime::{Improvements, Step};

pub(super) fn draw(sheet: &Sheet, improvements: &Improvements) -> Result<Option<Chart>> {
    let section = sheet.section;
    let Some(steps) = improvements.curves(section) else { return Ok(None) };
    let times = steps.iter().flatten().map(|&(time, _)| time);
    let end = times.clone().fold(0.0, f64::max);
    let x = (Axis::logarithmic(section.measure, times), section.measure.title());

    let mut curves: Vec<_> =
        section.series.iter().zip(steps.iter().map(|steps| stairs(steps, end))).collect();
    let last = |points: &[Step]| points.last().map_or(0.0, |&(_, score)| score);
    curves.sort_by(|a, b| last(&b.1).total_cmp(&last(&a.1)));
    let scores = curves.iter().map(|(_, points)| format!("{:.1}", last(points)));
    let figures = vec![Figures { heading: "at the end", cells: scores.collect() }];
    let frame = Frame {
        sheet,
        name: "quality",
        topic: Topic::Scores,
        title: format!("Solution quality over {}", section.measure.title().to_lowercase()),
        subtitle: "The score if every run had been stopped at that point. Higher and further left is better."
            .into(),
        scope: section.score_scope(),
        cautions: Vec::new(),
    };
    let y = (Axis::linear(section.complete.len() as f64), "IPC quality");
    let curves = curves.into_iter().map(|(series, points)| Curve::of(series, points)).collect();
    Curves { curves, figures, x, y, limit: None }.draw(frame).map(Some)
}

/// A score holds until the next step, and the last one until `end`.
fn stairs(steps: &[Step], end: f64) -> Vec<Step> {
    let untils = steps.iter().skip(1).map(|&(time, _)| time).chain([end]);
    steps.iter().zip(untils).flat_map(|(&(time, score), until)| [(time, score), (until, score)]).collect()
}
