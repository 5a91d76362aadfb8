//! The charts of a section, as SVG. Each says all that is needed to read it without the page.

mod axis;
mod boxes;
mod cactus;
mod coverage;
mod frame;
mod labels;
mod lettering;
mod look;

use anyhow::Result;
use serde::Serialize;

use super::metric::Metric;
use super::section::Section;

pub(super) use look::marker;

/// Ends every chart, in a comment with its file name.
pub(super) const SIGNATURE: &str = "searchlab chart";

#[derive(Serialize)]
pub(super) struct Chart {
    pub file: String,
    title: String,
    width: i32,
    height: i32,
    /// Whether it covers only the common instances.
    averaged: bool,
    #[serde(skip)]
    pub svg: String,
}

/// A chart with nothing measured to show is left out.
pub(super) fn draw(section: &Section) -> Result<Vec<Chart>> {
    lettering::register_fonts();
    let mut charts = vec![coverage::draw(section)?];
    for (name, metric) in [("cactus", Metric::Time), ("cactus-nodes", Metric::Expanded)] {
        charts.extend(cactus::draw(section, name, metric)?);
    }
    for (name, metric) in [
        ("time", Metric::Time),
        ("nodes", Metric::Expanded),
        ("memory", Metric::Memory),
        ("length", Metric::Length),
    ] {
        charts.extend(boxes::draw(section, name, metric)?.map(|chart| Chart { averaged: true, ..chart }));
    }
    Ok(charts)
}
