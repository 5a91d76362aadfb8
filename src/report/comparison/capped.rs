//! Effort over all instances. A run that gave no answer is charged, so that failing never looks cheap.

use super::series::Series;
use super::trial::{Class, Trial};
use crate::harness::Outcome;
use crate::report::statistics::estimate::Estimate;
use crate::report::statistics::sample::Sample;
use crate::results::{Metric, Row};

/// What an unanswered run counts as.
pub(crate) struct Caps<'a> {
    pub measure: Metric,
    /// The time limit, if all folders had the same.
    pub time: Option<f64>,
    /// Likewise.
    pub expansions: Option<f64>,
    /// All runs on each instance.
    pub rows: Vec<&'a [Row]>,
}

impl Caps<'_> {
    /// The geometric mean over the places that the strategy has run. There is none if it lacks a count.
    pub fn mean(&self, series: &Series, metric: Metric, places: &[usize]) -> Option<Estimate> {
        let run = places.iter().filter(|&&place| series.trials[place].is_some());
        let efforts = run.map(|&place| self.effort(series, metric, place)).collect::<Option<Vec<_>>>()?;
        let sample = Sample::new(efforts).filter(|_| series.measures(whole(metric)))?;
        let is_cut = series.at(places).any(|trial| !trial.is_answered());
        let is_lower_bound = is_cut && !series.at(places).any(|trial| self.overcharges(trial, metric));
        Some(Estimate { is_cut, is_lower_bound, ..Estimate::geometric_mean(&sample, metric.floor()) })
    }

    /// What was measured, or else the limit, or else the greatest effort of any run on the instance.
    pub fn effort(&self, series: &Series, metric: Metric, place: usize) -> Option<f64> {
        let (trial, whole) = (series.trials[place].as_ref()?, whole(metric));
        if trial.is_answered() {
            return trial.value(if trial.is_solved() { metric } else { whole });
        }
        let greatest = || self.rows[place].iter().filter_map(|row| whole.of(row)).reduce(f64::max);
        match self.limit(whole).filter(|_| whole == self.measure || !is_stopped_otherwise(trial, whole)) {
            // No limit on nodes binds a program, so others may have answered far beyond it.
            Some(limit) if whole.counts_nodes() && trial.repeats[0].is_outside() => {
                Some(greatest().map_or(limit, |greatest| greatest.max(limit)))
            }
            limit => limit.or_else(greatest),
        }
    }

    /// Whether a trial counts as the measure's limit, though the other limit stopped it first.
    pub fn overcharges(&self, trial: &Trial, metric: Metric) -> bool {
        whole(metric) == self.measure
            && self.limit(metric).is_some()
            && is_stopped_otherwise(trial, self.measure)
    }

    pub fn limit(&self, metric: Metric) -> Option<f64> {
        match whole(metric) {
            Metric::Time => self.time,
            Metric::Expanded => self.expansions,
            _ => None,
        }
    }
}

fn is_stopped_otherwise(trial: &Trial, metric: Metric) -> bool {
    trial.class
        == Class::Ended(if metric == Metric::Time { Outcome::ExpansionLimit } else { Outcome::TimeLimit })
}

/// What stands in for the effort until a first solution, where there is none.
fn whole(metric: Metric) -> Metric {
    match metric {
        Metric::FirstTime => Metric::Time,
        Metric::FirstExpanded => Metric::Expanded,
        _ => metric,
    }
}
