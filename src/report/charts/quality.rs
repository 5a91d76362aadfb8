//! Solution quality over effort, where a strategy improves on its first solution.

use anyhow::Result;

use super::kit::{Axis, Chart, Curves, Figures, Frame, Sheet, Subject, Topic};
use super::legend;
use crate::report::comparison::anytime::{Improvements, Step};
use crate::report::comparison::section::Section;

pub(super) fn draw(
    section: &Section,
    subject: &Subject,
    improvements: &Improvements,
) -> Result<Option<Chart>> {
    let Some(steps) = improvements.curves(section) else { return Ok(None) };
    let times = steps.iter().flatten().map(|&(time, _)| time);
    let end = times.clone().fold(0.0, f64::max);
    let x = (Axis::logarithmic(section.measure, times), section.measure.title());

    let mut curves: Vec<_> =
        section.series.iter().zip(steps.iter().map(|steps| stairs(steps, end))).collect();
    let last = |points: &[Step]| points.last().map_or(0.0, |&(_, score)| score);
    curves.sort_by(|a, b| last(&b.1).total_cmp(&last(&a.1)));
    let scores = curves.iter().map(|(_, points)| format!("{:.1}", last(points)));
    let figures = Some(Figures { heading: "at the end", cells: scores.collect() });
    let title = format!("Solution quality over {}", section.measure.title().to_lowercase());
    let note = "The score if every run had been stopped at that point. Higher and further left is better.";
    let frame = Frame::new(subject, "quality", Topic::Scores, &title, vec![note.into(), section.scope()]);
    let y = (Axis::linear(section.complete.len() as f64), "IPC quality");
    let curves = curves.into_iter().map(|(series, points)| legend::curve(series, points)).collect();
    let brief = legend::by_family(section, &Vec::from_iter(&section.series), |_| String::new());
    let curves = Curves { brief, figures, ..Curves::new(curves, x, y) };
    frame.draw(Sheet::FULL, |sheet| curves.draw(sheet)).map(Some)
}

/// A score holds until the next step, and the last one until `end`.
fn stairs(steps: &[Step], end: f64) -> Vec<Step> {
    let untils = steps.iter().skip(1).map(|&(time, _)| time).chain([end]);
    steps.iter().zip(untils).flat_map(|(&(time, score), until)| [(time, score), (until, score)]).collect()
}
