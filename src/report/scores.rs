//! Figures that count unsolved instances too, and speed-ups on the baseline.

use super::bootstrap::Ratio;
use super::section::Section;
use super::series::Series;
use super::statistics::Sample;
use super::trial::Trial;
use super::wilcoxon::{self, Test};
use crate::results::Metric;
use crate::text::plural;

/// The shortest known length over this one: 1 for a best solution.
pub(super) fn quality(best_known: u32, length: f64) -> f64 {
    if length == 0.0 { 1.0 } else { f64::from(best_known) / length }
}

impl Section<'_> {
    /// The mean time, with twice the time limit for an unanswered instance.
    pub fn par2(&self, series: &Series) -> Option<f64> {
        let penalty = 2.0 * self.time_limit?;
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

    /// Resampling is the dearest part of a report, so it is done once and kept.
    pub fn hold_contests(&mut self) {
        let (baseline, measure) = (self.baseline(), self.measure);
        let contest = |series: &Series| Contest::between(series, baseline, measure);
        let contests =
            self.series.iter().map(|series| (series.strategy != baseline.strategy).then(|| contest(series)));
        let mut contests: Vec<_> = contests.map(Option::flatten).collect();
        wilcoxon::correct(contests.iter_mut().flatten().map(|contest| &mut contest.test));
        self.series.iter_mut().zip(contests).for_each(|(series, contest)| series.contest = contest);
    }

    /// Says which instances the scores cover. One that is still to be run must not count as unsolved.
    pub fn score_scope(&self) -> String {
        let instances = plural(self.instances, "instance");
        match self.complete.len() {
            all if all == self.instances => format!("Over {instances}, solved or not."),
            some => format!("Over the {some} of {instances} that every strategy has run."),
        }
    }
}

/// A strategy against the baseline, on the instances that both answered.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    /// The baseline's effort over its own.
    pub speed_up: Ratio,
    /// The same until the first solution.
    pub to_first: Option<f64>,
    pub test: Test,
}

impl Contest {
    fn between(series: &Series, baseline: &Series, measure: Metric) -> Option<Self> {
        let pairs = |metric: Metric| {
            series
                .paired(baseline, metric)
                .filter_map(move |[own, base]| Some([own?, base?].map(|it| it.max(metric.floor()))))
        };
        let ratios = |metric| pairs(metric).map(|[own, base]| base / own);
        Some(Self {
            speed_up: Ratio::of(ratios(measure))?,
            to_first: Sample::new(ratios(measure.to_first())).map(|ratios| ratios.geometric_mean(0.0)),
            test: Test::of(pairs(measure).map(|[own, base]| libm::log(own) - libm::log(base))),
        })
    }
}
