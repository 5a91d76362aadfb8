//! A cactus plot: each strategy's answered instances, from its cheapest to its dearest.

use anyhow::Result;

use super::kit::{Axis, Chart, Curve, Curves, Figures, Frame, Sheet, Subject, Topic};
use super::legend;
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::statistics::sample::Sample;
use crate::results::Metric;

pub(super) fn draw(
    section: &Section,
    subject: &Subject,
    name: &str,
    metric: Metric,
) -> Result<Option<Chart>> {
    let cautions = section.cautions(metric);
    let measured: Vec<_> = section.series.iter().filter(|series| series.measures(metric)).collect();
    // The least of values that are not alike means nothing.
    let oracle = section.virtual_best.iter().filter(|_| section.is_ranked(metric) && measured.len() > 1);
    let curves = oracle.chain(measured.iter().copied()).map(|series| {
        let sample = Sample::new(series.trials.iter().flatten().filter_map(|trial| trial.value(metric)));
        let values = sample.as_ref().map_or(&[][..], Sample::values);
        (series, (1..).map(f64::from).zip(values.iter().copied()).collect::<Vec<_>>())
    });
    let mut curves: Vec<_> = curves.collect();
    let logarithms =
        |points: &[(f64, f64)]| points.iter().map(|it| libm::log(it.1.max(metric.floor()))).sum::<f64>();
    curves.sort_by(|(_, a), (_, b)| {
        b.len().cmp(&a.len()).then_with(|| logarithms(a).total_cmp(&logarithms(b)))
    });
    let Some(dearest) = curves.iter().filter_map(|(_, points)| Some(points.last()?.1)).reduce(f64::max)
    else {
        return Ok(None);
    };

    let (limit, kind) = match metric {
        Metric::Time => (section.caps.time, "time"),
        _ => (section.caps.expansions.filter(|_| metric == Metric::Expanded), "expansion"),
    };
    // A limit far above every run would only squash the curves.
    let limit = limit.filter(|&limit| limit <= dearest * 10.0);
    let all = curves.iter().flat_map(|(_, points)| points).map(|&(_, value)| value).chain(limit);
    let (y, answered, x_title) = match metric {
        Metric::Length => (Axis::fitted(metric, all), "solved", "Instances solved"),
        _ => (Axis::logarithmic(metric, all), "answered", "Instances solved or proven unsolvable"),
    };
    let space = |series: &Series| match section.spaces.letter(series.strategy) {
        letter if metric.counts_nodes() && !letter.is_empty() => format!(" [{letter}]"),
        _ => String::new(),
    };
    let (series, cells): (Vec<_>, _) =
        curves.iter().map(|(series, points)| (*series, points.len().to_string())).unzip();
    let curve = |(series, points): (&Series, _)| Curve {
        name: series.name.clone() + &space(series),
        ..legend::curve(series, points)
    };
    let curves = Curves {
        curves: curves.into_iter().map(curve).collect(),
        key: Vec::new(),
        brief: legend::by_family(section, &series, space),
        figures: Some(Figures { heading: answered, cells }),
        x: (Axis::linear(section.instances as f64), x_title),
        y: (y, metric.title()),
        limit: limit.map(|limit| (limit, format!("{kind} limit, {}", metric.show(limit)))),
    };
    let title = format!("Cactus plot: {}", metric.title().to_lowercase());
    let notes = vec![format!(
        "Each strategy's {answered} instances, in rising order; other runs are not drawn. \
         Lower and further right is better."
    )];
    let frame = Frame { subject, name, topic: Topic::Coverage, title, notes, cautions };
    frame.draw(Sheet::FULL, |sheet| curves.draw(sheet)).map(Some)
}
