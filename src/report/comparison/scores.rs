//! The scores of the planning competitions, which count unsolved instances too.

use super::section::Section;
use super::series::Series;
use super::trial::Trial;
use crate::report::statistics::sample::Sample;
use crate::results::{Length, Metric};

/// The shortest known length over this one: 1 for a best solution.
pub(crate) fn quality(best_known: Length, length: f64) -> f64 {
    if length == 0.0 { 1.0 } else { f64::from(best_known) / length }
}

impl Section<'_> {
    /// The mean time, with twice the time limit for an unanswered instance.
    pub fn par2(&self, series: &Series) -> Option<f64> {
        let penalty = 2.0 * self.caps.time?;
        let time = |trial: &Trial| trial.value(Metric::Time).unwrap_or(penalty);
        Some(Sample::new(series.at(&self.complete).map(time))?.mean())
    }

    /// The sum of the solutions' qualities, as in the International Planning Competition.
    pub fn ipc_quality(&self, series: &Series) -> Option<f64> {
        let trials = series.at(&self.complete);
        let qualities =
            trials.filter_map(|trial| Some(quality(trial.best_known?, trial.value(Metric::Length)?)));
        (!self.complete.is_empty()).then(|| qualities.fold(0.0, |sum, quality| sum + quality))
    }
}
