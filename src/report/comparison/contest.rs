//! One strategy against another, instance by instance.

use super::capped::Caps;
use super::series::Series;
use super::trial::Class;
use crate::harness::Outcome;
use crate::report::statistics::estimate::Estimate;
use crate::report::statistics::sample::Sample;
use crate::report::statistics::wilcoxon::Test;
use crate::results::Metric;

/// Caches and clock speeds can shift all of a strategy's times by this factor, which no test would see through.
const TIMING_NOISE: f64 = 1.1;

/// What can be said of a strategy, against another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Better,
    Worse,
    Tie,
    /// One needs significantly less effort, and the other answers significantly more.
    Mixed,
    /// Their efforts were not measured alike.
    Unlike,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        ["better", "worse", "tie", "mixed", "not comparable"][self as usize]
    }
}

/// Over the instances that both have run. Each pair of values is the strategy's, then the baseline's.
#[derive(Clone, Copy)]
pub(crate) struct Contest {
    /// Their places among the section's series.
    pub sides: [usize; 2],
    /// The baseline's capped mean over the strategy's.
    pub speed_up: Estimate,
    /// Whether the true ratio may be lower, and whether higher, since that side left an instance unanswered.
    pub is_cut: [bool; 2],
    /// How many instances only that side answered.
    pub only: [usize; 2],
    /// Its effect is positive where the strategy does better.
    pub test: Test,
    pub is_unlike: bool,
    /// Whether their times are too close to trust.
    pub is_close: bool,
}

impl Contest {
    /// There is none if they share no instance, or if one lacks a count.
    pub fn between(
        all: &[Series],
        sides: [usize; 2],
        caps: &Caps,
        metric: Metric,
        places: &[usize],
    ) -> Option<Self> {
        let pair = sides.map(|side| &all[side]);
        let (mut ratios, mut differences, mut only, mut is_cut) =
            (Vec::new(), Vec::new(), [0; 2], [false; 2]);
        let limit = caps.limit(metric).filter(|_| metric.counts_nodes()).unwrap_or(f64::INFINITY);
        let mut is_unlike = false;
        for &place in places {
            let [Some(own), Some(base)] = pair.map(|series| series.trials[place].as_ref()) else { continue };
            let (trials, answered) = ([own, base], [own.is_answered(), base.is_answered()]);
            let [own, base] = pair.map(|series| caps.effort(series, metric, place));
            let [own, base] = [own?, base?].map(|effort| effort.max(metric.floor()));
            ratios.push(base / own);
            differences.push(match answered {
                [true, true] => signed_factor(own, base),
                [true, false] => f64::INFINITY,
                [false, true] => f64::NEG_INFINITY,
                [false, false] => 0.0,
            });
            for side in 0..2 {
                only[side] += usize::from(answered[side] && !answered[1 - side]);
                is_cut[side] |= !answered[side] || caps.overcharges(trials[1 - side], metric);
                // A program's answer beyond the limit at which the other was stopped.
                let is_stopped = trials[1 - side].class == Class::Ended(Outcome::ExpansionLimit);
                is_unlike |= is_stopped
                    && trials[side].repeats[0].is_outside()
                    && answered[side]
                    && [own, base][side] > limit;
            }
        }
        let ratios = Sample::new(ratios).filter(|_| pair.iter().all(|series| series.measures(metric)))?;
        let speed_up = Estimate::geometric_mean(&ratios, 0.0);
        let is_noise = |ratio: f64| (1.0 / TIMING_NOISE..=TIMING_NOISE).contains(&ratio);
        let is_close = metric == Metric::Time
            && (is_noise(speed_up.value)
                || speed_up.interval.is_some_and(|[low, high]| (low..=high).contains(&1.0))
                || cpu_ratio(pair, places).is_some_and(is_noise));
        Some(Self { sides, speed_up, is_cut, only, test: Test::of(differences), is_unlike, is_close })
    }

    /// Of the strategy.
    pub fn verdict(&self) -> Verdict {
        let answers = self.answers();
        match self.winner() {
            _ if self.is_unlike => Verdict::Unlike,
            None => Verdict::Tie,
            _ if answers.is_significant() && answers.effect * self.test.effect < 0.0 => Verdict::Mixed,
            Some(side) if side == self.sides[0] => Verdict::Better,
            Some(_) => Verdict::Worse,
        }
    }

    /// The side that needs significantly less effort, if one does.
    pub fn winner(&self) -> Option<usize> {
        let is_noise = self.is_close && !self.answers().is_significant();
        (self.test.is_significant() && !is_noise && !self.is_unlike)
            .then(|| self.sides[usize::from(self.test.effect < 0.0)])
    }

    pub fn is_between(&self, [a, b]: [usize; 2]) -> bool {
        self.sides == [a, b] || self.sides == [b, a]
    }

    /// The test of the one-sided answers alone.
    fn answers(&self) -> Test {
        Test::of([[1.0].repeat(self.only[0]), [-1.0].repeat(self.only[1])].concat())
    }
}

/// The geometric mean of the ratios of CPU time, where both answered. A busy machine stretches wall time far more.
/// It says nothing of a program, which may wait, or of several threads.
fn cpu_ratio(pair: [&Series; 2], places: &[usize]) -> Option<f64> {
    let cpu = |series: &Series, place: usize| {
        let rows = series.trials[place].as_ref().filter(|trial| trial.is_answered())?.repeats.iter();
        let rows = rows.filter(|row| row.cpu_ms > 0.0 && !row.is_outside() && row.options.threads() == 1);
        Some(Sample::new(rows.map(|row| row.cpu_ms))?.median())
    };
    let ratios = places.iter().filter_map(|&place| Some(cpu(pair[0], place)? / cpu(pair[1], place)?));
    Some(Sample::new(ratios)?.geometric_mean(0.0))
}

/// The greater over the smaller, negative if `own` is the greater. It ranks as the logarithm of the ratio does, but
/// equal ratios stay equal: a quotient of whole numbers is rounded only once.
fn signed_factor(own: f64, base: f64) -> f64 {
    let scale = if own.fract() == 0.0 && base.fract() == 0.0 { 1.0 } else { 1e6 };
    let [own, base] = [own, base].map(|effort| (effort * scale).round());
    if own == base { 0.0 } else { (own.max(base) / own.min(base)).copysign(base - own) }
}
