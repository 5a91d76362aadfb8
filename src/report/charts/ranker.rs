//! A model's accuracy, its weights and its learning curve.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::frame::{Area, FULL_WIDTH, Frame, Sheet, Subject};
use super::lettering::{INK, MUTED, SIZE, bold, style, wrap};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use crate::learn::{Accuracy, Comparison, Evaluation};
use crate::report::ranker::{describe, in_order, overlaps, percent};
use crate::results::{Metric, Presentation};
use crate::text::{plural, printable};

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
    Sheet::new(&tested, &Presentation { pdf, ..Presentation::default() }, FULL_WIDTH)
        .with_phone(|sheet| all(sheet, comparison))
}

fn all(sheet: &Sheet<'_, Tested<'_>>, comparison: &Comparison) -> Result<Vec<Chart>> {
    let evaluation = sheet.section.evaluation;
    let bands = evaluation.by_length.iter().map(|band| {
        let instances = plural(band.instances, "instance");
        (
            format!("Shortest in {} to {} moves: {instances}", band.shortest, band.longest),
            in_order(&band.scorers, &band.rivals),
        )
    });
    let mut charts = vec![
        sheet.accuracy(
            "accuracy",
            "Top-1 accuracy",
            &[("All instances".into(), in_order(&comparison.scorers, &comparison.rivals))],
        )?,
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

    fn accuracy(&self, name: &str, title: &str, groups: &[(String, Vec<&Accuracy>)]) -> Result<Chart> {
        let subtitle = format!(
            "How often a scorer's first choice begins a shortest solution, with 95% intervals. {}",
            describe(&self.section.evaluation.coverage)
        );
        let scorers = groups.first().map_or(&[][..], |(_, scorers)| scorers);
        let (height, names) = (
            ROW * (scorers.len() as i32 + 1) + 8,
            if scorers.len() > 3 && !self.is_narrow() { LABEL_WIDTH } else { 100 },
        );
        let bottom = height * groups.len() as i32;
        let mut frame = self.frame(name, title, &subtitle);
        frame
            .cautions
            .extend(overlaps(self.section.evaluation).map(|warning| format!("Caution: {warning}.")));
        frame.draw(bottom + AXIS_HEIGHT, |body| {
            let plot = Plot::draw(
                body,
                (names, 0),
                (self.body_width() - 60, bottom),
                (Axis::linear(100.0), "Top-1 (%)"),
                None,
            )?;
            for (top, (heading, scorers)) in (0..).map(|group| group * height + ROW / 2).zip(groups) {
                body.draw_text(heading, &bold(style(SIZE, INK, HPos::Left)), (0, top))?;
                for (position, accuracy) in scorers.iter().enumerate() {
                    let (y, top1) = (top + ROW * (position as i32 + 1), accuracy.top1);
                    let [value, low, high] =
                        [top1.value, top1.low, top1.high].map(|x| plot.x(100.0 * x.clamp(0.0, 1.0)));
                    let name = wrap(&printable(&accuracy.scorer), names - 8, 1).concat();
                    body.draw_text(&name, &style(SIZE, INK, HPos::Left), (0, y))?;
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
        let subtitle = "The score for a typical difference in each feature between a right and a wrong move, which has a move tried earlier or later. \
                        Features overlap, so a weight means little without the others.";
        let (low, high) = (features[features.len() - 1].weight.min(0.0), features[0].weight.max(0.0));
        // A narrow chart has the weights in the last column, and no room for each feature's top-1.
        let (names, gap, right) = if self.is_narrow() { (150, 0, 50) } else { (LABEL_WIDTH, 50, 140) };
        let span = f64::from(self.body_width() - names - gap - right);
        let x = |weight: f64| names + gap + ((weight - low) / (high - low) * span) as i32;
        let bottom = ROW * (features.len() as i32 + 1);
        self.frame("weights", "Weights", subtitle).draw(bottom, |body: &Area| {
            let note = |anchor| style(SIZE, MUTED, anchor);
            body.draw_text("← later", &note(HPos::Right), (x(0.0) - 8, ROW / 2))?;
            body.draw_text("earlier →", &note(HPos::Left), (x(0.0) + 8, ROW / 2))?;
            if !self.is_narrow() {
                body.draw_text("top-1 alone", &note(HPos::Right), (self.body_width(), ROW / 2))?;
            }
            for (y, feature) in (1..).map(|row| row * ROW + ROW / 2).zip(features) {
                let (look, anchor, gap) =
                    if feature.weight < 0.0 { (3, HPos::Right, -6) } else { (0, HPos::Left, 6) };
                let (name, end) = (wrap(&printable(&feature.name), names, 1).concat(), x(feature.weight));
                body.draw(&PathElement::new(
                    [(0, y - ROW / 2), (self.body_width(), y - ROW / 2)],
                    MUTED.mix(0.15),
                ))?;
                body.draw_text(&name, &style(SIZE, INK, HPos::Left), (0, y))?;
                body.draw(&Rectangle::new(
                    [(x(0.0), y - 6), (end, y + 6)],
                    Look::of(Some(look)).colour.filled(),
                ))?;
                let mut last = format!("{:+.2}", feature.weight);
                if !self.is_narrow() {
                    body.draw_text(
                        &std::mem::replace(&mut last, percent(feature.top1_alone)),
                        &note(anchor),
                        (end + gap, y),
                    )?;
                }
                body.draw_text(&last, &note(HPos::Right), (self.body_width(), y))?;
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
