//! The course of `ranker bootstrap`: its solve rate and its effort, round by round.

use anyhow::Result;
use plotters::prelude::*;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::frame::{FULL_WIDTH, Frame, Sheet, Subject};
use super::lettering::{SIZE, style};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use crate::learn::Round;
use crate::results::{Metric, Presentation};
use crate::text::{grouped, printable};

const LEGEND: i32 = 30;
const PANEL: i32 = 220;

struct Trained<'a>(&'a str);

impl Subject for Trained<'_> {
    fn title(&self) -> String {
        printable(self.0)
    }

    fn slug(&self) -> &str {
        self.0
    }
}

/// `levels` are the generator's options for each.
pub(in crate::report) fn draw(model: &str, rounds: &[Round], levels: &[&str], budget: u64) -> Result<Chart> {
    let trained = Trained(model);
    let sheet = Sheet::new(&trained, &Presentation::default(), FULL_WIDTH);
    let subtitle = format!(
        "Each round searches new instances of its hardest level, with {} expansions for each, before it learns from \
         them. Effort is a geometric mean, with failures at that budget.",
        grouped(budget)
    );
    let (title, scope, cautions) = ("Self-training".into(), String::new(), Vec::new());
    let frame =
        Frame { sheet: &sheet, name: "curve", topic: Topic::Ranker, title, subtitle, scope, cautions };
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
        || rounds.chunk_by(|a, b| a.level == b.level).map(|same| (same, Look::of(Some(same[0].level - 1))));
    frame.draw(LEGEND + 2 * (PANEL + AXIS_HEIGHT + 10), |body| {
        for (x, (same, look)) in
            (60..).step_by((sheet.body_width() as usize - 60) / levels.len()).zip(stretches())
        {
            look.draw_marker(body, (x, LEGEND / 2))?;
            let name = levels.get(same[0].level - 1).map_or(String::new(), |options| printable(options));
            let lettering = style(SIZE, super::lettering::INK, plotters::style::text_anchor::HPos::Left);
            body.draw_text(&name, &lettering, (x + 10, LEGEND / 2))?;
        }
        for (top, (y, title, measure)) in
            [LEGEND + 10, LEGEND + 20 + PANEL + AXIS_HEIGHT].into_iter().zip(panels)
        {
            let (corner, x) =
                ((sheet.body_width() - 30, top + PANEL), Axis::linear(rounds.len().max(5) as f64));
            let plot = Plot::draw(body, (60, top), corner, (x, "Round"), Some((y, title)))?;
            for (same, look) in stretches() {
                let points: Vec<_> =
                    same.iter().map(|round| plot.at(round.round as f64, measure(round))).collect();
                look.draw_marker(body, points[0])?;
                body.draw(&PathElement::new(points, look.colour.stroke_width(2)))?;
            }
        }
        Ok(())
    })
}
