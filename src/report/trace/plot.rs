//! Values over the steps, as SVG paths whose size does not grow with the trace.

use std::fmt::Write;

use serde::Serialize;

use super::scale::{Scale, Tick};

/// The steps are pooled into at most this many columns.
const MOST_COLUMNS: usize = 400;
/// Of the paths' coordinates. The page stretches them to fit.
const HEIGHT: f64 = 1000.0;
/// A larger value is no position on an axis, but a strategy's way to say "last".
const LARGEST: f64 = 1e100;

/// How the steps are divided among the columns.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    steps: usize,
    /// The steps in a column.
    pub width: usize,
}

/// The values in one column.
#[derive(Clone, Copy)]
struct Pool {
    least: f64,
    most: f64,
    sum: f64,
    count: usize,
}

/// One quantity. A column is empty where the quantity has no value, as while another member runs.
pub(super) struct Series {
    name: &'static str,
    /// The steps in a column.
    width: usize,
    pools: Vec<Option<Pool>>,
    is_whole: bool,
}

#[derive(Serialize)]
pub(super) struct Plot {
    width: f64,
    height: f64,
    ticks: Vec<Tick>,
    curves: Vec<Curve>,
}

#[derive(Serialize)]
struct Curve {
    name: &'static str,
    /// The mean of each column.
    line: String,
    /// From its least value to its greatest.
    band: String,
}

impl Columns {
    pub fn of(steps: usize) -> Self {
        Self { steps, width: steps.div_ceil(MOST_COLUMNS).max(1) }
    }

    /// One with no value yet.
    pub fn series(self, name: &'static str) -> Series {
        Series { name, width: self.width, pools: vec![None; self.steps.div_ceil(self.width)], is_whole: true }
    }

    /// The series on one axis, which also covers `origin`. There is no plot without a value.
    pub fn plot(self, series: &[Series], origin: Option<f64>) -> Option<Plot> {
        let pools = || series.iter().flat_map(|series| series.pools.iter().flatten());
        let high = pools().map(|pool| pool.most).reduce(f64::max)?;
        let low = pools().map(|pool| pool.least).chain(origin).fold(high, f64::min);
        let scale = Scale::covering(low, high, series.iter().all(|series| series.is_whole));
        Some(Plot {
            width: self.steps as f64 / self.width as f64,
            height: HEIGHT,
            ticks: scale.ticks(),
            curves: series.iter().map(|series| series.curve(&scale)).collect(),
        })
    }
}

impl Series {
    /// Pools the value of a step, counted from 0.
    pub fn add(&mut self, step: usize, value: f64) {
        if value.abs() < LARGEST {
            let empty = Pool { least: value, most: value, sum: 0.0, count: 0 };
            let Pool { least, most, sum, count } = self.pools[step / self.width].get_or_insert(empty);
            (*least, *most, *sum, *count) = (least.min(value), most.max(value), *sum + value, *count + 1);
            self.is_whole &= value.fract() == 0.0;
        }
    }

    /// Stairs, a column wide each, which break off at an empty column.
    fn curve(&self, scale: &Scale) -> Curve {
        let y = |value: f64| (HEIGHT * (1.0 - scale.share(value))).round() as i32;
        let (mut line, mut band, mut is_joined) = (String::new(), String::new(), false);
        for (x, pool) in self.pools.iter().enumerate() {
            if let Some(pool) = pool {
                let (mean, top, bottom) = (y(pool.sum / pool.count as f64), y(pool.most), y(pool.least));
                // Writing to a string cannot fail.
                if is_joined { write!(line, "V{mean}h1") } else { write!(line, "M{x} {mean}h1") }.ok();
                if top != bottom {
                    write!(band, "M{x} {top}h1V{bottom}h-1z").ok();
                }
            }
            is_joined = pool.is_some();
        }
        Curve { name: self.name, line, band }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plot(steps: usize, values: impl IntoIterator<Item = (usize, f64)>) -> Plot {
        let columns = Columns::of(steps);
        let mut series = columns.series("h");
        values.into_iter().for_each(|(step, value)| series.add(step, value));
        columns.plot(&[series], None).unwrap()
    }

    #[test]
    fn a_line_breaks_off_where_there_is_no_value() {
        let plot = plot(5, [(0, 0.0), (1, 2.0), (2, f64::NAN), (4, 1.0)]);
        assert_eq!(plot.curves[0].line, "M0 1000h1V0h1M4 500h1");
    }

    #[test]
    fn pooling_keeps_a_single_spike() {
        let values = (0..4000).map(|step| (step, if step == 1234 { 10.0 } else { 0.0 }));
        let plot = plot(4000, values);
        assert_eq!(plot.curves[0].band, "M123 0h1V1000h-1z");
    }
}
