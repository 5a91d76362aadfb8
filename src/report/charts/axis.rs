//! Linear and logarithmic axes with round ticks.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::lettering;
use crate::report::metric::Metric;
use crate::report::text;

const MOST_TICKS: usize = 10;

/// The share of a logarithmic axis that is set aside when a value is zero.
const ZERO_SHARE: f64 = 0.1;

#[derive(Clone, Debug)]
pub(super) struct Axis {
    low: f64,
    high: f64,
    logarithmic: bool,
    /// Zero has no logarithm, so it gets a tick of its own, apart from the scale.
    zero_apart: bool,
    ticks: Vec<f64>,
    metric: Option<Metric>,
}

impl Axis {
    /// From zero to `high`, with whole ticks.
    pub fn linear(high: f64) -> Self {
        let high = high.max(1.0);
        let steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
        let step = steps.into_iter().find(|step| high / step < MOST_TICKS as f64).unwrap_or(high);
        let ticks = (0..).map(|n| f64::from(n) * step).take_while(|&tick| tick <= high).collect();
        Self { low: 0.0, high, logarithmic: false, zero_apart: false, ticks, metric: None }
    }

    /// Covers `values` with whole powers of ten, or of four for bytes.
    pub fn logarithmic(metric: Metric, values: impl Iterator<Item = f64> + Clone) -> Self {
        let base: f64 = if metric == Metric::Memory { 4.0 } else { 10.0 };
        let positive = values.clone().filter(|&value| value > 0.0);
        let least = positive.clone().reduce(f64::min).unwrap_or(1.0).max(1e-9);
        let most = positive.reduce(f64::max).unwrap_or(1.0).max(least);
        // The slack keeps rounding from adding a power when a value is exactly one.
        let first = (least.log(base) + 1e-9).floor() as i32;
        let last = ((most.log(base) - 1e-9).ceil() as i32).max(first + 1);
        let stride = ((last - first) as usize).div_ceil(MOST_TICKS);
        let zero_apart = values.into_iter().any(|value| value == 0.0);
        let powers = (first..=last).step_by(stride).map(|power| base.powi(power));
        // Lengths span so few powers that they need the steps between.
        let steps: &[f64] =
            if metric == Metric::Length && last - first <= 3 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let powers = powers.flat_map(|power| steps.iter().map(move |step| step * power));
        let ticks = powers.filter(|&tick| tick <= base.powi(last));
        Self {
            low: base.powi(first),
            high: base.powi(last),
            logarithmic: true,
            zero_apart,
            ticks: zero_apart.then_some(0.0).into_iter().chain(ticks).collect(),
            metric: Some(metric),
        }
    }

    /// Drops ticks evenly until their labels fit side by side into `room` pixels.
    pub fn thinned(mut self, room: i32) -> Self {
        let widest =
            self.ticks.iter().map(|tick| lettering::width(&self.format_ext(tick))).max().unwrap_or(0);
        let fitting = (room / (widest + 8)).max(1) as usize;
        let stride = (self.ticks.len() - 1).div_ceil(fitting).max(1);
        self.ticks = self.ticks.into_iter().step_by(stride).collect();
        self
    }

    /// What to add to the axis's title.
    pub fn remark(&self) -> &'static str {
        match (self.logarithmic, self.zero_apart) {
            (false, _) => "",
            (true, false) => " (log scale)",
            (true, true) => " (log scale, with 0 set apart)",
        }
    }

    /// Where `value` lies, from 0 to 1.
    fn fraction(&self, value: f64) -> f64 {
        if !self.logarithmic {
            return value / self.high;
        }
        if value == 0.0 {
            return 0.0;
        }
        let start = if self.zero_apart { ZERO_SHARE } else { 0.0 };
        start + (1.0 - start) * (value.max(self.low) / self.low).ln() / (self.high / self.low).ln()
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (self.fraction(*value) * f64::from(end - start)).round() as i32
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
        match self.metric {
            Some(metric) if *value > 0.0 => metric.show(*value),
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
        assert_eq!(Axis::logarithmic(Metric::Expanded, [1000.0].into_iter()).ticks, [1000.0, 10_000.0]);
        assert_eq!(Axis::logarithmic(Metric::Expanded, [0.0].into_iter()).ticks, [0.0, 1.0, 10.0]);
        assert_eq!(Axis::linear(0.0).ticks, [0.0, 1.0]);
    }
}
