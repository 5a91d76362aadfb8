//! Linear and logarithmic axes with round ticks.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::lettering;
use crate::results::Metric;
use crate::text;

const MOST_TICKS: usize = 10;
const LABEL_GAP: i32 = 7;

/// The share of a logarithmic axis that is set aside when a value is zero.
const ZERO_SHARE: f64 = 0.1;
/// The same for the band of unanswered runs, and for the gap before it.
const BAND_SHARE: f64 = 0.06;
const GAP_SHARE: f64 = 0.03;
/// The same at each end of a padded axis.
const END_SHARE: f64 = 0.04;

#[derive(Clone, Debug)]
pub(crate) struct Axis {
    low: f64,
    high: f64,
    logarithmic: bool,
    /// Zero has no logarithm, so it gets a tick of its own, apart from the scale.
    zero_apart: bool,
    /// Whether infinity has a place beyond the scale.
    band: bool,
    is_padded: bool,
    /// Of labels.
    rows: i32,
    ticks: Vec<f64>,
    unit: Unit,
}

#[derive(Clone, Debug, PartialEq)]
enum Unit {
    Count,
    Factor,
    Of(Metric),
    Plain,
    /// A name for each whole number from 0.
    Named(Vec<String>),
}

impl Axis {
    /// From zero to `high`, with whole ticks.
    pub fn linear(high: f64) -> Self {
        let high = high.max(1.0);
        let step = round_values(10.0, 0..20).find(|step| high / step < MOST_TICKS as f64).unwrap_or(high);
        let ticks = (0..).map(|n| f64::from(n) * step).take_while(|&tick| tick <= high).collect();
        let (logarithmic, zero_apart, band, is_padded) = (false, false, false, false);
        Self { low: 0.0, high, logarithmic, zero_apart, band, is_padded, rows: 1, ticks, unit: Unit::Count }
    }

    /// A linear axis just round some values, whose ticks are at least `finest` apart.
    pub fn spanning(values: impl Iterator<Item = f64> + Clone, finest: f64) -> Self {
        let [least, most] = [f64::min, f64::max].map(|end| values.clone().reduce(end).unwrap_or(0.0));
        let step = round_values(10.0, -6..101)
            .find(|&step| step >= finest && (most - least) / step < 7.0)
            .unwrap_or(most - least);
        let first = (least / step + 1e-9).floor();
        let steps = ((most / step - 1e-9).ceil() - first).max(1.0) as u32;
        let ticks: Vec<_> = (0..=steps).map(|n| (first + f64::from(n)) * step).collect();
        Self { low: ticks[0], high: ticks[steps as usize], ticks, unit: Unit::Plain, ..Self::linear(1.0) }
    }

    /// With a tick at each of some rising values. It is logarithmic if that spreads them more evenly.
    pub fn at(values: Vec<f64>) -> Self {
        let (low, high) = (values[0], values[values.len() - 1]);
        let linear = Self { low, high, ticks: values, unit: Unit::Plain, ..Self::linear(1.0) };
        if low == high {
            return Self { low: low - 1.0, high: high + 1.0, ..linear };
        }
        let logarithmic = Self { logarithmic: true, ..linear.clone() };
        let closest = |axis: &Self| {
            axis.ticks.array_windows().map(|&[a, b]| axis.fraction(b) - axis.fraction(a)).fold(1.0, f64::min)
        };
        if low > 0.0 && closest(&logarithmic) > 1.2 * closest(&linear) { logarithmic } else { linear }
    }

    /// With the names at 0, 1 and so on.
    pub fn named(names: Vec<String>) -> Self {
        let (high, ticks) = (names.len() as f64 - 0.5, (0..names.len()).map(|at| at as f64).collect());
        Self { low: -0.5, high, ticks, unit: Unit::Named(names), ..Self::linear(1.0) }
    }

    pub fn logarithmic(metric: Metric, values: impl Iterator<Item = f64> + Clone) -> Self {
        Self::covering(Unit::Of(metric), values)
    }

