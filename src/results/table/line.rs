//! The cells of one CSV line, as they are written. A run may take a microsecond, so a line of whole
//! numbers allocates nothing.

use csv::ByteRecord;

use crate::input::{guard, needs_no_guard};
use crate::results::rows::length::Length;

#[derive(Default)]
pub(crate) struct Line {
    pub(crate) cells: ByteRecord,
}

impl Line {
    /// Text that has to be read back as it was, line breaks too.
    pub(crate) fn name(&mut self, text: &str) {
        if needs_no_guard(text) { self.push(text) } else { self.push(&guard(text)) }
    }

    /// Any other text, on one line.
    pub(crate) fn text(&mut self, text: &str) {
        if needs_no_guard(text) { self.push(text) } else { self.name(&text.replace(['\r', '\n'], " ")) }
    }

    pub(crate) fn count(&mut self, count: Option<impl itoa::Integer>) {
        let mut digits = itoa::Buffer::new();
        self.push(count.map_or("", |count| digits.format(count)));
    }

    /// Whole, or else with all its decimals.
    pub(in crate::results) fn length(&mut self, length: Option<Length>) {
        match length.filter(|length| length.whole().is_none()) {
            Some(length) => self.push(&format!("{:.*}", Length::DECIMALS, f64::from(length))),
            None => self.count(length.and_then(Length::whole)),
        }
    }

    /// With four decimals.
    pub(crate) fn millis(&mut self, time: Option<f64>) {
        let Some(time) = time else { return self.push("") };
        let (mut whole, mut cell) = (itoa::Buffer::new(), arrayvec::ArrayString::<24>::new());
        let units = (time * 1e4 + 0.5) as u64;
        cell.push_str(whole.format(units / 10_000));
        cell.push('.');
        cell.push_str(&whole.format(10_000 + units % 10_000)[1..]);
        self.push(&cell);
    }

    fn push(&mut self, cell: &str) {
        self.cells.push_field(cell.as_bytes());
    }
}
