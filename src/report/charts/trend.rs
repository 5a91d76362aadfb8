//! A quantity against an option of the strategies, or against an attribute of the instances.

use anyhow::Result;

use super::kit::{Axis, Chart, Curve, Curves, Frame, Look, Mark, Marks, Sheet, Subject, Topic};
use super::legend;
use crate::report::section::Section;
use crate::report::series::Series;
use crate::report::sweep::{Family, Sweep};
use crate::results::{Plot, Quantity};
use crate::text::{printable, slug};

/// With more values of an attribute than this, neighbouring ones are pooled.
const MOST_GROUPS: usize = 10;

/// Coverage, effort and solution quality along a sweep.
pub(super) fn sweep(section: &Section, subject: &Subject, sweep: &Sweep) -> Result<Vec<Chart>> {
    let charts = [Quantity::Solved, Quantity::Metric(section.measure), Quantity::LengthRatio]
        .map(|y| along_option(section, subject, Topic::Sweep, sweep, y).transpose());
    charts.into_iter().flatten().collect()
}

/// One that the `[report]` table asks for.
pub(super) fn plot(section: &Section, subject: &Subject, plot: &Plot) -> Result<Option<Chart>> {
    let Plot { x, y } = plot;
    let mut chart = match (attribute(section, x), Sweep::along(x, &section.series, 1, subject.shown)) {
        (values, _) if !values.is_empty() => along_attribute(section, subject, x, values, *y)?,
        (_, Some(sweep)) => along_option(section, subject, Topic::Plot, &sweep, *y)?,
        _ => None,
    };
    chart.iter_mut().for_each(|chart| chart.plot = Some(plot.clone()));
    Ok(chart)
}

/// A family as one curve, through the point that each member gives.
pub(super) fn of_family(
    section: &Section,
    family: &Family,
    point: impl Fn(usize, &Series) -> Option<((f64, f64), Mark)>,
) -> Curve {
    let (points, marks) =
        family.members.iter().filter_map(|&(step, place)| point(step, &section.series[place])).unzip();
    let look = legend::of_family(section, family);
    Curve { look, name: family.name(), points, marks: Marks::All(marks) }
}

fn along_option(
    section: &Section,
    subject: &Subject,
    topic: Topic,
    sweep: &Sweep,
    y: Quantity,
) -> Result<Option<Chart>> {
    let numbers = sweep.numbers();
    let point = |step: usize, series: &Series| {
        Some((
            (
                numbers.as_ref().map_or(step as f64, |numbers| numbers[step]),
                section.figure(series, y, &section.places(sweep, step, y))?.value,
            ),
            Mark::default(),
        ))
    };
    let mut curves: Vec<_> = sweep.families.iter().map(|family| of_family(section, family, point)).collect();
    // Along another option than the one that gave them their colours, families may share one.
    if curves.iter().enumerate().any(|(at, curve)| curves[..at].iter().any(|other| other.look == curve.look))
    {
        curves.iter_mut().enumerate().for_each(|(at, curve)| curve.look = Look::of(at));
    }
    let axis = numbers
        .map_or_else(|| Axis::named(sweep.values.iter().map(|value| printable(value)).collect()), Axis::at);
    draw(section, subject, topic, (axis, &sweep.option), (y, &section.heading(y)), curves, "")
}

/// Each instance that every strategy has run and that has the attribute: its value and its place.
fn attribute(section: &Section, name: &str) -> Vec<(f64, usize)> {
    let value = |place: usize| match name {
        Plot::SHORTEST => section.series[0].trials[place]?.best_known.map(f64::from),
        _ => section.facts?.attributes.get(name)?.get(section.seen[place]).copied(),
    };
    section.complete.iter().filter_map(|&place| Some((value(place)?, place))).collect()
}

fn along_attribute(
    section: &Section,
    subject: &Subject,
    name: &str,
    mut values: Vec<(f64, usize)>,
    y: Quantity,
) -> Result<Option<Chart>> {
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let equal = || values.chunk_by(|a, b| a.0 == b.0);
    let is_pooled = equal().count() > MOST_GROUPS;
    let least = if is_pooled { values.len().div_ceil(MOST_GROUPS) } else { 1 };
    let mut groups: Vec<Vec<(f64, usize)>> = Vec::new();
    let mut left = values.len();
    for run in equal() {
        match groups.last_mut().filter(|group| group.len() < least || 2 * left < least) {
            Some(group) => group.extend(run),
            None => groups.push(run.to_vec()),
        }
        left -= run.len();
    }
    let group = |group: &Vec<(f64, usize)>| (group[group.len() / 2].0, group.iter().map(|it| it.1).collect());
    let groups: Vec<(f64, Vec<_>)> = groups.iter().map(group).collect();
    let curve = |series: &Series| {
        let points = groups.iter().filter_map(|(x, places)| {
            Some((
                *x,
                section.figure(series, y, places)?.value
                    * if y == Quantity::Solved { 100.0 / places.len() as f64 } else { 1.0 },
            ))
        });
        Curve { marks: Marks::All(Vec::new()), ..legend::curve(series, points.collect()) }
    };
    let finest = if groups.iter().all(|(x, _)| x.fract() == 0.0) { 1.0 } else { 0.0 };
    let x = if name == Plot::SHORTEST { "shortest known length".into() } else { printable(name) };
    let title = if y == Quantity::Solved { "Solved (%)".into() } else { section.heading(y) };
    let pooling = if is_pooled {
        format!("A point pools about {least} instances, at their median.")
    } else {
        String::new()
    };
    let axis = Axis::spanning(groups.iter().map(|group| group.0), finest);
    draw(
        section,
        subject,
        Topic::Plot,
        (axis, &x),
        (y, &title),
        section.series.iter().map(curve).collect(),
        &pooling,
    )
}

fn draw(
    section: &Section,
    subject: &Subject,
    topic: Topic,
    x: (Axis, &str),
    (y, title): (Quantity, &str),
    mut curves: Vec<Curve>,
    remark: &str,
) -> Result<Option<Chart>> {
    curves.retain(|curve| !curve.points.is_empty());
    if curves.is_empty() {
        return Ok(None);
    }
    let values = curves.iter().flat_map(|curve| &curve.points).map(|point| point.1);
    let (axis, key) = match y {
        Quantity::Metric(metric) => (Axis::fitted(metric, values), "Geometric means. Lower is better."),
        Quantity::Solved => (Axis::spanning(values, 1.0), "Higher is better."),
        Quantity::LengthRatio => (
            Axis::spanning(values.chain([1.0]), 0.001),
            "Total length over the least known. Lower is better.",
        ),
    };
    let kind = if matches!(topic, Topic::Sweep) { "sweep" } else { "plot" };
    let frame = Frame {
        subject,
        name: &format!("{kind}-{}.{}", slug(x.1), slug(y.name())),
        topic,
        title: format!("{title} by {}", x.1),
        notes: vec![format!("{key} {remark}"), section.scope()],
        cautions: y.metric().map(|metric| section.cautions(metric)).unwrap_or_default(),
    };
    let curves = Curves { curves, brief: None, figures: None, x, y: (axis, title), limit: None };
    let sheet = if matches!(topic, Topic::Sweep) { Sheet::HALF } else { Sheet::FULL };
    Ok(Some(frame.draw(sheet, |sheet| curves.draw(sheet))?.leading_if(true)))
}