    /// Logarithmic, unless the values are so close that round powers would leave them a corner of the axis.
    pub fn fitted(metric: Metric, values: impl Iterator<Item = f64> + Clone) -> Self {
        let [least, most] = [f64::min, f64::max].map(|end| values.clone().reduce(end).unwrap_or(0.0));
        if most >= 4.0 * least || metric == Metric::Memory {
            return Self::logarithmic(metric, values);
        }
        // Ticks have three figures.
        let finest = metric.floor_among(&[least]).max(most / 100.0);
        Self { unit: Unit::Of(metric), ..Self::spanning(values, finest) }
    }

    /// Always with room on both sides of 1.
    pub fn ratios(values: impl Iterator<Item = f64> + Clone) -> Self {
        Self::covering(Unit::Factor, values.chain([0.5, 2.0]))
    }

    /// From the round value below `values` to the one above, with ticks at the powers if there are enough.
    fn covering(unit: Unit, values: impl Iterator<Item = f64> + Clone) -> Self {
        let (base, powers) = if unit == Unit::Of(Metric::Memory) { (4.0, 0..33) } else { (10.0, -9..21) };
        let round: Vec<_> = round_values(base, powers.clone()).collect();
        let positive = values.clone().filter(|&value| value > 0.0);
        let least = positive.clone().reduce(f64::min).unwrap_or(1.0);
        let most = positive.reduce(f64::max).unwrap_or(1.0);
        let first = round.iter().rposition(|&value| value <= least).unwrap_or(0).min(round.len() - 2);
        // The slack is for a run that overshoots its limit a little.
        let last =
            round.iter().position(|&value| value * 1.05 >= most).unwrap_or(round.len() - 1).max(first + 1);
        let (low, high) = (round[first], round[last]);

        let mut ticks: Vec<_> =
            powers.map(|n| power(base, n)).filter(|tick| (low..=high).contains(tick)).collect();
        if ticks.len() < 3 {
            ticks = round[first..=last].to_vec();
        }
        let zero_apart = values.into_iter().any(|value| value == 0.0);
        if zero_apart {
            ticks.insert(0, 0.0);
        }
        Self { low, high, logarithmic: true, zero_apart, ticks, unit, ..Self::linear(1.0) }
    }

    pub fn with_band(self) -> Self {
        Self { band: true, ..self }
    }

    /// With room at its ends, for the markers and bars of points that lie there.
    pub fn padded(self) -> Self {
        Self { is_padded: true, ..self }
    }

    pub(super) fn widest_label(&self) -> i32 {
        self.ticks.iter().map(|tick| lettering::width(&self.format_ext(tick))).max().unwrap_or(0)
    }

    /// No name may be dropped, so on an axis of `room` pixels they take turns in as many rows as they need.
    pub(super) fn staggered(self, room: i32) -> Self {
        let needed = (self.widest_label() + LABEL_GAP) * self.ticks.len() as i32;
        let rows = if matches!(self.unit, Unit::Named(_)) { 1 + (needed - 1) / room.max(1) } else { 1 };
        Self { rows: rows.min(self.ticks.len() as i32).max(1), ..self }
    }

    /// Drops ticks until their labels fit side by side into `room` pixels.
    pub(super) fn thinned(&self, room: i32) -> Self {
        let width = |tick: f64| lettering::width(&self.format_ext(&tick));
        self.spaced(room, |a, b| (width(a) + width(b)) / 2 + LABEL_GAP)
    }

    /// The same, one above the other.
    pub(super) fn thinned_upright(&self, room: i32) -> Self {
        self.spaced(room, |_, _| lettering::LINE_HEIGHT + 4)
    }

    fn spaced(&self, room: i32, least: impl Fn(f64, f64) -> i32) -> Self {
        let fit = |a: f64, b: f64| self.map(&b, (0, room)) - self.map(&a, (0, room)) >= least(a, b);
        let mut ticks = self.ticks.clone();
        match self.unit {
            Unit::Named(_) => {}
            // The values of an option need not be evenly spread, so only those that crowd are dropped.
            Unit::Plain => ticks.dedup_by(|next, kept| !fit(*kept, *next)),
            _ => {
                let every = |stride| self.ticks.iter().copied().step_by(stride).collect::<Vec<_>>();
                let fits = |ticks: &Vec<f64>| ticks.array_windows().all(|&[a, b]| fit(a, b));
                ticks = (1..=ticks.len()).map(every).find(fits).unwrap_or_default();
            }
        }
        Self { ticks, ..self.clone() }
    }

