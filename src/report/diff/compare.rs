//! Finds the changes in one strategy's results, and tells those in time from noise.

use super::change::{Change, Kind, Values};
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::trial::{Class, Trial};
use crate::report::statistics::estimate::Estimate;
use crate::results::Metric;

/// Added to both times of a ratio, so that the jitter of very short runs carries little weight.
const SHIFT_MS: f64 = 1.0;
/// A smaller difference, in one instance or in a total, may be one pause of the scheduler.
const LEAST_MS: f64 = 100.0;
/// One instance has no others to average its noise out, so it must change by at least this factor.
const LEAST_SINGLE_FACTOR: f64 = 2.0;

/// One strategy on one domain and dataset. Each pair is old, then new.
pub(super) struct Comparison<'a> {
    pub sections: [&'a Section<'a>; 2],
    /// The new one.
    pub series: &'a Series<'a>,
    /// Of the instances that both have run.
    pub trials: Vec<[&'a Trial<'a>; 2]>,
    /// The factor by which times may differ.
    pub tolerance: f64,
    pub judges_time: bool,
}

impl<'a> Comparison<'a> {
    /// The values of the instances that have one in both. Where the time limit cut a run short, its time and
    /// its node counts tell of the limit and the machine.
    pub fn values(&self, metric: Metric) -> impl Iterator<Item = [f64; 2]> {
        self.trials.iter().filter_map(move |&trials| self.measured(trials, metric))
    }

    /// New over old.
    pub fn time_ratio(&self) -> Option<Estimate> {
        Estimate::resampled(self.values(Metric::Time).map(|[old, new]| (new + SHIFT_MS) / (old + SHIFT_MS)))
    }

    pub fn totals(&self, metric: Metric) -> [f64; 2] {
        self.values(metric).fold([0.0; 2], |sums, [old, new]| [sums[0] + old, sums[1] + new])
    }

    pub fn changes(&self, time_ratio: Option<Estimate>) -> Vec<Change<'a>> {
        let Section { domain, dataset, .. } = *self.sections[1];
        let strategy = self.series.strategy;
        let change = |instance, (kind, values)| Change { kind, domain, dataset, strategy, instance, values };
        let mut changes = Vec::from_iter(self.total_time(time_ratio).map(|found| change(None, found)));
        for &trials in &self.trials {
            let instance = trials[1].repeats[0].instance.as_str();
            let nodes = |metric| self.count(trials, metric, [Kind::FewerNodes, Kind::MoreNodes]);
            let found = [
                self.class(trials),
                self.count(trials, Metric::Length, [Kind::Shorter, Kind::Longer]),
                nodes(Metric::Expanded).or_else(|| nodes(Metric::Generated)),
                self.single_time(trials),
            ];
            changes.extend(found.into_iter().flatten().map(|found| change(Some(instance), found)));
        }
        changes
    }

    fn class(&self, trials @ [old, new]: [&Trial; 2]) -> Option<(Kind, Values)> {
        let (kind, better) =
            match (trials.map(Trial::is_answered), trials.map(|trial| trial.class == Class::Optimal)) {
                ([true, false], _) => (Kind::Lost, 0),
                ([false, true], _) => (Kind::Gained, 1),
                (_, [true, false]) => (Kind::LostProof, 0),
                (_, [false, true]) => (Kind::GainedProof, 1),
                _ => return None,
            };
        // The better run only just made the limit that the other reached.
        let near = self.sections[1 - better].caps.time.is_some_and(|limit| {
            let just_made = |time: f64| time < limit && time * self.tolerance >= limit;
            self.timed_out(trials, 1 - better) && trials[better].value(Metric::Time).is_some_and(just_made)
        });
        Some((if near { Kind::NearLimit } else { kind }, Values::Classes([old.class, new.class])))
    }

    fn count(&self, trials: [&Trial; 2], metric: Metric, [less, more]: [Kind; 2]) -> Option<(Kind, Values)> {
        let values @ [old, new] = self.measured(trials, metric)?;
        (old != new).then_some((if new < old { less } else { more }, Values::Measures(metric, values)))
    }

    /// Every repeat on one side must be far slower than every repeat on the other.
    fn single_time(&self, trials: [&Trial; 2]) -> Option<(Kind, Values)> {
        let times = self.measured(trials, Metric::Time).filter(|_| self.judges_time)?;
        let repeats = |side: usize| trials[side].repeats.iter().map(|row| row.time_ms);
        let is_slower = |side: usize| {
            let (slow, fast) =
                (repeats(side).fold(f64::MAX, f64::min), repeats(1 - side).fold(0.0, f64::max));
            slow > fast * self.tolerance.max(LEAST_SINGLE_FACTOR) && slow - fast >= LEAST_MS
        };
        let kind = [(1, Kind::Slower), (0, Kind::Faster)].into_iter().find(|&(side, _)| is_slower(side))?.1;
        Some((kind, Values::Measures(Metric::Time, times)))
    }

    /// The whole interval must lie beyond the tolerance.
    fn total_time(&self, ratio: Option<Estimate>) -> Option<(Kind, Values)> {
        let [low, high] = ratio?.interval.filter(|_| self.judges_time)?;
        let totals @ [old, new] = self.totals(Metric::Time);
        let values = Values::Measures(Metric::Time, totals);
        let slower = low > self.tolerance && new - old >= LEAST_MS;
        let faster = high < 1.0 / self.tolerance && old - new >= LEAST_MS;
        (slower || faster).then_some((if slower { Kind::Slower } else { Kind::Faster }, values))
    }

    fn measured(&self, trials: [&Trial; 2], metric: Metric) -> Option<[f64; 2]> {
        let cut_short = metric != Metric::Length && (0..2).any(|side| self.timed_out(trials, side));
        Some([trials[0].value(metric)?, trials[1].value(metric)?]).filter(|_| !cut_short)
    }

    fn timed_out(&self, trials: [&Trial; 2], side: usize) -> bool {
        self.sections[side]
            .caps
            .time
            .is_some_and(|limit| trials[side].repeats.iter().any(|row| row.time_ms >= limit))
    }
}
