//! The course of `ranker bootstrap`: its solve rate and its effort, round by round.

use anyhow::Result;
use plotters::prelude::*;

use super::kit::{AXIS_HEIGHT, Axis, Chart, Frame, Labels, Look, Plot, Sheet, Subject, Topic};
use crate::learn::Round;
use crate::results::{Metric, Presentation};
use crate::text::{grouped, printable};

const PANEL: i32 = 220;

/// `levels` are the generator's options for each.
pub(in crate::report) fn draw(model: &str, rounds: &[Round], levels: &[&str], budget: u64) -> Result<Chart> {
    let subject =
        &Subject { title: printable(model), slug: model, note: None, shown: &Presentation::default() };
    let subtitle = format!(
        "Each round searches new instances of its hardest level, with {} expansions for each, before it learns from \
         them. Effort is a geometric mean, with failures at that budget.",
        grouped(budget)
    );
    let frame = Frame::new(subject, "curve", Topic::Ranker, "Self-training", vec![subtitle]);
    type Panel<'a> = (Axis, &'a str, fn(&Round) -> f64);
    let panels: [Panel<'_>; 2] = [
        (Axis::linear(100.0), "Solved (%)", |round| 100.0 * round.solve_rate()),
        (
            Axis::logarithmic(Metric::Expanded, rounds.iter().map(|round| round.expanded.into())),
            "Expanded",
            |round| round.expanded.into(),
        ),
    ];
    let stretches =
        || rounds.chunk_by(|a, b| a.level == b.level).map(|same| (same, Look::of(same[0].level - 1)));
    let name =
        |round: &Round| levels.get(round.level - 1).map_or(String::new(), |options| printable(options));
    let names = [stretches().map(|(same, look)| (look, name(&same[0]))).collect()];
    let x = Axis::linear(rounds.len().max(5) as f64);
    frame.draw(Sheet::FULL, |sheet| {
        let (legend, each) = (Labels::spread(&names, sheet.width()), 10 + PANEL + AXIS_HEIGHT);
        sheet.draw(legend.height() + 2 * each, |body| {
            legend.draw(body, (0, 0))?;
            for (top, (y, title, measure)) in (legend.height() + 10..).step_by(each as usize).zip(&panels) {
                let corner = (sheet.width() - 8, top + PANEL);
                let plot = Plot::draw(body, (60, top), corner, (&x, "Round"), Some((y, title)))?;
                for (same, look) in stretches() {
                    let points: Vec<_> =
                        same.iter().map(|round| plot.at(round.round as f64, measure(round))).collect();
                    look.draw_marker(body, points[0])?;
                    body.draw(&PathElement::new(points, look.line(2)))?;
                }
            }
            Ok(())
        })
    })
}
