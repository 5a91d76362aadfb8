//! A model's accuracy, its weights and its learning curve.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::kit::colours::{INK, MUTED};
use super::kit::lettering::{self, SIZE, style, wrap};
use super::kit::{
    AXIS_HEIGHT, Axis, Chart, Curve, Curves, Drawing, Frame, Look, Mark, Marks, Plot, Sheet, Subject, Topic,
    draw_whisker,
};
use crate::learn::{Accuracy, Evaluation};
use crate::report::ranker::{describe, in_order, overlaps, percent};
use crate::results::{Metric, Presentation};
use crate::text::{plural, printable};

const LABEL_WIDTH: i32 = 210;

/// `slug` begins the files' names. A chart with nothing to show is left out.
pub(in crate::report) fn draw(
    evaluation: &Evaluation,
    slug: &str,
    shown: &Presentation,
) -> Result<Vec<Chart>> {
    let Some(comparison) = &evaluation.comparison else { return Ok(Vec::new()) };
    let title = printable(&format!("{} on {}", evaluation.model, evaluation.dataset));
    let subject = &Subject { title, slug, note: None, shown };
    let frame = |name, title, note: &str| Frame::new(subject, name, Topic::Ranker, title, vec![note.into()]);
    let bands = evaluation.by_length.iter().map(|band| {
        let instances = plural(band.instances, "instance");
        (
            format!("Shortest in {} to {} moves: {instances}", band.shortest, band.longest),
            in_order(&band.scorers, &band.rivals),
        )
    });
    let all = vec![("All instances".into(), in_order(&comparison.scorers, &comparison.rivals))];
    let note = format!(
        "How often a scorer's first choice begins a shortest solution, with 95% intervals. {}",
        describe(&evaluation.coverage)
    );
    let mut charts = Vec::new();
    for (name, title, groups) in
        [("accuracy", "Top-1 accuracy", all), ("difficulty", "Top-1 accuracy by difficulty", bands.collect())]
    {
        let mut frame = frame(name, title, &note);
        frame.cautions.extend(overlaps(evaluation).map(|warning| format!("Caution: {warning}.")));
        charts.push(frame.draw(Sheet::FULL, |sheet| accuracy(sheet, &groups))?);
    }
    if evaluation.features.iter().any(|feature| feature.weight != 0.0) {
        let note = "The score for a typical difference in each feature between a right and a wrong move, which has a \
                    move tried earlier or later. Features overlap, so a weight means little without the others.";
        charts.push(frame("weights", "Weights", note).draw(Sheet::FULL, |sheet| weights(sheet, evaluation))?);
    }
    if evaluation.learning_curve.len() > 1 {
        let note = "Top-1 on held-out folds of the model's own training data, and not on this dataset.";
        let curves = learning_curve(evaluation);
        charts.push(
            frame("learning-curve", "Learning curve", note).draw(Sheet::FULL, |sheet| curves.draw(sheet))?,
        );
    }
    Ok(charts)
}

/// The height of each of `rows`, which have `others` beside them.
fn row_height(sheet: Sheet, rows: usize, others: i32) -> i32 {
    let rows = rows.max(1) as i32;
    (sheet.share(others, 13 * rows, 20 * rows) / rows).min(30)
}

