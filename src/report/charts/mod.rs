//! The charts of a section. Each says all that is needed to read it without the page.

mod axis;
#[cfg(feature = "learn")]
pub(super) mod bootstrap;
mod boxes;
mod cactus;
mod chart;
mod coverage;
mod curves;
mod dark;
mod frame;
mod labels;
mod lettering;
mod look;
mod pareto;
mod pdf;
mod plot;
mod point;
mod quality;
pub(super) mod ranker;
mod rows;
mod scatter;
mod speed_up;
mod trend;

use anyhow::Result;

use super::anytime::Improvements;
use super::section::Section;
use crate::results::{Metric, Presentation};

pub(super) use chart::Chart;
use frame::Sheet;
pub(super) use look::marker;
pub(super) use scatter::before_and_after;

/// A cactus plot of more strategies than this is a thicket, and folds away.
const MOST_LEADING_CURVES: usize = 14;

/// A chart with nothing measured to show is left out.
pub(super) fn draw(
    section: &Section,
    improvements: &Improvements,
    shown: &Presentation,
) -> Result<Vec<Chart>> {
    let mut charts =
        Sheet::new(section, shown, frame::FULL_WIDTH).with_phone(|sheet| wide(sheet, improvements, shown))?;
    charts.extend(Sheet::new(section, shown, frame::HALF_WIDTH).with_phone(|sheet| {
        let mut charts = scatter::pairs(sheet, &shown.pairs)?;
        for sweep in &section.sweeps {
            charts.extend(trend::sweep(sheet, sweep)?);
        }
        Ok(charts)
    })?);
    if let Some(evaluation) = section.ranker {
        charts.extend(ranker::draw(evaluation, &format!("{}.ranker", section.slug), shown.pdf)?);
    }
    Ok(charts)
}

fn wide(sheet: &Sheet, improvements: &Improvements, shown: &Presentation) -> Result<Vec<Chart>> {
    let section = sheet.section;
    let mut charts = vec![coverage::draw(sheet)?];
    let generated = (section.measure == Metric::Generated).then_some(("cactus-generated", Metric::Generated));
    for (name, metric) in
        [("cactus", Metric::Time), ("cactus-nodes", Metric::Expanded)].into_iter().chain(generated)
    {
        let leads = metric == section.measure && section.series.len() <= MOST_LEADING_CURVES;
        charts.extend(cactus::draw(sheet, name, metric)?.map(|chart| chart.leading_if(leads)));
    }
    charts.extend(quality::draw(sheet, improvements)?);
    charts.extend(pareto::draw(sheet)?);
    for (name, metric) in [
        ("time", Metric::Time),
        ("nodes", Metric::Expanded),
        ("memory", Metric::Memory),
        ("length", Metric::Length),
    ] {
        charts.extend(boxes::draw(sheet, name, metric)?);
    }
    charts.extend(speed_up::draw(sheet)?);
    for plot in &shown.plots {
        charts.extend(
            trend::plot(sheet, plot, shown)?.map(|chart| Chart { plot: Some(plot.clone()), ..chart }),
        );
    }
    Ok(charts)
}
