//! A cactus plot: each strategy's answered instances, from its cheapest to its dearest.

use std::cmp::Reverse;

use anyhow::Result;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::curves::{Curve, Curves};
use super::frame::{Frame, Sheet};
use super::rows::Figures;
use crate::report::statistics::Sample;
use crate::results::Metric;

pub(super) fn draw(sheet: &Sheet, name: &str, metric: Metric) -> Result<Option<Chart>> {
    let section = sheet.section;
    let spaces = section.unlike(metric);
    let measured: Vec<_> = section.series.iter().filter(|series| series.measures(metric)).collect();
    // The least of counts from different spaces means nothing.
    let oracle = section.virtual_best.iter().filter(|_| spaces.is_empty() && measured.len() > 1);
    let curves = oracle.chain(measured.iter().copied()).map(|series| {
        let sample = series.answered(metric);
        let values = sample.as_ref().map_or(&[][..], Sample::values);
        (series, (1..).map(f64::from).zip(values.iter().copied()).collect::<Vec<_>>())
    });
    let mut curves: Vec<_> = curves.collect();
    curves.sort_by_key(|(_, points)| Reverse(points.len()));
    let Some(dearest) = curves.iter().filter_map(|(_, points)| Some(points.last()?.1)).reduce(f64::max)
    else {
        return Ok(None);
    };

    let (limit, kind) = match metric {
        Metric::Time => (section.time_limit, "time"),
        _ => (section.expansion_limit.filter(|_| metric == Metric::Expanded), "expansion"),
    };
    // A limit far above every run would only squash the curves.
    let limit = limit.filter(|&limit| limit <= dearest * 10.0);
    let all = curves.iter().flat_map(|(_, points)| points).map(|&(_, value)| value);
    let y = (Axis::logarithmic(metric, all.chain(limit)), metric.title());
    let answered = curves.iter().map(|(_, points)| points.len().to_string());
    let mut figures = vec![Figures { heading: "answered", cells: answered.collect() }];
    if !spaces.is_empty() {
        let letters = curves.iter().map(|(series, _)| section.spaces.letter(series.strategy));
        figures.push(Figures { heading: "space", cells: letters.collect() });
    }
    let frame = Frame {
        sheet,
        name,
        topic: Topic::Coverage,
        title: format!("Cactus plot: {}", metric.title().to_lowercase()),
        subtitle: "Each strategy's answered instances, cheapest first; unanswered runs are not drawn. \
                   Lower and further right is better."
            .into(),
        scope: String::new(),
        cautions: spaces,
    };
    let x = (Axis::linear(section.instances as f64), "Instances solved or proven unsolvable");
    let limit = limit.map(|limit| (limit, format!("{kind} limit, {}", metric.show(limit))));
    let curves = curves.into_iter().map(|(series, points)| Curve::of(series, points)).collect();
    Curves { curves, figures, x, y, limit }.draw(frame).map(Some)
}