fn accuracy(sheet: Sheet, groups: &[(String, Vec<&Accuracy>)]) -> Result<Drawing> {
    let scorers = groups.first().map_or(&[][..], |(_, scorers)| scorers);
    let (width, rows) = (sheet.width(), groups.len() * (scorers.len() + 1));
    let row = row_height(sheet, rows, AXIS_HEIGHT);
    let names = scorers.iter().map(|accuracy| lettering::width(&printable(&accuracy.scorer)));
    let (names, bottom) = (names.max().unwrap_or(0).min(width * 2 / 5) + 8, row * rows as i32);
    sheet.draw(bottom + AXIS_HEIGHT, |body| {
        let plot =
            Plot::draw(body, (names, 0), (width - 60, bottom), (&Axis::linear(100.0), "Top-1 (%)"), None)?;
        let mut middles = (row / 2..).step_by(row as usize);
        for (heading, scorers) in groups {
            body.draw_text(heading, &style(SIZE, MUTED, HPos::Left), (0, middles.next().unwrap_or(0)))?;
            for ((position, accuracy), y) in scorers.iter().enumerate().zip(&mut middles) {
                let (top1, half) = (accuracy.top1, (row / 2 - 1).min(7));
                let [value, low, high] =
                    [top1.value, top1.low, top1.high].map(|x| plot.x(100.0 * x.clamp(0.0, 1.0)));
                let name = wrap(&printable(&accuracy.scorer), names - 8, 1).concat();
                body.draw_text(&name, &style(SIZE, INK, HPos::Left), (0, y))?;
                let bar = [(plot.x(0.0), y - half), (value, y + half)];
                body.draw(&Rectangle::new(bar, Look::of(position).colour.filled()))?;
                draw_whisker(body, [low, high], y, INK)?;
                body.draw_text(&percent(top1.value), &style(SIZE, INK, HPos::Right), (width, y))?;
            }
        }
        Ok(())
    })
}

fn weights(sheet: Sheet, evaluation: &Evaluation) -> Result<Drawing> {
    let mut features: Vec<_> = evaluation.features.iter().collect();
    features.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let (low, high) = (features[features.len() - 1].weight.min(0.0), features[0].weight.max(0.0));
    // A narrow chart has the weights in the last column, and no room for each feature's top-1.
    let (names, gap, right) = if sheet.is_narrow() { (150, 0, 50) } else { (LABEL_WIDTH, 50, 140) };
    let (width, row) = (sheet.width(), row_height(sheet, features.len() + 1, 0));
    let x = |weight: f64| {
        names + gap + ((weight - low) / (high - low) * f64::from(width - names - gap - right)) as i32
    };
    let bottom = row * (features.len() as i32 + 1);
    sheet.draw(bottom, |body| {
        let note = |anchor| style(SIZE, MUTED, anchor);
        body.draw_text("← later", &note(HPos::Right), (x(0.0) - 8, row / 2))?;
        body.draw_text("earlier →", &note(HPos::Left), (x(0.0) + 8, row / 2))?;
        if !sheet.is_narrow() {
            body.draw_text("top-1 alone", &note(HPos::Right), (width, row / 2))?;
        }
        for (y, feature) in (1..).map(|number| number * row + row / 2).zip(features) {
            let (look, anchor, gap) =
                if feature.weight < 0.0 { (3, HPos::Right, -6) } else { (0, HPos::Left, 6) };
            let (name, end) = (wrap(&printable(&feature.name), names, 1).concat(), x(feature.weight));
            body.draw(&PathElement::new([(0, y - row / 2), (width, y - row / 2)], MUTED.mix(0.15)))?;
            body.draw_text(&name, &style(SIZE, INK, HPos::Left), (0, y))?;
            body.draw(&Rectangle::new([(x(0.0), y - 5), (end, y + 5)], Look::of(look).colour.filled()))?;
            let mut last = format!("{:+.2}", feature.weight);
            if !sheet.is_narrow() {
                let weight = std::mem::replace(&mut last, percent(feature.top1_alone));
                body.draw_text(&weight, &note(anchor), (end + gap, y))?;
            }
            body.draw_text(&last, &note(HPos::Right), (width, y))?;
        }
        Ok(body.draw(&PathElement::new([(x(0.0), 0), (x(0.0), bottom)], MUTED))?)
    })
}

fn learning_curve(evaluation: &Evaluation) -> Curves<'static> {
    let (points, marks): (Vec<_>, _) = (evaluation.learning_curve.iter())
        .map(|point| {
            let mark = Mark { word: percent(point.top1), ..Mark::default() };
            ((point.instances as f64, 100.0 * point.top1.clamp(0.0, 1.0)), mark)
        })
        .unzip();
    let x = (Axis::logarithmic(Metric::Expanded, points.iter().map(|point| point.0)), "Training instances");
    let curve =
        Curve { look: Look::of(0), name: printable(&evaluation.model), points, marks: Marks::All(marks) };
    Curves::new(vec![curve], x, (Axis::linear(100.0), "Top-1 (%)"))
}
