//! Solution quality against effort, with the strategies that no other beats in both.

use anyhow::Result;

use super::kit::{Axis, Chart, Curve, Curves, Frame, Look, Mark, Marks, Sheet, Subject, Topic};
use super::{legend, trend};
use crate::report::section::Section;
use crate::report::series::Series;
use crate::text::printable;

pub(super) fn draw(section: &Section, subject: &Subject) -> Result<Option<Chart>> {
    let measure = section.measure;
    let point = |series: &Series| {
        Some((
            section.caps.mean(series, measure, &section.complete)?.value,
            series.length_ratio(&section.complete)?.value,
        ))
    };
    let points: Vec<_> = section.series.iter().filter_map(point).collect();
    // Where all lengths are alike, there is nothing to trade.
    if points.iter().all(|point| point.1 == points[0].1) {
        return Ok(None);
    }
    let (sweep, front) = (section.sweeps.first(), front(points.clone()));
    let families =
        sweep.into_iter().flat_map(|sweep| sweep.families.iter().map(move |family| (sweep, family)));
    let in_a_family =
        |place| families.clone().any(|(_, family)| family.members.iter().any(|it| it.1 == place));
    let lone = section.series.iter().enumerate().filter(|&(place, _)| !in_a_family(place));

    let corners = front.iter().zip(front.iter().skip(1)).flat_map(|(a, b)| [*a, (b.0, a.1), *b]);
    let staircase = Curve {
        look: Look::FRONT,
        name: "Pareto front".into(),
        points: corners.collect(),
        marks: Marks::All(Vec::new()),
    };
    let mut curves = Vec::from_iter((section.is_ranked(measure) && front.len() > 1).then_some(staircase));
    curves.extend(families.clone().map(|(sweep, family)| {
        let ends = [family.members[0].0, family.members[family.members.len() - 1].0];
        let word =
            |step: usize| if ends.contains(&step) { printable(&sweep.values[step]) } else { String::new() };
        trend::of_family(section, family, |step, series| {
            Some((point(series)?, Mark { word: word(step), ..Mark::default() }))
        })
    }));
    curves.extend(lone.filter_map(|(_, series)| Some(legend::curve(series, vec![point(series)?]))));
    let key = sweep.map_or_else(String::new, |sweep| {
        format!(" A line runs along the {}, from the number at one end to the other.", sweep.option)
    });
    let frame = Frame {
        subject,
        name: "pareto",
        topic: Topic::Averages,
        title: "Quality against effort".into(),
        notes: vec![
            format!("Effort is a geometric mean. Lower and further left is better.{key}"),
            section.scope(),
        ],
        cautions: section.cautions(measure),
    };
    let x = (Axis::fitted(measure, points.iter().map(|point| point.0)), measure.title());
    let y = (
        Axis::spanning(points.iter().map(|point| point.1).chain([1.0]), 0.001),
        &*section.heading(crate::results::Quantity::LengthRatio),
    );
    let curves = Curves { curves, brief: None, figures: None, x, y, limit: None };
    Ok(Some(frame.draw(Sheet::FULL, |sheet| curves.draw(sheet))?.leading_if(true)))
}

/// The points that no other equals or beats both ways, from left to right.
fn front(mut points: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    points.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    points.dedup_by(|next, kept| next.1 >= kept.1);
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_front_keeps_only_what_nothing_beats() {
        let points = vec![(5.0, 1.0), (1.0, 3.0), (2.0, 3.5), (1.0, 2.0), (9.0, 1.0), (3.0, 1.5)];
        assert_eq!(front(points), [(1.0, 2.0), (3.0, 1.5), (5.0, 1.0)]);
    }
}
