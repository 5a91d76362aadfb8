//! Scatter plots of paired runs, with a band for those that gave no answer.

use std::collections::BTreeMap;

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::kit::colours::{BAND, MUTED};
use super::kit::lettering::{self, SIZE, style};
use super::kit::{
    AXIS_HEIGHT, Area, Axis, Chart, Frame, LEAST_HEIGHT, Labels, Look, Plot, Point, Sheet, Subject, Topic,
};
use super::legend;
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::trial::Trial;
use crate::results::{Metric, Presentation};
use crate::text::slug;

const METRICS: [(&str, Metric); 2] = [("time", Metric::Time), ("nodes", Metric::Expanded)];
const TOP: i32 = 18;
/// For each strategy. Closer points merge, so the file's size does not grow with the dataset.
const MOST_DOTS: usize = 250;

/// A strategy's values across and up, `None` where it gave no answer.
type Cloud<'a> = (&'a Series<'a>, Vec<[Option<f64>; 2]>);

/// The pairs that the `[report]` table names, or else each strategy against the baseline.
pub(super) fn pairs(section: &Section, subject: &Subject) -> Result<Vec<Chart>> {
    let pairs: Vec<_> = if subject.shown.pairs.is_empty() {
        // A sweep has its own charts.
        let lone = section.rivals().filter(|series| series.rank.is_none());
        lone.map(|series| [section.baseline(), series]).collect()
    } else {
        let named = section.named_pairs(subject.shown).into_iter();
        named.map(|[up, across]| [&section.series[across], &section.series[up]]).collect()
    };
    let mut charts = Vec::new();
    for pair in pairs {
        for (kind, metric) in METRICS {
            if pair.iter().all(|series| series.measures(metric)) {
                charts.extend(draw_pair(section, subject, kind, metric, pair)?);
            }
        }
    }
    Ok(charts)
}

fn draw_pair(
    section: &Section,
    subject: &Subject,
    kind: &str,
    metric: Metric,
    [across, up]: [&Series; 2],
) -> Result<Option<Chart>> {
    let values: Vec<_> = across.paired(up, metric).collect();
    let wins = values.iter().map(|pair| pair.map(height)).filter(|[across, up]| up < across).count();
    let number = |series: &Series| series.position.unwrap_or(0) + 1;
    let (rival, suffix) = if across.strategy == section.baseline().strategy {
        ("the baseline", String::new())
    } else {
        (across.name.as_str(), format!(".against-{}", number(across)))
    };
    let differ = section.spaces.differ_between([across.strategy, up.strategy]);
    let warning = "These node counts come from different spaces.".to_owned();
    let is_own = across.counts_itself(metric) || up.counts_itself(metric);
    let own = "An outside program's nodes are its own count.".to_owned();
    let frame = Frame {
        subject,
        name: &format!("scatter-{kind}.{}-{}{suffix}", number(up), slug(up.strategy)),
        topic: Topic::Scatter,
        title: format!("{}: {}", metric.title(), up.name),
        notes: vec![format!("Lower than {rival} on {wins} of {} instances.", values.len())],
        cautions: match metric.counts_nodes() {
            true => [differ.then_some(warning), is_own.then_some(own)].into_iter().flatten().collect(),
            false => section.cautions(metric),
        },
    };
    let titles = [across, up].map(|series| format!("{}: {}", metric.title(), series.name));
    draw(frame, metric, [&titles[0], &titles[1]], &[(up, values)], false)
}

/// `strategies` holds each one's old and new trials.
pub(in crate::report) fn before_and_after(
    section: &Section,
    strategies: &[(&Series, &[[&Trial; 2]])],
) -> Result<Vec<Chart>> {
    let shown = Presentation::default();
    let subject = &legend::subject(section, &shown);
    let mut charts = Vec::new();
    for (name, metric) in METRICS {
        let values = |pair: &[&Trial; 2]| pair.map(|trial| trial.value(metric));
        let measured = strategies.iter().filter(|(series, _)| series.measures(metric));
        let clouds: Vec<_> =
            measured.map(|&(series, pairs)| (series, pairs.iter().map(values).collect())).collect();
        let title = format!("{}, before and after", metric.title());
        let notes = vec!["Points below the diagonal got better.".into()];
        let frame = Frame::new(subject, name, Topic::Scatter, &title, notes);
        charts.extend(draw(frame, metric, ["Old", "New"], &clouds, true)?);
    }
    Ok(charts)
}

