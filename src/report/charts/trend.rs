//! A quantity against an option of the strategies, or against an attribute of the instances.

use anyhow::Result;

use super::kit::{Axis, Chart, Curve, Curves, Frame, Look, Mark, Marks, Sheet, Subject, Topic};
use super::legend::{self, Entry};
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::sweep::{Family, Sweep};
use crate::report::statistics::estimate::Estimate;
use crate::results::{Metric, Plot, Quantity};
use crate::text::{grouped, plural, printable, slug};

/// With more values of an attribute than this, neighbouring ones are pooled.
const MOST_GROUPS: usize = 10;
/// The bars of more curves than this would hide them.
const MOST_WITH_BARS: usize = 12;

struct Trend {
    topic: Topic,
    x: (Axis, String),
    y: (Quantity, String),
    curves: Vec<Curve>,
    brief: Option<Vec<Vec<Entry>>>,
    /// Which instances its points cover.
    scope: String,
}

/// Coverage, effort and solution quality along a sweep.
pub(super) fn sweep(section: &Section, subject: &Subject, sweep: &Sweep) -> Result<Vec<Chart>> {
    let quantities = [Quantity::Solved, Quantity::Metric(section.measure), Quantity::LengthRatio];
    let draw = |y| along_option(section, Topic::Sweep, sweep, y).draw(section, subject).transpose();
    quantities.into_iter().filter_map(draw).collect()
}

/// One that the `[report]` table asks for.
pub(super) fn plot(section: &Section, subject: &Subject, plot: &Plot) -> Result<Option<Chart>> {
    let Plot { x, y } = plot;
    let trend = match (attribute(section, x), Sweep::along(x, &section.series, 1, subject.shown)) {
        (values, _) if !values.is_empty() => along_attribute(section, x, values, *y),
        (_, Some(sweep)) => along_option(section, Topic::Plot, &sweep, *y),
        _ => return Ok(None),
    };
    let mut chart = trend.draw(section, subject)?;
    chart.iter_mut().for_each(|chart| chart.plot = Some(plot.clone()));
    Ok(chart)
}

fn mark(estimate: Estimate, y: Quantity) -> Mark {
    // No solution is shorter than the best.
    let least = if y == Quantity::LengthRatio { 1.0 } else { 0.0 };
    let interval = estimate.interval.map(|ends| ends.map(|end| end.max(least)));
    Mark { interval, is_lower_bound: estimate.is_lower_bound, ..Mark::default() }
}

fn curve((look, name): Entry, y: Quantity, figures: impl Iterator<Item = (f64, Estimate)>) -> Curve {
    let (points, marks) = figures.map(|(x, figure)| ((x, figure.value), mark(figure, y))).unzip();
    Curve { look, name, points, marks: Marks::All(marks) }
}

fn along_option(section: &Section, topic: Topic, sweep: &Sweep, y: Quantity) -> Trend {
    let (numbers, steps) = (sweep.numbers(), 0..sweep.values.len());
    let places: Vec<_> = steps.clone().map(|step| section.places(sweep, step, y)).collect();
    let figure = |step: usize, series: &Series| {
        let x = numbers.as_ref().map_or(step as f64, |numbers| numbers[step]);
        Some((x, section.figure(series, y, &places[step])?))
    };
    let of_family = |family: &Family| {
        let figures = family.members.iter().filter_map(|&(step, place)| figure(step, &section.series[place]));
        curve((legend::of_family(section, family), family.name()), y, figures)
    };
    let mut curves: Vec<_> = sweep.families.iter().map(of_family).collect();
    // Along another option than the one that gave them their colours, families may share one.
    if curves.iter().enumerate().any(|(at, curve)| curves[..at].iter().any(|other| other.look == curve.look))
    {
        curves.iter_mut().enumerate().for_each(|(at, curve)| curve.look = Look::of(at));
    }

    let mut scope = section.scope();
    if y.is_length() {
        let size = |(value, places): (&String, &Vec<_>)| format!("{} at {}", places.len(), printable(value));
        let sizes: Vec<_> = sweep.values.iter().zip(&places).map(size).collect();
        scope = format!("Over the instances that all solved at each {}: {}.", sweep.option, sizes.join(", "));
    }
    let baseline = section.baseline();
    if legend::membership(section, sweep, baseline).is_none() {
        let (look, name) = (legend::look(baseline), format!("{} (baseline)", baseline.name));
        if y == Quantity::Metric(Metric::Length) {
            // Its lengths on other instances would say nothing.
            let steps = steps.filter(|&step| baseline.solved_at(&places[step]) == places[step].len());
            curves.push(curve((look, name), y, steps.filter_map(|step| figure(step, baseline))));
        } else if let Some(level) = section.figure(baseline, y, &section.complete) {
            let (points, marks) = (vec![(0.0, level.value)], Marks::Level(mark(level, y)));
            curves.push(Curve { look: look.level(), name, points, marks });
            if y.is_length() {
                scope += &format!(" The baseline's is over the {} that it solved.", level.instances);
            }
        }
    }
    let axis = numbers
        .map_or_else(|| Axis::named(sweep.values.iter().map(|value| printable(value)).collect()), Axis::at);
    let title = match y {
        Quantity::Solved => format!("{}, of {}", section.heading(y), grouped(section.complete.len() as u64)),
        Quantity::LengthRatio => format!("{}, ratio of totals", section.heading(y)),
        Quantity::Metric(_) => section.heading(y),
    };
    Trend { topic, x: (axis, sweep.option.clone()), y: (y, title), curves, brief: None, scope }
}

