//! The charts of a section. Each says all that is needed to read it without the page.

#[cfg(feature = "learn")]
pub(super) mod bootstrap;
mod cactus;
mod coverage;
pub(super) mod kit;
mod legend;
mod pareto;
mod quality;
pub(super) mod ranker;
mod scatter;
mod speed_up;
mod trend;

pub(crate) use kit::steps;

use anyhow::Result;

use crate::report::comparison::anytime::Improvements;
use crate::report::comparison::section::Section;
use crate::results::{Metric, Presentation};

pub(super) use kit::Chart;
pub(super) use legend::look;
pub(super) use scatter::before_and_after;

/// A cactus plot of more strategies than this is a thicket, and folds away.
const MOST_LEADING_CURVES: usize = 14;

/// A chart with nothing measured to show is left out.
pub(super) fn draw(
    section: &Section,
    improvements: &Improvements,
    shown: &Presentation,
) -> Result<Vec<Chart>> {
    let subject = &legend::subject(section, shown);
    let mut charts = vec![coverage::draw(section, subject)?];
    let generated = (section.measure == Metric::Generated).then_some(("cactus-generated", Metric::Generated));
    let others = [("cactus-memory", Metric::Memory), ("cactus-length", Metric::Length)];
    for (name, metric) in [("cactus", Metric::Time), ("cactus-nodes", Metric::Expanded)]
        .into_iter()
        .chain(generated)
        .chain(others)
    {
        let leads = metric == section.measure && section.series.len() <= MOST_LEADING_CURVES;
        charts.extend(cactus::draw(section, subject, name, metric)?.map(|chart| chart.leading_if(leads)));
    }
    charts.extend(quality::draw(section, subject, improvements)?);
    charts.extend(pareto::draw(section, subject)?);
    charts.extend(speed_up::draw(section, subject)?);
    for plot in &shown.plots {
        charts.extend(trend::plot(section, subject, plot)?);
    }
    charts.extend(scatter::pairs(section, subject)?);
    for sweep in &section.sweeps {
        charts.extend(trend::sweep(section, subject, sweep)?);
    }
    if let Some(evaluation) = section.ranker {
        charts.extend(ranker::draw(evaluation, &format!("{}.ranker", section.slug), shown)?);
    }
    Ok(charts)
}
