//! The charts of a section. Each says all that is needed to read it without the page.

mod axis;
mod boxes;
mod cactus;
mod canvas;
mod coverage;
mod curves;
mod frame;
mod labels;
mod lettering;
mod look;
mod pdf;
mod plot;
mod quality;
pub(super) mod ranker;
mod rows;
mod scatter;
mod speed_up;
mod typeface;

use anyhow::Result;
use serde::Serialize;

use super::anytime::Improvements;
use super::metric::Metric;
use super::section::Section;
use crate::results::Presentation;

use frame::Sheet;
pub(super) use look::marker;
pub(super) use scatter::before_and_after;

#[derive(Serialize)]
pub(super) struct Chart {
    file: String,
    pdf_file: Option<String>,
    title: String,
    width: i32,
    height: i32,
    topic: Topic,
    #[serde(skip)]
    svg: String,
    #[serde(skip)]
    pdf: Vec<u8>,
}

/// Where on the page a chart goes.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Topic {
    Coverage,
    Scores,
    Averages,
    SpeedUp,
    Scatter,
    Ranker,
}

impl Chart {
    /// Names and contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let pdf = self.pdf_file.as_deref().map(|file| (file, &self.pdf[..]));
        [(self.file.as_str(), self.svg.as_bytes())].into_iter().chain(pdf)
    }
}

/// A chart with nothing measured to show is left out.
pub(super) fn draw(
    section: &Section,
    improvements: &Improvements,
    shown: &Presentation,
) -> Result<Vec<Chart>> {
    let sheet = Sheet::new(section, shown, frame::FULL_WIDTH);
    let mut charts = vec![coverage::draw(&sheet)?];
    for (name, metric) in [("cactus", Metric::Time), ("cactus-nodes", Metric::Expanded)] {
        charts.extend(cactus::draw(&sheet, name, metric)?);
    }
    charts.extend(quality::draw(&sheet, improvements)?);
    for (name, metric) in [
        ("time", Metric::Time),
        ("nodes", Metric::Expanded),
        ("memory", Metric::Memory),
        ("length", Metric::Length),
    ] {
        charts.extend(boxes::draw(&sheet, name, metric)?);
    }
    charts.extend(speed_up::draw(&sheet)?);
    charts.extend(scatter::pairs(&Sheet::new(section, shown, frame::HALF_WIDTH), &shown.pairs)?);
    if let Some(evaluation) = section.ranker {
        charts.extend(ranker::draw(evaluation, &format!("{}.ranker", section.slug), shown.pdf)?);
    }
    Ok(charts)
}
