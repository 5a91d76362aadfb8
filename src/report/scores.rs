//! Figures that count unsolved instances too, and speed-ups on the baseline.

use super::bootstrap::Ratio;
use super::metric::Metric;
use super::section::Section;
use super::series::Series;
use super::statistics::Sample;
use super::text::plural;
use super::trial::Trial;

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
    pub fn measure_speed_ups(&mut self) {
        let baseline = self.baseline();
        let measure =
            |series: &Series| (series.strategy != baseline.strategy).then(|| speed_up(series, baseline));
        let speed_ups: Vec<_> = self.series.iter().map(measure).collect();
        for (series, speed_up) in self.series.iter_mut().zip(speed_ups) {
            series.speed_up = speed_up.flatten();
        }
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

/// How many times faster than `baseline` a strategy is, on the instances that both answered.
fn speed_up(series: &Series, baseline: &Series) -> Option<Ratio> {
    let floor = Metric::Time.floor();
    let ratio = |[own, base]: [Option<f64>; 2]| Some(base?.max(floor) / own?.max(floor));
    Ratio::of(series.paired(baseline, Metric::Time).filter_map(ratio))
}
