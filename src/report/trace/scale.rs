//! A linear axis with round ticks.

use serde::Serialize;

use crate::text::{count, decimal};

/// Few enough for a phone's width.
const MOST_GAPS: f64 = 5.0;

pub(super) struct Scale {
    low: f64,
    high: f64,
    /// Between two ticks.
    gap: f64,
}

#[derive(Serialize)]
pub(super) struct Tick {
    pub label: String,
    /// From the low end of the axis.
    percent: String,
}

impl Scale {
    /// From 0 to exactly `steps`.
    pub fn of_steps(steps: usize) -> Self {
        let high = steps.max(1) as f64;
        Self { low: 0.0, high, gap: round_gap(high).max(1.0) }
    }

    /// From the tick at or below `low` to the one at or above `high`. Both are finite.
    pub fn covering(low: f64, high: f64, is_whole: bool) -> Self {
        // Values that are all alike, or differ only by rounding, get some room around them.
        let room = if high - low > high.abs().max(1e-6) * 1e-9 { 0.0 } else { (high.abs() / 100.0).max(1.0) };
        let (low, high) = (if low == 0.0 { low } else { low - room }, high + room);
        let gap = round_gap(high - low).max(if is_whole { 1.0 } else { 0.0 });
        Self { low: (low / gap).floor() * gap, high: (high / gap).ceil() * gap, gap }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    pub fn percent(&self, value: f64) -> String {
        decimal(100.0 * self.share(value), 2)
    }

    pub fn ticks(&self) -> Vec<Tick> {
        let gaps = ((self.high - self.low) / self.gap + 1e-6) as u32;
        let values = (0..=gaps).map(|n| ((self.low / self.gap).round() + f64::from(n)) * self.gap);
        values.map(|value| Tick { label: self.label(value), percent: self.percent(value) }).collect()
    }

    /// As short as tells it from its neighbours.
    fn label(&self, value: f64) -> String {
        let gap_digit = self.gap.log10().floor();
        if value == 0.0 {
            "0".into()
        } else if value.abs() >= 1e12 {
            format!("{value:.*e}", (value.abs().log10().floor() - gap_digit) as usize)
        } else if self.low == 0.0 && self.gap >= 1000.0 {
            count(value)
        } else {
            decimal(value, -gap_digit as usize)
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that divides `span` into few enough gaps.
fn round_gap(span: f64) -> f64 {
    let power = 10f64.powf((span / MOST_GAPS).log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|gap| span / gap <= MOST_GAPS)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: &Scale) -> String {
        scale.ticks().into_iter().map(|tick| tick.label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_tell_close_values_apart() {
        assert_eq!(labels(&Scale::of_steps(1)), "0 1");
        assert_eq!(labels(&Scale::of_steps(93_000)), "0 20k 40k 60k 80k");
        assert_eq!(labels(&Scale::covering(0.0, 0.0, true)), "0 1");
        assert_eq!(labels(&Scale::covering(22.0, 22.0, true)), "21 22 23");
        assert_eq!(labels(&Scale::covering(-0.31, 0.3, false)), "-0.4 -0.2 0 0.2 0.4");
        assert_eq!(labels(&Scale::covering(1e6, 1e6 + 2.0, true)), "1000000 1000001 1000002");
        assert_eq!(labels(&Scale::covering(0.0, 3e30, false)), "0 1e30 2e30 3e30");
    }
}