/// Each instance that every strategy has run and that has the attribute: its value and its place.
fn attribute(section: &Section, name: &str) -> Vec<(f64, usize)> {
    let value = |place: usize| match name {
        Plot::SHORTEST => section.series[0].trials[place]?.best_known.map(f64::from),
        _ => section.facts?.attributes.get(name)?.get(section.seen[place]).copied(),
    };
    section.complete.iter().filter_map(|&place| Some((value(place)?, place))).collect()
}

fn along_attribute(section: &Section, name: &str, mut values: Vec<(f64, usize)>, y: Quantity) -> Trend {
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
    let of_series = |series: &Series| {
        let figures = groups.iter().filter_map(|(x, places)| {
            let figure = section.figure(series, y, places)?;
            let unit = if y == Quantity::Solved { 100.0 / places.len() as f64 } else { 1.0 };
            let interval = figure.interval.map(|ends| ends.map(|end| end * unit));
            Some((*x, Estimate { value: figure.value * unit, interval, ..figure }))
        });
        curve(legend::entry(series), y, figures)
    };

    let x = if name == Plot::SHORTEST { "shortest known length".into() } else { printable(name) };
    let mut scope = match values.len() {
        all if all == section.complete.len() && !y.is_length() => section.scope(),
        some if y.is_length() => {
            format!("Over those of {} that each strategy solved.", plural(some, "instance"))
        }
        some => format!("Over the {some} of {} whose {x} is known.", plural(section.instances, "instance")),
    };
    if is_pooled {
        scope += &format!(" A point pools about {least} instances, at their median.");
    }
    let title = match y {
        Quantity::Solved => "Solved (%)".into(),
        Quantity::LengthRatio => format!("{}, ratio of totals", section.heading(y)),
        Quantity::Metric(_) => section.heading(y),
    };
    let finest = if groups.iter().all(|(x, _)| x.fract() == 0.0) { 1.0 } else { 0.0 };
    Trend {
        topic: Topic::Plot,
        x: (Axis::spanning(groups.iter().map(|group| group.0), finest), x),
        y: (y, title),
        curves: section.series.iter().map(of_series).collect(),
        brief: legend::by_family(section, &Vec::from_iter(&section.series), |_| String::new()),
        scope,
    }
}

impl Trend {
    fn draw(self, section: &Section, subject: &Subject) -> Result<Option<Chart>> {
        let Self { topic, x: (x, x_title), y: (y, y_title), mut curves, brief, scope } = self;
        curves.retain(|curve| !curve.points.is_empty());
        if curves.iter().all(|curve| matches!(curve.marks, Marks::Level(_))) {
            return Ok(None);
        }
        let has_bars = curves.len() <= MOST_WITH_BARS;
        for curve in curves.iter_mut().filter(|_| !has_bars) {
            if let Marks::All(marks) = &mut curve.marks {
                marks.iter_mut().for_each(|mark| mark.interval = None);
            }
        }
        let heights = curves.iter().flat_map(Curve::heights);
        let (axis, name, better) = match y {
            Quantity::Metric(metric) => (Axis::fitted(metric, heights), metric.title().into(), "Lower"),
            Quantity::Solved => (Axis::spanning(heights, 1.0), section.heading(y), "Higher"),
            Quantity::LengthRatio => {
                (Axis::spanning(heights.chain([1.0]), 0.001), section.heading(y), "Lower")
            }
        };
        let marks = || curves.iter().flat_map(Curve::marks);
        let bars = match has_bars {
            true if marks().all(|mark| mark.interval.is_some()) => Some(" Bars and bands are 95% intervals."),
            true => marks()
                .any(|mark| mark.interval.is_some())
                .then_some(" Bars and bands are 95% intervals, from 5 instances on."),
            false => Some(" So many curves leave no room for their intervals."),
        };
        let cap = y.metric().filter(|_| marks().any(|mark| mark.is_lower_bound));
        let notes = [format!("{better} is better.{}", bars.unwrap_or_default()), scope];
        let (kind, sheet) =
            if matches!(topic, Topic::Sweep) { ("sweep", Sheet::HALF) } else { ("plot", Sheet::FULL) };
        let frame = Frame {
            subject,
            name: &format!("{kind}-{}.{}", slug(&x_title), slug(y.name())),
            topic,
            title: format!("{name} by {x_title}"),
            notes: notes.into_iter().chain(cap.and_then(|metric| section.cap_note(metric))).collect(),
            cautions: y.metric().map(|metric| section.cautions(metric)).unwrap_or_default(),
        };
        let mut values = curves.iter().flat_map(|curve| &curve.points).map(|point| point.1);
        let leads =
            matches!(topic, Topic::Plot) || values.next().is_some_and(|first| values.any(|it| it != first));
        let (x, y) = ((x.padded(), &*x_title), (axis, &*y_title));
        let curves = Curves { brief, ..Curves::new(curves, x, y) };
        Ok(Some(frame.draw(sheet, |sheet| curves.draw(sheet))?.leading_if(leads)))
    }
}
