//! A model's accuracy, its weights and its learning curve.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::frame::{Area, FULL_WIDTH, Frame, Sheet, Subject};
use super::lettering::{INK, MUTED, SIZE, bold, style, wrap};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use super::{Chart, Topic};
use crate::report::metric::Metric;
use crate::report::ranker::{describe, overlap, percent};
use crate::report::text::{plural, printable};
use crate::results::{Evaluation, Presentation, Scorers};

const ROW: i32 = 20;
const LABEL_WIDTH: i32 = 210;

struct Tested<'a> {
    evaluation: &'a Evaluation,
    slug: &'a str,
}

impl Subject for Tested<'_> {
    fn title(&self) -> String {
        printable(&format!("{} on {}", self.evaluation.model, self.evaluation.dataset))
    }

    fn slug(&self) -> &str {
        self.slug
    }
}

/// `slug` begins the files' names. A chart with nothing to show is left out.
pub(in crate::report) fn draw(evaluation: &Evaluation, slug: &str, pdf: bool) -> Result<Vec<Chart>> {
    let Some(comparison) = &evaluation.comparison else { return Ok(Vec::new()) };
    let tested = Tested { evaluation, slug };
    let sheet = Sheet::new(&tested, &Presentation { pdf, ..Presentation::default() }, FULL_WIDTH);
    let bands = evaluation.by_length.iter().map(|band| {
        let instances = plural(band.instances, "instance");
        (
            format!("Shortest solution of {} to {} moves: {instances}", band.shortest, band.longest),
            &band.scorers,
        )
    });
    let mut charts = vec![
        sheet.accuracy("accuracy", "Top-1 accuracy", &[("All instances".into(), &comparison.scorers)])?,
        sheet.accuracy("difficulty", "Top-1 accuracy by difficulty", &bands.collect::<Vec<_>>())?,
    ];
    if evaluation.features.iter().any(|feature| feature.weight != 0.0) {
        charts.push(sheet.weights()?);
    }
    if evaluation.learning_curve.len() > 1 {
        charts.push(sheet.learning_curve()?);
    }
    Ok(charts)
}