fn height(value: Option<f64>) -> f64 {
    value.unwrap_or(f64::INFINITY)
}

fn draw(
    frame: Frame,
    metric: Metric,
    [across, up]: [&str; 2],
    clouds: &[Cloud],
    has_legend: bool,
) -> Result<Option<Chart>> {
    let values = clouds.iter().flat_map(|(_, pairs)| pairs).flatten().flatten().copied();
    if values.clone().next().is_none() {
        return Ok(None);
    }
    let axis = Axis::logarithmic(metric, values).with_band();
    let names = clouds.iter().filter(|_| has_legend).map(|(series, _)| legend::entry(series));
    let names = [names.collect()];
    let chart = frame.draw(Sheet::HALF, |sheet| {
        let (width, legend) = (sheet.width(), Labels::spread(&names, sheet.width()));
        let side = sheet.share(TOP + AXIS_HEIGHT, LEAST_HEIGHT, width).min(width - 80);
        let bottom = TOP + side;
        // On wide paper it stands in the middle, and is not much wider than high.
        let margin = (width - side.max(220) * 3 / 2 - 80).max(0) / 2;
        sheet.draw(bottom + AXIS_HEIGHT + legend.height(), |body| {
            let body = &body.margin(0, 0, margin, margin);
            let (corner, across) = ((width - 2 * margin - 4, bottom), (&axis, across));
            let plot =
                Plot::draw(body, (lettering::width("unsolved") + 8, TOP), corner, across, Some((&axis, up)))?;
            let (left, right, unsolved) = (plot.left, plot.right, plot.at(f64::INFINITY, f64::INFINITY));
            let edge = (2 * unsolved.0 - right, 2 * unsolved.1 - TOP);
            body.draw(&Rectangle::new([(left, TOP), (right, edge.1)], BAND.filled()))?;
            body.draw(&Rectangle::new([(edge.0, TOP), (right, bottom)], BAND.filled()))?;
            body.draw_text("unsolved", &style(SIZE, MUTED, HPos::Right), (left - 6, TOP - 4))?;
            body.draw_text("unsolved", &style(SIZE, MUTED, HPos::Right), (right, TOP - 9))?;
            body.draw(&PathElement::new([(left, bottom), edge], MUTED.mix(0.7)))?;
            for (series, pairs) in clouds {
                draw_cloud(body, &plot, legend::look(series), pairs)?;
            }
            legend.draw(body, (0, bottom + AXIS_HEIGHT)).map(drop)
        })
    })?;
    Ok(Some(chart))
}

/// One dot for each occupied cell of a grid, darker for more runs. Answered and unanswered runs never merge.
fn draw_cloud(body: &Area, plot: &Plot, look: Look, pairs: &[[Option<f64>; 2]]) -> Result<()> {
    let cells = |size: i32| {
        let mut cells: BTreeMap<_, (Point, u32)> = BTreeMap::new();
        for pair in pairs {
            let (x, y) = plot.at(height(pair[0]), height(pair[1]));
            cells.entry((pair.map(|value| value.is_some()), x / size, y / size)).or_insert(((x, y), 0)).1 +=
                1;
        }
        cells
    };
    let sparse = [3, 5, 7, 10, 14, 20].into_iter().map(cells).find(|cells| cells.len() <= MOST_DOTS);
    for (point, runs) in sparse.unwrap_or_else(|| cells(30)).into_values() {
        look.draw_dot(body, point, [0.6, 0.8, 1.0][runs.ilog2().min(2) as usize])?;
    }
    Ok(())
}
