//! Effort against solution quality, with the strategies that no other beats in both.

use anyhow::Result;

use super::kit::{Axis, Chart, Curve, Curves, Frame, Look, Mark, Marks, Sheet, Subject, Topic};
use super::legend::{self, Entry};
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::results::Quantity;
use crate::text::printable;

/// A strategy's point is from its own runs, since a set that all solved would shrink with the weakest.
pub(super) fn draw(section: &Section, subject: &Subject) -> Result<Option<Chart>> {
    let (measure, effort) = (section.measure, Quantity::Metric(section.measure));
    let point = |series: &Series, word: String| {
        let [quality, effort] =
            [Quantity::LengthRatio, effort].map(|it| section.figure(series, it, &section.complete));
        let (look, is_lower_bound) = (Some(legend::look(series)), effort?.is_lower_bound);
        Some(((quality?.value, effort?.value), Mark { look, word, interval: None, is_lower_bound }))
    };
    let points = section.series.iter().filter_map(|series| Some(point(series, String::new())?.0));
    let points: Vec<_> = points.collect();
    // Where all lengths are alike, there is nothing to trade.
    if points.iter().all(|point| point.0 == points[0].0) {
        return Ok(None);
    }
    let curve = |(look, name): Entry, members: Vec<(&Series, String)>| {
        let (points, marks) = members.into_iter().filter_map(|(series, word)| point(series, word)).unzip();
        Curve { look, name, points, marks: Marks::All(marks) }
    };
    let (sweep, front) = (section.sweeps.first(), front(points.clone()));
    let corners = front.array_windows().flat_map(|&[a, b]| [a, (b.0, a.1), b]);
    let points_of_front = corners.filter(|_| section.is_ranked(measure)).collect();
    let mut curves = vec![Curve {
        look: Look::FRONT,
        name: "Pareto front".into(),
        points: points_of_front,
        marks: Marks::Some,
    }];
    let mut notes = vec!["Lower and further left is better.".to_owned()];
    let by_family = legend::by_family(section, &Vec::from_iter(&section.series), |_| String::new());
    let key = by_family.and_then(|mut groups| groups.pop()).unwrap_or_default();
    if let Some(sweep) = sweep {
        // Where markers cannot tell the values, they are written out.
        let word = |step: usize| if key.is_empty() { printable(&sweep.values[step]) } else { String::new() };
        curves.extend(sweep.families.iter().map(|family| {
            let members = family.members.iter().map(|&(step, place)| (&section.series[place], word(step)));
            curve((legend::of_family(section, family).line_only(), family.name()), members.collect())
        }));
        notes[0] += &format!(" A line joins a family along its {}.", sweep.option);
    }
    let is_lone =
        |series: &&Series| sweep.is_none_or(|sweep| legend::membership(section, sweep, series).is_none());
    for series in section.series.iter().filter(is_lone) {
        let entry = (legend::look(series).marker_only(), series.name.clone());
        curves.push(curve(entry, vec![(series, String::new())]));
    }
    curves.retain(|curve| !curve.points.is_empty());

    notes.push(section.scope());
    notes.extend(section.cap_note(measure));
    let mut cautions = section.cautions(measure);
    if curves.iter().flat_map(Curve::marks).any(|mark| mark.is_lower_bound) {
        cautions.push(
            "A strategy's lengths are over the instances that it solved, so fewer where it has an arrow."
                .into(),
        );
    }
    let titles =
        [format!("{}, over those solved", section.heading(Quantity::LengthRatio)), section.heading(effort)];
    let x = (Axis::spanning(points.iter().map(|point| point.0).chain([1.0]), 0.001).padded(), &*titles[0]);
    let y = (Axis::fitted(measure, points.iter().map(|point| point.1)), &*titles[1]);
    let curves = Curves { key, ..Curves::new(curves, x, y) };
    let title = "Effort against quality".into();
    let frame = Frame { subject, name: "pareto", topic: Topic::Averages, title, notes, cautions };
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