impl Sheet<'_, Tested<'_>> {
    fn frame<'a>(&'a self, name: &'a str, title: &str, subtitle: &str) -> Frame<'a, Tested<'a>> {
        let (title, subtitle) = (title.into(), subtitle.into());
        Frame {
            sheet: self,
            name,
            topic: Topic::Ranker,
            title,
            subtitle,
            scope: String::new(),
            cautions: Vec::new(),
        }
    }

    fn accuracy(&self, name: &str, title: &str, groups: &[(String, &Scorers)]) -> Result<Chart> {
        let subtitle = format!(
            "How often a scorer's first choice begins a shortest solution, with 95% intervals. {}",
            describe(&self.section.evaluation.coverage)
        );
        let bottom = (4 * ROW + 8) * groups.len() as i32;
        let mut frame = self.frame(name, title, &subtitle);
        frame.cautions.extend(overlap(self.section.evaluation).map(|warning| format!("Caution: {warning}.")));
        frame.draw(bottom + AXIS_HEIGHT, |body| {
            let plot = Plot::draw(
                body,
                (100, 0),
                (self.body_width() - 60, bottom),
                (Axis::linear(100.0), "Top-1 (%)"),
                None,
            )?;
            for (top, (heading, scorers)) in (0..).map(|group| group * (4 * ROW + 8) + ROW / 2).zip(groups) {
                body.draw_text(heading, &bold(style(SIZE, INK, HPos::Left)), (0, top))?;
                for (position, accuracy) in scorers.iter().enumerate() {
                    let (y, top1) = (top + ROW * (position as i32 + 1), accuracy.top1);
                    let [value, low, high] =
                        [top1.value, top1.low, top1.high].map(|x| plot.x(100.0 * x.clamp(0.0, 1.0)));
                    body.draw_text(&printable(&accuracy.scorer), &style(SIZE, INK, HPos::Left), (0, y))?;
                    body.draw(&Rectangle::new(
                        [(plot.x(0.0), y - 7), (value, y + 7)],
                        Look::of(Some(position)).colour.filled(),
                    ))?;
                    let whisker =
                        [(low, y - 4), (low, y + 4), (low, y), (high, y), (high, y - 4), (high, y + 4)];
                    body.draw(&PathElement::new(whisker, INK))?;
                    body.draw_text(
                        &percent(top1.value),
                        &style(SIZE, INK, HPos::Right),
                        (self.body_width(), y),
                    )?;
                }
            }
            Ok(())
        })
    }

    fn weights(&self) -> Result<Chart> {
        let mut features: Vec<_> = self.section.evaluation.features.iter().collect();
        features.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let subtitle = "The score for a typical difference in each feature between a right and a wrong move. \
                        Features overlap, so a weight means little without the others.";
        let (low, high) = (features[features.len() - 1].weight.min(0.0), features[0].weight.max(0.0));
        let x = |weight: f64| {
            LABEL_WIDTH
                + 50
                + ((weight - low) / (high - low) * f64::from(self.body_width() - LABEL_WIDTH - 190)) as i32
        };
        let bottom = ROW * (features.len() as i32 + 1);
        self.frame("weights", "Weights", subtitle).draw(bottom, |body: &Area| {
            let note = |anchor| style(SIZE, MUTED, anchor);
            body.draw_text("← tried later", &note(HPos::Right), (x(0.0) - 8, ROW / 2))?;
            body.draw_text("tried earlier →", &note(HPos::Left), (x(0.0) + 8, ROW / 2))?;
            body.draw_text("top-1 alone", &note(HPos::Right), (self.body_width(), ROW / 2))?;
            for (y, feature) in (1..).map(|row| row * ROW + ROW / 2).zip(features) {
                let (look, anchor, gap) =
                    if feature.weight < 0.0 { (3, HPos::Right, -6) } else { (0, HPos::Left, 6) };
                let (name, end) =
                    (wrap(&printable(&feature.name), LABEL_WIDTH, 1).concat(), x(feature.weight));
                body.draw(&PathElement::new(
                    [(0, y - ROW / 2), (self.body_width(), y - ROW / 2)],
                    MUTED.mix(0.15),
                ))?;
                body.draw_text(&name, &style(SIZE, INK, HPos::Left), (0, y))?;
                body.draw(&Rectangle::new(
                    [(x(0.0), y - 6), (end, y + 6)],
                    Look::of(Some(look)).colour.filled(),
                ))?;
                body.draw_text(&format!("{:+.2}", feature.weight), &note(anchor), (end + gap, y))?;
                body.draw_text(&percent(feature.top1_alone), &note(HPos::Right), (self.body_width(), y))?;
            }
            Ok(body.draw(&PathElement::new([(x(0.0), 0), (x(0.0), bottom)], MUTED))?)
        })
    }

    fn learning_curve(&self) -> Result<Chart> {
        const BOTTOM: i32 = 300;
        let curve = &self.section.evaluation.learning_curve;
        let subtitle = "Top-1 on held-out folds of the model's own training data, and not on this dataset.";
        self.frame("learning-curve", "Learning curve", subtitle).draw(BOTTOM + AXIS_HEIGHT, |body| {
            let x = Axis::logarithmic(Metric::Expanded, curve.iter().map(|point| point.instances as f64));
            let y = Some((Axis::linear(100.0), "Top-1 (%)"));
            let plot =
                Plot::draw(body, (60, 16), (self.body_width() - 30, BOTTOM), (x, "Training instances"), y)?;
            let points: Vec<_> = curve
                .iter()
                .map(|point| plot.at(point.instances as f64, 100.0 * point.top1.clamp(0.0, 1.0)))
                .collect();
            body.draw(&PathElement::new(points.clone(), Look::of(Some(0)).colour.stroke_width(2)))?;
            for (&(x, y), point) in points.iter().zip(curve) {
                Look::of(Some(0)).draw_marker(body, (x, y))?;
                body.draw_text(&percent(point.top1), &style(SIZE, INK, HPos::Center), (x, y + 16))?;
            }
            Ok(())
        })
    }
}