    /// Each tick with its label, and how far that stands below the first row of labels.
    pub(super) fn labels(&self) -> impl Iterator<Item = (f64, String, i32)> {
        let drops = (0..self.rows).cycle().map(|row| row * lettering::LINE_HEIGHT);
        self.ticks.iter().zip(drops).map(|(tick, drop)| (*tick, self.format_ext(tick), drop))
    }

    /// The height of its labels beyond the first row.
    pub(super) fn extra_height(&self) -> i32 {
        (self.rows - 1) * lettering::LINE_HEIGHT
    }

    /// What to add to the axis's title.
    pub(super) fn remark(&self) -> &'static str {
        match (self.logarithmic, self.zero_apart) {
            (false, _) => "",
            (true, false) => " (log scale)",
            (true, true) => " (log scale, with 0 set apart)",
        }
    }

    /// Where `value` lies, from 0 to 1.
    fn fraction(&self, value: f64) -> f64 {
        if !self.logarithmic {
            return (value - self.low) / (self.high - self.low);
        }
        if value == 0.0 {
            return 0.0;
        }
        if value == f64::INFINITY {
            return 1.0 - BAND_SHARE / 2.0;
        }
        let end = if self.band { 1.0 - BAND_SHARE - GAP_SHARE } else { 1.0 };
        let start = if self.zero_apart { ZERO_SHARE } else { 0.0 };
        start + (end - start) * libm::log(value.max(self.low) / self.low) / libm::log(self.high / self.low)
    }
}

/// 1, 2 and 5 times these powers of ten, or 1 and 2 times those of four.
fn round_values(base: f64, powers: Range<i32>) -> impl Iterator<Item = f64> {
    let steps = [1.0, 2.0, 5.0].into_iter().filter(move |&step| step < base);
    powers.flat_map(move |exponent| steps.clone().map(move |step| step * power(base, exponent)))
}

fn power(base: f64, exponent: i32) -> f64 {
    libm::pow(base, f64::from(exponent))
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        let spare = if self.is_padded { END_SHARE } else { 0.0 };
        let fraction = spare + (1.0 - 2.0 * spare) * self.fraction(*value);
        start.saturating_add((fraction * f64::from(end - start)).round() as i32)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() || hint.max_num_points() == 0 {
            return Vec::new();
        }
        self.ticks.clone()
    }

    fn range(&self) -> Range<f64> {
        if self.zero_apart { 0.0..self.high } else { self.low..self.high }
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        match &self.unit {
            Unit::Plain if value.abs() >= 1e12 => {
                let text = format!("{value:.9e}");
                let (digits, power) = text.split_once('e').unwrap_or_default();
                format!("{}e{power}", digits.trim_end_matches('0').trim_end_matches('.'))
            }
            Unit::Plain => text::decimal(*value, 6),
            Unit::Named(names) => names[*value as usize].clone(),
            Unit::Factor => format!("{}×", text::figures(*value)),
            Unit::Of(metric) if *value > 0.0 => metric.show(*value),
            _ => text::grouped(*value as u64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_is_not_drawn_at_the_smallest_power() {
        let axis = Axis::logarithmic(Metric::Expanded, [0.0, 1.0, 100.0].into_iter());
        assert_eq!(axis.ticks, [0.0, 1.0, 10.0, 100.0]);
        assert_eq!([0.0, 1.0, 10.0, 100.0].map(|value| axis.map(&value, (0, 100))), [0, 10, 55, 100]);
    }

    #[test]
    fn an_axis_of_one_value_still_has_a_length() {
        assert_eq!(Axis::logarithmic(Metric::Expanded, [1000.0].into_iter()).ticks, [1000.0, 2000.0]);
        assert_eq!(Axis::logarithmic(Metric::Expanded, [0.0].into_iter()).ticks, [0.0, 1.0, 2.0]);
        assert_eq!(Axis::linear(0.0).ticks, [0.0, 1.0]);
    }
}
