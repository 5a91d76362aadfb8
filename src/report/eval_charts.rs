//! The charts of `ranker eval`, which may share a folder with a report's.

use std::path::Path;

use anyhow::Result;

use super::charts::{self, Chart};
use super::files;
use crate::learn::Evaluation;
use crate::results::Presentation;

/// Begins the names of the charts of `ranker eval`.
const SLUG: &str = "ranker";

/// Writes the charts of one evaluation into `out/charts`, in place of an earlier one's and beside a report's.
pub(crate) fn write_charts(evaluation: &Evaluation, out: &Path) -> Result<()> {
    let charts = charts::ranker::draw(evaluation, SLUG, &Presentation::default())?;
    files::write_signed(&out.join("charts"), charts.iter().flat_map(Chart::files), is_eval_chart)
}

/// Whether a file's name is one that [`write_charts`] gives.
pub(super) fn is_eval_chart(file: &str) -> bool {
    file.split('.').next() == Some(SLUG)
}
